#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/recognizers/n_protractor/path_table.h"
#include "core/recognizers/n_protractor/route_search.h"
#include "core/recognizers/recognizer.h"

namespace airglyph {

/// Anthony and Wobbrock, "$N-Protractor: A Fast and Accurate Multistroke Recognizer" (Graphics
/// Interface 2012). Distances are in radians. Templates of up to four strokes are matched in
/// every order and direction, as published; larger ones by a RouteSearch.
class NProtractor final : public Recognizer {
public:
    static constexpr std::string_view kName = "n-protractor";

    NProtractor(std::span<const Sketch> templates, const RecognizerOptions& options);

    [[nodiscard]] std::string_view name() const override { return kName; }

private:
    class RankingContest;

    /// The templates that one query may match.
    struct Group {
        n_protractor::PathTable table;
        std::vector<std::pair<std::size_t, n_protractor::RouteSearch>> searches;
    };

    void rank(const Sketch& sketch, Ranking& ranking, Answer& answer) const override;
    [[nodiscard]] std::size_t group_key(std::size_t stroke_count) const;

    RecognizerOptions options_;
    std::map<std::size_t, Group> groups_;
};

}  // namespace airglyph
