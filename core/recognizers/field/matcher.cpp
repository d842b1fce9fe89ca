#include "core/recognizers/field/matcher.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace airglyph::field {
namespace {

constexpr std::size_t kMostOfOneClass = 2;  // So that a shortlist spans three classes.

// Differences below these are noise.
constexpr float kInkFloor = 0.005F;
constexpr float kMovementFloor = 0.1F;
constexpr float kMovementWeight = 0.9F;
// Past a cap, a movement is simply another one. Strokes come in any order, so with several the
// cap is low; a single stroke's way says much more about it.
constexpr float kCapForOneStroke = 2.2F;
constexpr float kCapForSeveral = 0.9F;
// Drawing backwards, or starting a loop elsewhere, multiplies the cost by this. It keeps the label
// unless another class has the same ink and goes the right way.
constexpr float kOtherWayFactor = 3;
constexpr std::size_t kTriedOtherWay = 2;

float gap_between(const std::array<float, 6>& a, const std::array<float, 6>& b) {
    return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) +
           (a[2] - b[2]) * (a[2] - b[2]);
}

bool is_loop(const Movement& movement) {
    return gap_between(movement.steps.front(), movement.steps.back()) < 1;
}

/// The way through `movement`, other than its own, that is most like the query's.
MovementBatch::Traversal other_way(const Movement& movement, const Movement& query) {
    MovementBatch::Traversal best{.reversed = true};
    if (!is_loop(movement) || !is_loop(query)) return best;
    float least = HUGE_VALF;
    for (const bool reversed : {false, true}) {
        for (std::size_t start = reversed ? 0 : 1; start < kSteps; ++start) {
            const MovementBatch::Traversal way{start, reversed};
            float gaps = 0;
            for (std::size_t i = 1; i < kSteps; i += 4)
                gaps += gap_between(movement.steps[way.step(i)], query.steps[i]);
            if (gaps < least) {
                least = gaps;
                best = way;
            }
        }
    }
    return best;
}

}  // namespace

Matcher::Matcher(std::vector<Entry> entries, bool match_stroke_count)
    : entries_{std::move(entries)}, match_stroke_count_{match_stroke_count} {
    std::vector<float> counts;
    coarse_shapes_.reserve(entries_.size());
    for (const auto& [example, class_index] : entries_) {
        coarse_shapes_.push_back(example->shape.coarse);
        counts.resize(std::max(counts.size(), class_index + 1));
        class_means_.resize(counts.size());
        const float share = 1 / ++counts[class_index];
        auto& mean = class_means_[class_index].values;
        for (std::size_t i = 0; i < InkMap::kSize; ++i)
            mean[i] += share * (coarse_shapes_.back().ink.values[i] - mean[i]);
    }
}

/// The least of `rough`, in order, leaving out those that are infinite.
Matcher::Shortlist Matcher::pick(std::span<const float> rough) const {
    Shortlist list{};
    float bar = HUGE_VALF;
    for (std::size_t entry = 0; entry < rough.size(); ++entry) {
        if (rough[entry] >= bar) continue;
        // It takes the place of its class's worst if that class is full, or else of the last.
        std::size_t place = list.size;
        std::size_t classmates = 0;
        for (std::size_t i = 0; i < list.size && place == list.size; ++i) {
            classmates +=
                entries_[list.entries[i]].class_index == entries_[entry].class_index ? 1 : 0;
            if (classmates == kMostOfOneClass) place = i;
        }
        if (place == Shortlist::kLongest) --place;
        if (place == list.size) {
            ++list.size;
        } else if (rough[entry] >= rough[list.entries[place]]) {
            continue;
        }
        for (; place > 0 && rough[entry] < rough[list.entries[place - 1]]; --place)
            list.entries[place] = list.entries[place - 1];
        list.entries[place] = entry;
        if (list.size == Shortlist::kLongest) bar = rough[list.entries.back()];
    }
    return list;
}

void Matcher::compare(const Shape& query, const Shortlist& shortlist, bool with_classmates,
                      std::vector<Match>& out) const {
    const auto example = [&](std::size_t place) -> const Example& {
        return *entries_[shortlist.entries[std::min(place, shortlist.size - 1)]].example;
    };
    // The last lanes go through the first examples another way.
    constexpr std::size_t kOwnWay = Shortlist::kLongest;
    static_assert(kOwnWay + kTriedOtherWay == kLanes);
    MovementBatch batch;
    for (std::size_t lane = 0; lane < kOwnWay; ++lane) batch.set(lane, example(lane), {});
    for (std::size_t place = 0; place < kTriedOtherWay; ++place) {
        batch.set(kOwnWay + place, example(place),
                  other_way(example(place).shape.movement, query.movement));
    }
    const Lanes moved = movement_distances(batch, query.movement);

    for (std::size_t place = 0; place < shortlist.size; ++place) {
        const Example& own = example(place);
        const float cap =
            query.strokes == 1 && own.shape.strokes == 1 ? kCapForOneStroke : kCapForSeveral;
        float movement = std::min(moved[place], cap) + kMovementFloor;
        if (place < kTriedOtherWay) {
            movement =
                std::min(movement, kOtherWayFactor * (moved[kOwnWay + place] + kMovementFloor));
        }
        const InkMap& mean = with_classmates
                                 ? class_means_[entries_[shortlist.entries[place]].class_index]
                                 : own.shape.coarse.ink;
        const float ink = ink_distance(own, mean, query.coarse.ink) + kInkFloor;
        out.push_back(
            {shortlist.entries[place], std::log(ink) + kMovementWeight * std::log(movement)});
    }
}

void Matcher::match(const Shape& query, std::size_t classes, std::vector<Match>& out) const {
    thread_local std::vector<float> rough;
    rough.resize(entries_.size());
    coarse_distances(coarse_shapes_, query.coarse, rough.data());
    for (std::size_t i = 0; match_stroke_count_ && i < entries_.size(); ++i) {
        if (entries_[i].example->shape.strokes != query.strokes) rough[i] = HUGE_VALF;
    }
    for (std::size_t found = 0;;) {
        const Shortlist shortlist = pick(rough);
        if (shortlist.size == 0) return;
        compare(query, shortlist, true, out);
        found += (shortlist.size + kMostOfOneClass - 1) / kMostOfOneClass;
        if (found >= classes) return;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            for (std::size_t place = 0; place < shortlist.size; ++place) {
                if (entries_[i].class_index == entries_[shortlist.entries[place]].class_index)
                    rough[i] = HUGE_VALF;
            }
        }
    }
}

std::optional<float> Matcher::classmate_distance() const {
    constexpr std::size_t kMostTried = 64;
    std::vector<std::vector<std::size_t>> classes(class_means_.size());
    for (std::size_t i = 0; i < entries_.size(); ++i) classes[entries_[i].class_index].push_back(i);
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (const auto& members : classes) {
        for (std::size_t n = 0; n < members.size() && members.size() > 1; ++n)
            pairs.emplace_back(members[n], members[(n + members.size() / 2) % members.size()]);
    }
    const std::size_t tried = std::min(pairs.size(), kMostTried);
    if (tried == 0) return std::nullopt;

    std::vector<Match> matches;
    for (std::size_t n = 0; n < tried; ++n) {
        const auto [own, mate] = pairs[n * pairs.size() / tried];
        // The class's mean is left out, as it holds this very example.
        compare(entries_[own].example->shape, {{mate}, 1}, false, matches);
    }
    float sum = 0;
    for (const Match& match : matches) sum += match.distance;
    return sum / static_cast<float>(tried);
}

}  // namespace airglyph::field
