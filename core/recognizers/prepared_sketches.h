#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/base/ownership.h"

namespace airglyph {

/// A recogniser for many trials on the same sketches, which it prepares once.
class PreparedSketches : public Interface {
public:
    static constexpr std::size_t kNoAnswer = SIZE_MAX;

    /// For each query, writes which of the templates is nearest. All are indices of its
    /// sketches. Any number of threads may call this.
    virtual void answer(std::span<const std::size_t> templates,
                        std::span<const std::size_t> queries,
                        std::span<std::size_t> nearest) const = 0;
};

}  // namespace airglyph
