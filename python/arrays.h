#pragma once

#include <cstring>

#include <pybind11/numpy.h>

#include "core/sketch/sketch.h"

// Between NumPy's arrays and our strokes.
namespace airglyph::python {

namespace py = pybind11;

/// Returns whether the points have times. `turns` stays empty unless they have orientations.
inline bool read_stroke(py::handle given, Stroke& out, Orientations& turns) {
    using Doubles = py::array_t<double, py::array::c_style | py::array::forcecast>;
    // Asking NumPy to convert costs as much as the copy, even when there is nothing to do.
    const auto array = py::isinstance<Doubles>(given)
                           ? py::reinterpret_borrow<Doubles>(given)
                           : Doubles{py::reinterpret_borrow<py::object>(given)};
    out.clear();
    if (array.size() == 0) return true;
    if (array.ndim() != 2 || array.shape(1) < 2 || (array.shape(1) > 4 && array.shape(1) != 8)) {
        throw py::value_error{
            "a stroke must be an array with a row for each point: x, y, and maybe z, t, and qx to "
            "qw"};
    }
    const py::ssize_t width = array.shape(1);
    out.reserve(array.shape(0));
    for (const double *row = array.data(), *end = row + array.size(); row != end; row += width) {
        out.push_back({row[0], row[1], width > 2 ? row[2] : 0, width > 3 ? row[3] : 0});
        if (width < 8) continue;
        if (!(glm::length(turns.emplace_back(row[7], row[4], row[5], row[6])) <= kLargestNumber))
            out.back().x = NAN;  // So that it is the sketch's flaw.
    }
    return width >= 4;
}

/// Reuses the memory of `out`'s strokes.
inline void read_strokes(py::handle given, Sketch& out) {
    std::size_t count = 0;
    out.timed = true;
    out.orientations.clear();
    bool oriented = true;
    for (const py::handle stroke : py::iter(given)) {
        if (count == out.strokes.size()) out.strokes.emplace_back();
        Orientations turns;
        out.timed = read_stroke(stroke, out.strokes[count], turns) && out.timed;
        oriented = oriented && turns.size() == out.strokes[count].size();
        if (oriented) out.orientations.push_back(std::move(turns));
        ++count;
    }
    out.strokes.resize(count);
    if (!oriented) out.orientations.clear();
}

inline py::array_t<double> to_array(const Stroke& stroke, bool timed) {
    const std::size_t width = timed ? 4 : 3;
    py::array_t<double> array{{stroke.size(), width}};
    double* row = array.mutable_data();
    for (const Point& point : stroke) {
        std::memcpy(row, &point, width * sizeof(double));
        row += width;
    }
    return array;
}

inline py::array_t<double> to_array(const Orientations& turns) {
    py::array_t<double> array{{turns.size(), std::size_t{4}}};
    double* next = array.mutable_data();
    for (const glm::dquat& turn : turns) {
        for (const double part : {turn.x, turn.y, turn.z, turn.w}) *next++ = part;
    }
    return array;
}

}  // namespace airglyph::python
