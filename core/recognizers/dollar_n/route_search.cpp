#include "core/recognizers/dollar_n/route_search.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <glm/glm.hpp>

#include "core/base/random.h"
#include "core/recognizers/dollar_n/kernels.h"
#include "core/sketch/resample.h"

namespace airglyph::dollar_n {
namespace {

// These keep a query's time bounded, however many templates and strokes there are.
constexpr int kTrialsForOne = 450;
constexpr int kTrialsIfSure = 300;
constexpr int kTrialsIfUnsure = 8000;
constexpr std::size_t kTriedWhole = 12;  // Templates of five strokes, at 3,840 routes each.
// A similarity this high is seldom beaten by a route that only looks right by chance.
constexpr float kSure = 0.95F;
// Templates further behind the leader than this get no more tries.
constexpr float kWithinReach = 0.4F;
constexpr int kMostRounds = 3;
constexpr std::size_t kMostPaired = 24;
constexpr float kGatePenalty = 0.5F;

using Landmarks = std::array<glm::vec2, RouteSearch::kLandmarks>;

void flip(Leg& leg) {
    leg.reversed = !leg.reversed;
}

/// Calls `attempt` with each small change that involves legs i and j, where i <= j.
template <class Attempt>
void for_each_change(std::ptrdiff_t i, std::ptrdiff_t j, const Attempt& attempt) {
    attempt([=](Route& route) {
        std::reverse(route.begin() + i, route.begin() + j + 1);
        std::for_each(route.begin() + i, route.begin() + j + 1, flip);
    });
    if (i == j) return;
    if (j > i + 1) attempt([=](Route& route) { std::swap(route[i], route[j]); });
    for (const bool flipped : {false, true}) {
        attempt([=](Route& route) {
            if (flipped) flip(route[i]);
            std::rotate(route.begin() + i, route.begin() + i + 1, route.begin() + j + 1);
        });
        attempt([=](Route& route) {
            if (flipped) flip(route[j]);
            std::rotate(route.begin() + i, route.begin() + j, route.begin() + j + 1);
        });
    }
}

/// The query, turned, centred and scaled to lie over a template's outlines.
struct Overlay {
    Overlay() = default;
    Overlay(const Path& query, std::span<const Landmarks> query_strokes, float turn) {
        const glm::mat2 rotate{std::cos(turn), std::sin(turn), -std::sin(turn), std::cos(turn)};
        glm::vec2 low{HUGE_VALF};
        glm::vec2 high{-HUGE_VALF};
        for (std::size_t i = 0; i < kPoints; ++i) {
            low = glm::min(low, rotate * glm::vec2{query.x[i], query.y[i]});
            high = glm::max(high, rotate * glm::vec2{query.x[i], query.y[i]});
        }
        diagonal = std::max(glm::distance(low, high), 1e-6F);
        const auto place = [&](glm::vec2 point) {
            return (rotate * point - (low + high) / 2.0F) / diagonal;
        };
        for (std::size_t i = 0; i < kPoints; ++i) {
            const glm::vec2 point = place({query.x[i], query.y[i]});
            path.x[i] = point.x;
            path.y[i] = point.y;
        }
        for (std::size_t i = 0; i < query_strokes.size(); ++i)
            std::ranges::transform(query_strokes[i], strokes[i].begin(), place);
    }

    Path path;
    std::array<Landmarks, kMostPaired> strokes;
    float diagonal;  // As a share of the query's length.
};

/// Orders a template's strokes by where each fits best on the query.
void lay_along(const RouteSearch& search, const Overlay& overlay, Route& route) {
    constexpr std::size_t kLast = RouteSearch::kLandmarks - 1;
    thread_local std::vector<std::size_t> middles;
    middles.clear();
    route.clear();
    for (const auto& [landmarks, length] : search.outlines) {
        const auto span = static_cast<std::size_t>(std::min(length * overlay.diagonal, 1.0F) *
                                                   float{kPoints - 1});
        const std::size_t starts = kPoints - span;
        std::array<std::array<float, kPoints>, 2> misses{};  // Forward, then reversed.
        for (std::size_t k = 0; k <= kLast; ++k) {
            const float* x = &overlay.path.x[span * k / kLast];
            const float* y = &overlay.path.y[span * k / kLast];
            for (std::size_t reversed = 0; reversed < 2; ++reversed) {
                const glm::vec2 mark = landmarks[reversed == 0 ? k : kLast - k];
                for (std::size_t i = 0; i < starts; ++i) {
                    misses[reversed][i] +=
                        (x[i] - mark.x) * (x[i] - mark.x) + (y[i] - mark.y) * (y[i] - mark.y);
                }
            }
        }
        const float* forward = std::min_element(misses[0].data(), misses[0].data() + starts);
        const float* backward = std::min_element(misses[1].data(), misses[1].data() + starts);
        const bool reversed = *backward < *forward;
        route.push_back({middles.size(), reversed});
        middles.push_back((reversed ? backward - misses[1].data() : forward - misses[0].data()) +
                          span / 2);
    }
    std::ranges::sort(route, {},
                      [](const Leg& leg) { return std::pair{middles[leg.stroke], leg.stroke}; });
}

/// For a query with as many strokes as the template: pairs them off, the most alike first.
void pair_off(const RouteSearch& search, const Overlay& overlay, Route& route) {
    struct Pairing {
        float miss;
        std::size_t place;
        Leg leg;
    };
    thread_local std::vector<Pairing> pairings;
    const std::size_t count = search.outlines.size();
    pairings.clear();
    for (std::size_t place = 0; place < count; ++place) {
        for (std::size_t stroke = 0; stroke < count; ++stroke) {
            const Landmarks& marks = search.outlines[stroke].landmarks;
            float forward = 0;
            float backward = 0;
            for (std::size_t k = 0; k < marks.size(); ++k) {
                const glm::vec2 miss = overlay.strokes[place][k] - marks[k];
                const glm::vec2 reversed_miss =
                    overlay.strokes[place][k] - marks[marks.size() - 1 - k];
                forward += glm::dot(miss, miss);
                backward += glm::dot(reversed_miss, reversed_miss);
            }
            pairings.push_back({std::min(forward, backward), place, {stroke, backward < forward}});
        }
    }
    route.resize(count);
    while (!pairings.empty()) {
        const Pairing best = std::ranges::min(pairings, {}, &Pairing::miss);
        route[best.place] = best.leg;
        std::erase_if(pairings, [&](const Pairing& other) {
            return other.place == best.place || other.leg.stroke == best.leg.stroke;
        });
    }
}

/// One query's search. Routes are tried by $N-Protractor's measure, whichever one scores them.
class Searcher {
public:
    Searcher(const std::vector<Stroke>& query, const Route& as_drawn, Rotation rotation)
        : method_{rotation, Measure::angle} {
        thread_local Trail<2> trail;
        trail.lay(query, as_drawn);
        take_path(trail, query_);
        std::array<Landmarks, kMostPaired> strokes;
        paired_strokes_ = as_drawn.size() <= kMostPaired ? as_drawn.size() : 0;
        for (std::size_t leg = 0; leg < paired_strokes_; ++leg) {
            trail.space_leg(leg, RouteSearch::kLandmarks,
                            [&](std::size_t k, glm::vec2 spot) { strokes[leg][k] = spot; });
        }
        constexpr float kStep = 2 * std::numbers::pi_v<float> / kMostTurns;
        turns_ = rotation == Rotation::free ? kMostTurns : 1;
        for (std::size_t i = 0; i < turns_; ++i)
            overlays_[i] = {query_, std::span{strokes}.first(paired_strokes_),
                            kStep * static_cast<float>(i)};
        start_angle_ = normalise(query_, method_).value_or(0);
    }

    /// The merit of the best route that laying the strokes along the query gives.
    float seed(const RouteSearch& search, Route& route) const {
        thread_local Route laid;
        float most = -HUGE_VALF;
        const auto consider = [&] {
            if (const float found = merit(search, laid); found > most || std::isinf(most)) {
                most = found;
                route = laid;
            }
        };
        for (const Overlay& overlay : std::span{overlays_}.first(turns_)) {
            lay_along(search, overlay, laid);
            consider();
            if (search.outlines.size() != paired_strokes_) continue;
            pair_off(search, overlay, laid);
            consider();
        }
        return most;
    }

    /// Makes changes for as long as one helps, counting them in `all_trials`, and returns the
    /// merit.
    float improve(const RouteSearch& search, Route& route, int& all_trials) const {
        thread_local Route changed;
        float most = merit(search, route);
        int trials = 0;
        bool improved = true;
        const auto attempt = [&](const auto& change) {
            changed = route;
            change(changed);
            ++trials;
            if (const float found = merit(search, changed); found > most) {
                most = found;
                route = changed;
                improved = true;
            }
        };
        const auto legs = std::ssize(route);
        while (std::exchange(improved, false)) {
            for (std::ptrdiff_t apart = 0; apart < legs; ++apart) {
                for (std::ptrdiff_t i = 0; i + apart < legs && trials < kTrialsForOne; ++i)
                    for_each_change(i, i + apart, attempt);
            }
        }
        all_trials += trials;
        return most;
    }

    /// Makes `route` the best of some random ones, and counts them in `trials`.
    void draw_lots(const RouteSearch& search, Route& route, Random& random, int& trials) const {
        constexpr int kLots = 8;
        thread_local Route lot;
        lot = route;
        float most = -HUGE_VALF;
        for (int n = 0; n < kLots; ++n, ++trials) {
            random.shuffle(lot);
            for (Leg& leg : lot) leg.reversed = random.below(2) == 0;
            if (const float found = merit(search, lot); found > most) {
                most = found;
                route = lot;
            }
        }
    }

    /// Makes `route` the best there is, and returns its merit.
    float try_all(const RouteSearch& search, Route& route) const {
        thread_local Route each;
        each = route;
        float most = -HUGE_VALF;
        for_each_route(each, [&](const Route&) {
            Path path;
            const auto start = prepare(search.strokes, each, method_, path);
            if (!start || !passes_gate(*start)) return;
            if (const float found = similarity(path, query_); found > most) {
                most = found;
                route = each;
            }
        });
        return most;
    }

    [[nodiscard]] bool passes_gate(float start_angle) const {
        return angle_between(start_angle, start_angle_) <= kStartGate;
    }

private:
    static constexpr std::size_t kMostTurns = 16;

    [[nodiscard]] float merit(const RouteSearch& search, const Route& route) const {
        constexpr float kCloseCall = 0.06F;
        Path path;
        auto start = prepare(search.rough, route, method_, path);
        // At the gate's edge, the rough strokes may fall on its other side.
        if (start && std::abs(angle_between(*start, start_angle_) - kStartGate) < kCloseCall)
            start = prepare(search.strokes, route, method_, path);
        if (!start) return -HUGE_VALF;
        return similarity(path, query_) - (passes_gate(*start) ? 0 : kGatePenalty);
    }

    Method method_;
    Path query_;
    float start_angle_ = 0;
    std::array<Overlay, kMostTurns> overlays_;
    std::size_t turns_;
    std::size_t paired_strokes_;
};

}  // namespace

RouteSearch::RouteSearch(const std::vector<Stroke>& all_strokes, std::size_t index)
    : template_index{index} {
    const Bounds bounds = bounds_of(all_strokes);
    const double size = glm::length(glm::dvec2{bounds.size()});
    for (const Stroke& stroke : all_strokes) {
        if (stroke.empty()) continue;
        Outline& outline = outlines.emplace_back();
        std::ranges::transform(resample(stroke, kLandmarks), outline.landmarks.begin(),
                               [&](const Point& point) {
                                   return glm::vec2{(point.position() - bounds.centre()) / size};
                               });
        for (std::size_t i = 1; i < stroke.size(); ++i)
            outline.length += static_cast<float>(flat_distance(stroke[i - 1], stroke[i]) / size);
        const auto enough = 3 + static_cast<std::size_t>(20 * std::min(outline.length, 5.0F));
        strokes.push_back(stroke);
        rough.push_back(stroke.size() > enough ? resample(stroke, enough) : stroke);
    }
}

void search_routes(std::span<const RouteSearch> searches, const std::vector<Stroke>& query,
                   const Route& as_drawn, Method method, std::size_t wanted, Contest& contest) {
    struct Seed {
        float merit;
        const RouteSearch* search;
        Route route;
    };
    thread_local std::vector<Seed> buffer;
    if (buffer.size() < searches.size()) buffer.resize(searches.size());
    const std::span seeds{buffer.data(), searches.size()};
    // Sorting moves routes between seeds; with room in each for any, no later query allocates.
    std::size_t most_strokes = 0;
    for (const RouteSearch& search : searches)
        most_strokes = std::max(most_strokes, search.strokes.size());
    for (Seed& seed : seeds) seed.route.reserve(most_strokes);

    const Searcher searcher{query, as_drawn, method.rotation};
    for (std::size_t i = 0; i < searches.size(); ++i) {
        seeds[i].search = &searches[i];
        seeds[i].merit = searcher.seed(searches[i], seeds[i].route);
    }
    const auto by_merit = [&] {
        std::ranges::sort(seeds, {},
                          [](const Seed& seed) { return std::pair{-seed.merit, seed.search}; });
    };
    by_merit();

    const auto enter = [&](const Seed& seed) {
        Path path;
        const auto start = prepare(seed.search->strokes, seed.route, method, path);
        if (start && searcher.passes_gate(*start)) contest.enter(path, seed.search->template_index);
    };
    float leader = contest.leader();
    int trials = 0;
    const auto is_settled = [&] { return method.quick_search || leader > kSure; };
    const auto may_go_on = [&] {
        return trials < (is_settled() ? kTrialsIfSure : kTrialsIfUnsure);
    };
    for (std::size_t rank = 0; rank < seeds.size() && (may_go_on() || rank < wanted); ++rank) {
        Seed& seed = seeds[rank];
        seed.merit = searcher.improve(*seed.search, seed.route, trials);
        leader = std::max(leader, seed.merit);
        enter(seed);
    }
    if (is_settled()) return;

    // With no good match, the best route is one that fits by chance: look from random starts.
    Random random{1};
    thread_local Route fresh;
    for (int round = 0; round < kMostRounds; ++round) {
        for (Seed& seed : seeds) {
            if (!may_go_on() || seed.merit < leader - kWithinReach) continue;
            fresh = seed.route;
            searcher.draw_lots(*seed.search, fresh, random, trials);
            const float merit = searcher.improve(*seed.search, fresh, trials);
            if (merit <= seed.merit) continue;
            seed.merit = merit;
            seed.route = fresh;
            leader = std::max(leader, merit);
            enter(seed);
        }
    }

    // The nearest rivals are worth a full look, where that can be afforded.
    by_merit();
    std::size_t tried_whole = 0;
    for (Seed& seed : seeds) {
        if (is_settled() || seed.merit < leader - kWithinReach || tried_whole == kTriedWhole)
            return;
        if (seed.route.size() > 5) continue;
        ++tried_whole;
        leader = std::max(leader, searcher.try_all(*seed.search, seed.route));
        enter(seed);
    }
}

}  // namespace airglyph::dollar_n
