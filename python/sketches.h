#pragma once

#include <string_view>

#include <pybind11/pybind11.h>

namespace airglyph::python {

/// Gives a message as one of Python's warnings.
inline void warn(std::string_view message) {
    pybind11::module_::import("warnings").attr("warn")(message);
}

/// Adds Sketch, and the functions that load and measure sketches.
void bind_sketches(pybind11::module_& module);

}  // namespace airglyph::python
