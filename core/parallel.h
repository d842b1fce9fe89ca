#pragma once

#include <cstddef>
#include <exception>

namespace airglyph {

/// Calls `work(i)` for each i below `count`, on all cores. If any throws, so does this, at the end.
template <class Work>
void in_parallel(std::size_t count, const Work& work) {
    std::exception_ptr failure;
#pragma omp parallel for schedule(dynamic)
    for (std::size_t i = 0; i < count; ++i) {
        try {
            work(i);
        } catch (...) {
#pragma omp critical
            failure = std::current_exception();
        }
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace airglyph
