#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <string_view>
#include <utility>

namespace airglyph {

/// Random choices that are the same with every standard library, unlike those of std::shuffle.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_{seed} {}

    /// From 0 up to `count`, which is left out.
    [[nodiscard]] std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(std::uint64_t{engine_()} * count >> 32U);
    }

    template <class Items>
    void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::mt19937 engine_;
};

/// The FNV-1a hash of `text`.
[[nodiscard]] constexpr std::uint32_t seed_from(std::string_view text) {
    std::uint32_t hash = 2166136261U;
    for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    return hash;
}

}  // namespace airglyph
