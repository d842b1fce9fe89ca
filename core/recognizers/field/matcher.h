#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/recognizers/field/kernels.h"

namespace airglyph::field {

/// Finds the examples that are nearest to a shape. A coarse look at all of them picks a shortlist,
/// and only that is compared in full.
class Matcher {
public:
    struct Entry {
        const Example* example;  ///< It must outlive the matcher.
        std::size_t class_index;
    };

    struct Match {
        std::size_t entry;
        float distance;
    };

    /// Class indices must be dense enough to index a list.
    Matcher(std::vector<Entry> entries, bool match_stroke_count);

    /// Appends matches from at least `classes` classes, if there are that many.
    void match(const Shape& query, std::size_t classes, std::vector<Match>& out) const;

    /// The mean distance between examples of one class, which says how much people's
    /// sketches vary; nothing if no class has two.
    [[nodiscard]] std::optional<float> classmate_distance() const;

private:
    struct Shortlist {
        static constexpr std::size_t kLongest = 6;

        std::array<std::size_t, kLongest> entries;
        std::size_t size = 0;
    };

    [[nodiscard]] Shortlist pick(std::span<const float> rough) const;
    void compare(const Shape& query, const Shortlist& shortlist, bool with_classmates,
                 std::vector<Match>& out) const;

    std::vector<Entry> entries_;
    std::vector<CoarseShape> coarse_shapes_;  // The examples' again, side by side.
    std::vector<InkMap> class_means_;
    bool match_stroke_count_;
};

}  // namespace airglyph::field
