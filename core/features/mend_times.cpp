#include <algorithm>
#include <vector>

#include "core/features/cleaning.h"

namespace airglyph {
namespace {

/// The indices of a longest strictly rising run of times. Taking every time that beats the one
/// before would let a single late outlier condemn the rest of the stroke.
std::vector<std::size_t> trusted_times(const Stroke& stroke) {
    std::vector<std::size_t> ends;  // ends[n]: where the best run of n + 1 times ends
    std::vector<std::size_t> previous(stroke.size());
    for (std::size_t i = 0; i < stroke.size(); ++i) {
        const auto place = std::ranges::lower_bound(ends, stroke[i].t, {},
                                                    [&](std::size_t end) { return stroke[end].t; });
        if (place != ends.begin()) previous[i] = *(place - 1);
        if (place == ends.end()) {
            ends.push_back(i);
        } else if (stroke[*place].t > stroke[i].t) {
            *place = i;
        }
    }
    for (std::size_t n = ends.size() - 1; n > 0; --n) ends[n - 1] = previous[ends[n]];
    return ends;
}

}  // namespace

std::size_t mend_times(Stroke& stroke) {
    if (std::ranges::adjacent_find(stroke, std::greater_equal{}, &Point::t) == stroke.end())
        return 0;
    const std::vector<std::size_t> trusted = trusted_times(stroke);
    if (trusted.size() == 1) {
        for (Point& point : stroke) point.t = stroke.front().t;
        return stroke.size() - 1;
    }

    // Puts points [begin, end) on the line through the times of points a and b.
    const auto spread = [&](std::size_t begin, std::size_t end, std::size_t a, std::size_t b) {
        const double step = (stroke[b].t - stroke[a].t) / static_cast<double>(b - a);
        for (std::size_t i = begin; i < end; ++i)
            stroke[i].t = stroke[a].t + step * (static_cast<double>(i) - static_cast<double>(a));
    };
    spread(0, trusted.front(), trusted.front(), trusted.back());
    for (std::size_t n = 1; n < trusted.size(); ++n)
        spread(trusted[n - 1] + 1, trusted[n], trusted[n - 1], trusted[n]);
    spread(trusted.back() + 1, stroke.size(), trusted.front(), trusted.back());
    return stroke.size() - trusted.size();
}

}  // namespace airglyph
