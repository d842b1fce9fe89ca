#pragma once

#include <cstddef>
#include <functional>

namespace airglyph {

using Task = std::function<void(std::size_t)>;

/// Calls `work(i)` for each i below `count`, on all cores. If any throws, so does this, at the end.
void in_parallel(std::size_t count, const Task& work);

/// The same, and after each, on its thread, `then(i)`: one at a time, in order, and until a
/// failure.
void in_parallel(std::size_t count, const Task& work, const Task& then);

/// Ends the threads that those keep waiting. A process that forks with them hangs in the child.
void release_threads();

}  // namespace airglyph
