#pragma once

#include <vector>

#include <airglyph.h>

#include "core/sketch/sketch.h"

namespace airglyph::testing {

/// A sketch as the C API takes it.
struct Flat {
    explicit Flat(const Sketch& from) {
        for (const Stroke& stroke : from.strokes) {
            sizes.push_back(stroke.size());
            for (const Point& p : stroke) points.push_back({p.x, p.y, p.z, p.t});
        }
        sketch = {points.data(), sizes.data(), sizes.size()};
    }

    std::vector<ag_point> points;
    std::vector<std::size_t> sizes;
    ag_sketch sketch{};
};

}  // namespace airglyph::testing
