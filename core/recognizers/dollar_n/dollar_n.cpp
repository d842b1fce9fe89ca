// Templates of up to four strokes are matched in every order and direction, as published; larger
// ones by a RouteSearch.
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "core/recognizers/dollar_n/path_table.h"
#include "core/recognizers/dollar_n/route_search.h"
#include "core/recognizers/registry.h"

namespace airglyph {
namespace {

using namespace dollar_n;

constexpr std::size_t kMostListedStrokes = 4;  // 384 paths; a fifth stroke would make 3,840.

class DollarN final : public Recognizer {
public:
    DollarN(std::span<const Sketch> templates, const RecognizerOptions& options, Measure measure)
        : Recognizer{templates, options.threshold.value_or(measure == Measure::angle ? 0.6 : 0.82),
                     Sight::front},
          method_{options.rotation, measure, options.quick_search},
          match_stroke_count_{options.match_stroke_count} {
        for (std::size_t index = 0; index < templates.size(); ++index) add(templates[index], index);
        for (auto& [key, group] : groups_) group.table.finish();
    }

private:
    /// The templates that one query may match.
    struct Group {
        PathTable table;
        std::vector<RouteSearch> searches;
    };

    /// Ranks the paths that searches come up with, by their exact distance.
    class PathScorer final : public Contest {
    public:
        PathScorer(const DollarN& recognizer, const Path& query, Ranking& ranking)
            : recognizer_{recognizer}, query_{query}, ranking_{ranking} {}

        [[nodiscard]] float bar() const override {
            constexpr float kAnything = -2;
            constexpr float kRounding = 1e-6F;  // Leaves near ties to the exact distance.
            const auto angle = static_cast<float>(ranking_.bar());
            return std::isinf(angle) || recognizer_.method_.measure == Measure::gaps
                       ? kAnything
                       : std::cos(angle) - kRounding;
        }

        [[nodiscard]] float leader() const override {
            return static_cast<float>(std::cos(least_angle_));
        }

        void enter(const Path& path, std::size_t index) override {
            const bool by_angle = recognizer_.method_.measure == Measure::angle;
            const double apart =
                by_angle ? distance(path, query_)
                         : least_mean_gap(path, query_, static_cast<float>(ranking_.bar()));
            if (by_angle) least_angle_ = std::min(least_angle_, apart);
            const double furthest = by_angle ? 1 : kSquare * std::numbers::sqrt2 / 2;
            ranking_.offer(
                {recognizer_.label_of(index), index, apart, std::max(1 - apart / furthest, 0.0)});
        }

    private:
        const DollarN& recognizer_;
        const Path& query_;
        Ranking& ranking_;
        double least_angle_ = std::numbers::pi;
    };

    [[nodiscard]] std::size_t group_key(const Route& route) const {
        return match_stroke_count_ ? route.size() : 0;
    }

    void add(const Sketch& sketch, std::size_t index) {
        const std::vector<Stroke>& strokes = sketch.strokes;
        Route as_drawn;
        route_as_drawn(strokes, as_drawn);
        Path path;
        if (find_flaw(sketch, Sight::front) || !prepare(strokes, as_drawn, method_, path))
            return leave_out(index);
        Group& group = groups_[group_key(as_drawn)];
        if (as_drawn.size() > kMostListedStrokes) {
            group.searches.emplace_back(strokes, index);
            return;
        }
        for_each_route(as_drawn, [&](const Route& route) {
            if (const auto start = prepare(strokes, route, method_, path))
                group.table.add(path, *start, index);
        });
    }

    void rank(const Sketch& sketch, Ranking& ranking, Answer& answer) const override {
        thread_local Route as_drawn;
        route_as_drawn(sketch.strokes, as_drawn);
        const auto found = groups_.find(group_key(as_drawn));
        Path query;
        const auto start = prepare(sketch.strokes, as_drawn, method_, query);
        if (!start || found == groups_.end()) {
            answer.reason = start ? kNoSuchStrokeCount : describe(Flaw::dot_from_front);
            return;
        }
        const Group& group = found->second;
        PathScorer scorer{*this, query, ranking};
        if (method_.measure == Measure::angle) {
            group.table.search(query, *start, scorer);
        } else {
            group.table.enter_all(*start, scorer);
        }
        answer.exhaustive = group.searches.empty();
        if (!answer.exhaustive)
            search_routes(group.searches, sketch.strokes, as_drawn, method_, ranking.wanted(),
                          scorer);
        if (answer.guesses.empty()) answer.reason = "no template starts off in a similar direction";
    }

    Method method_;
    bool match_stroke_count_;
    std::map<std::size_t, Group> groups_;
};

}  // namespace

/// Anthony and Wobbrock, "$N-Protractor: A Fast and Accurate Multistroke Recognizer" (Graphics
/// Interface 2012). Distances are in radians.
extern const RecognizerKind kNProtractor{"n-protractor",
                                         make_as<Recognizer, DollarN, Measure::angle>};

/// The original $N, with its golden-section search over rotations. Distances are the mean gap
/// between points, in a square of side 250.
extern const RecognizerKind kNGss{"n-gss", make_as<Recognizer, DollarN, Measure::gaps>};

}  // namespace airglyph
