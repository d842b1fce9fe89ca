#include "core/recognizers/n_protractor/n_protractor.h"

#include <algorithm>
#include <cmath>

#include "core/error.h"

namespace airglyph {
namespace {

using namespace n_protractor;

constexpr std::size_t kMostListedStrokes = 4;  // 384 paths; a fifth stroke would make 3,840.
constexpr double kDefaultThreshold = 0.6;
constexpr std::string_view kNoExtent = "seen from the front, the sketch is only a dot";

bool prepare(const Sketch& sketch, const Route& route, Rotation rotation, Query& out) {
    if (!trace(sketch.strokes, route, out.traced)) return false;
    out.normalised = out.traced;
    const auto start_angle = normalise(out.normalised, rotation);
    out.start_angle = start_angle.value_or(0);
    return start_angle.has_value();
}

/// Calls `visit` with every order of the legs, in every combination of directions.
template <class Visit>
void for_each_route(Route route, const Visit& visit) {
    do {
        for (unsigned directions = 0; directions < 1U << route.size(); ++directions) {
            for (std::size_t i = 0; i < route.size(); ++i) {
                route[i].reversed = (directions >> i & 1U) != 0;
            }
            visit(route);
        }
    } while (std::ranges::next_permutation(route, {}, &Leg::stroke).found);
}

}  // namespace

/// Translates between the similarities that searches use and the distances that are ranked.
class NProtractor::RankingContest final : public Contest {
public:
    RankingContest(const NProtractor& recognizer, const Path& query, Ranking& ranking)
        : recognizer_{recognizer}, query_{query}, ranking_{ranking} {}

    [[nodiscard]] float bar() const override {
        constexpr float kAnything = -2;
        constexpr float kRounding = 1e-6F;  // Leaves near ties to the exact distance.
        const auto angle = static_cast<float>(ranking_.bar());
        return std::isinf(angle) ? kAnything : std::cos(angle) - kRounding;
    }

    void enter(const Path& path, std::size_t template_index) override {
        const double angle = distance(path, query_);
        ranking_.offer({recognizer_.label_of(template_index), template_index, angle,
                        std::max(1 - angle, 0.0)});
    }

private:
    const NProtractor& recognizer_;
    const Path& query_;
    Ranking& ranking_;
};

NProtractor::NProtractor(std::span<const Sketch> templates, const RecognizerOptions& options)
    : Recognizer{templates, options.threshold.value_or(kDefaultThreshold)}, options_{options} {
    Route as_drawn;
    Query prepared;
    for (std::size_t index = 0; index < templates.size(); ++index) {
        const Sketch& sketch = templates[index];
        route_as_drawn(sketch.strokes, as_drawn);
        if (!prepare(sketch, as_drawn, options.rotation, prepared)) {
            fail("template {} (\"{}\") is unusable: {}", index + 1, sketch.label, kNoExtent);
        }
        Group& group = groups_[group_key(as_drawn.size())];
        if (as_drawn.size() > kMostListedStrokes) {
            group.searches.emplace_back(index, RouteSearch{sketch.strokes, options.rotation});
            continue;
        }
        for_each_route(as_drawn, [&](const Route& route) {
            if (prepare(sketch, route, options.rotation, prepared)) {
                group.table.add(prepared.normalised, prepared.start_angle, index);
            }
        });
    }
    for (auto& [key, group] : groups_) group.table.finish();
}

std::size_t NProtractor::group_key(std::size_t stroke_count) const {
    return options_.match_stroke_count ? stroke_count : 0;
}

void NProtractor::rank(const Sketch& sketch, Ranking& ranking, Answer& answer) const {
    thread_local Route as_drawn;
    route_as_drawn(sketch.strokes, as_drawn);
    Query query;
    if (!prepare(sketch, as_drawn, options_.rotation, query)) {
        answer.reason = kNoExtent;
        return;
    }
    const auto found = groups_.find(group_key(as_drawn.size()));
    if (found == groups_.end()) {
        answer.reason = "no template has the same number of strokes";
        return;
    }
    const Group& group = found->second;

    RankingContest contest{*this, query.normalised, ranking};
    group.table.search(query.normalised, query.start_angle, contest);
    for (const auto& [index, search] : group.searches) {
        Path path;
        if (search.find(query, path)) contest.enter(path, index);
    }
    answer.exhaustive = group.searches.empty();
    if (answer.guesses.empty()) answer.reason = "no template starts off in a similar direction";
}

}  // namespace airglyph
