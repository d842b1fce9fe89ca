#include "core/system/parallel.h"

#include <exception>

#include <omp.h>

namespace airglyph {
namespace {

/// No exception may leave an OpenMP region.
std::exception_ptr failure_of(const Task& task, std::size_t index) try {
    task(index);
    return nullptr;
} catch (...) {
    return std::current_exception();
}

}  // namespace

void in_parallel(std::size_t count, const Task& work) {
    std::exception_ptr failure;
#pragma omp parallel for schedule(dynamic) if (count > 1)
    for (std::size_t i = 0; i < count; ++i) {
        if (const std::exception_ptr own = failure_of(work, i)) {
#pragma omp critical
            failure = own;
        }
    }
    if (failure) std::rethrow_exception(failure);
}

void in_parallel(std::size_t count, const Task& work, const Task& then) {
    std::exception_ptr failure;
#pragma omp parallel for ordered schedule(dynamic) if (count > 1)
    for (std::size_t i = 0; i < count; ++i) {
        const std::exception_ptr own = failure_of(work, i);
#pragma omp ordered
        if (!failure) failure = own ? own : failure_of(then, i);
    }
    if (failure) std::rethrow_exception(failure);
}

void release_threads() {
    omp_pause_resource_all(omp_pause_hard);
}

}  // namespace airglyph
