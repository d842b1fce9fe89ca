#include "core/recognizers/dollar_n/path_table.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace airglyph::dollar_n {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr std::size_t kWidth = SummaryBlock::kWidth;

/// Where the sorted `values` from `low` to `high` begin and end. Queries are too varied for a
/// branch predictor, so this search, unlike the standard one, does not branch on the data.
std::pair<std::size_t, std::size_t> range_of(std::span<const float> values, float low, float high) {
    std::size_t begin = 0;
    std::size_t end = 0;
    const auto advance = [&](std::size_t step) {
        begin += static_cast<std::size_t>(values[begin + step - 1] < low) * step;
        end += static_cast<std::size_t>(values[end + step - 1] <= high) * step;
    };
    for (std::size_t left = values.size(); left > 1; left -= left / 2) advance(left / 2);
    if (!values.empty()) advance(1);
    return {begin, end};
}

}  // namespace

void PathTable::add(const Path& path, float start_angle, std::size_t template_index) {
    const Path* stored = &paths_.emplace_back(path);
    entries_.push_back({start_angle, template_index, stored});
    // Listing paths near the seam on both sides of it keeps every gate in one piece.
    if (std::abs(start_angle) >= kPi - kStartGate) {
        const float wrapped = start_angle - std::copysign(2 * kPi, start_angle);
        entries_.push_back({wrapped, template_index, stored});
    }
}

void PathTable::finish() {
    std::ranges::stable_sort(entries_, {}, &Entry::start_angle);
    summaries_.resize((entries_.size() + kWidth - 1) / kWidth);
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        start_angles_.push_back(entries_[i].start_angle);
        const Summary summary = summarise(*entries_[i].path);
        SummaryBlock& block = summaries_[i / kWidth];
        for (std::size_t k = 0; k < kHarmonics; ++k) {
            block.x[k][i % kWidth] = summary.x[k];
            block.y[k][i % kWidth] = summary.y[k];
        }
        block.rest[i % kWidth] = summary.rest;
    }
}

void PathTable::enter_all(float start_angle, Contest& contest) const {
    const auto [begin, end] =
        range_of(start_angles_, start_angle - kStartGate, start_angle + kStartGate);
    for (std::size_t i = begin; i < end; ++i)
        contest.enter(*entries_[i].path, entries_[i].template_index);
}

void PathTable::search(const Path& query, float start_angle, Contest& contest) const {
    const auto [begin, end] =
        range_of(start_angles_, start_angle - kStartGate, start_angle + kStartGate);
    if (begin == end) return;

    const std::size_t first_block = begin / kWidth;
    const std::size_t offset = first_block * kWidth;
    const auto blocks = std::span{summaries_}.subspan(first_block, (end - offset - 1) / kWidth + 1);
    thread_local std::vector<float> buffer;
    if (buffer.size() < blocks.size() * kWidth) buffer.resize(summaries_.size() * kWidth);
    const std::span bounds{buffer.data(), blocks.size() * kWidth};
    bound_similarities(blocks, summarise(query), bounds.data());

    constexpr float kRuledOut = -3;
    std::ranges::fill(bounds.first(begin - offset), kRuledOut);
    std::ranges::fill(bounds.subspan(end - offset), kRuledOut);

    float bar = contest.bar();
    const auto compare = [&](std::size_t position) {
        const Entry& entry = entries_[offset + position];
        bounds[position] = kRuledOut;
        if (similarity(*entry.path, query) <= bar) return;
        contest.enter(*entry.path, entry.template_index);
        bar = contest.bar();
    };
    // The best bound is usually the winner, and then leaves few others worth comparing.
    compare(find_greatest(bounds));
    for (std::size_t i = find_above(bounds, 0, bar); i < bounds.size();
         i = find_above(bounds, i + 1, bar)) {
        compare(i);
    }
}

}  // namespace airglyph::dollar_n
