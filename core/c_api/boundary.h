#pragma once

#include <new>
#include <stdexcept>

#include "core/base/error.h"
#include "core/c_api/airglyph.h"
#include "core/sketch/sketch.h"
#include "core/system/path.h"

// What every function of the C API does on the way in and out.
namespace airglyph::c_api {

/// Keeps the message for ag_last_error(), and returns the status.
ag_status report(ag_status status, const char* message) noexcept;

inline void require(bool holds, const char* otherwise) {
    if (!holds) throw std::invalid_argument{otherwise};
}

/// Runs `work`, and lets no exception out.
template <class Work>
ag_status guarded(const Work& work) noexcept try {
    work();
    return AG_OK;
} catch (const std::invalid_argument& error) {
    return report(AG_INVALID_ARGUMENT, error.what());
} catch (const Error& error) {
    return report(AG_BAD_DATA, error.what());
} catch (const fs::filesystem_error& error) {
    return report(AG_BAD_DATA, error.what());
} catch (const std::bad_alloc&) {
    return report(AG_OUT_OF_MEMORY, "out of memory");
} catch (const std::exception& error) {
    return report(AG_INTERNAL_ERROR, error.what());
} catch (...) {
    return report(AG_INTERNAL_ERROR, "an unknown failure");
}

/// Copies a caller's motion, onto its canvas.
void copy_in(const ag_motion* motion, Sketch& out);

/// Points `out` at this thread's copy of the sketch.
void copy_out(const Sketch& sketch, ag_motion* out);

/// Copies a caller's sketch. Strokes that `out` has beyond it are emptied, and keep their memory.
void copy_in(const ag_sketch* sketch, Sketch& out);

}  // namespace airglyph::c_api
