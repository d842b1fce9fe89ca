#pragma once

#include <optional>
#include <tuple>

namespace airglyph {

/// Remembers what a panel was made from, so that it is laid out again only when that changes.
template <class... Inputs>
class Changed {
public:
    /// True at the first call too. Allocates only when true.
    bool operator()(const Inputs&... inputs) {
        if (last_ && *last_ == std::tie(inputs...)) return false;
        last_.emplace(inputs...);
        return true;
    }

private:
    std::optional<std::tuple<Inputs...>> last_;
};

}  // namespace airglyph
