#include "cli/parallel_writer.h"

#include <utility>

#include "core/system/parallel.h"

namespace airglyph::cli {
namespace {

constexpr std::size_t kShareWeight = 1024;  // In points. Its text then stays in the cache.
constexpr std::size_t kShares = 32;

thread_local std::string text;  // Of the share that this thread is on.

}  // namespace

ParallelWriter::ParallelWriter(Output& output, Render render)
    : output_{output}, render_{std::move(render)} {}

void ParallelWriter::write_all(const std::function<void()>& produce) {
    try {
        produce();
    } catch (const Error&) {
        flush();
        throw;
    }
    flush();
}

void ParallelWriter::add(Sketch sketch) {
    if (weight_ == 0) shares_.emplace_back();
    weight_ += 1 + sketch.strokes.size() + count_points(sketch);
    shares_.back().push_back(std::move(sketch));
    if (weight_ < kShareWeight) return;
    if (shares_.size() == kShares || weight_ > kShares * kShareWeight) flush();
    weight_ = 0;
}

void ParallelWriter::flush() {
    const auto shares = std::exchange(shares_, {});
    weight_ = 0;
    std::vector<std::size_t> firsts;
    for (const auto& share : shares)
        firsts.push_back(std::exchange(written_, written_ + share.size()));
    in_parallel(
        shares.size(),
        [&](std::size_t i) {
            text.clear();
            for (const Sketch& sketch : shares[i]) render_(text, firsts[i]++, sketch);
        },
        [&](std::size_t) { output_.write(text); });
}

}  // namespace airglyph::cli
