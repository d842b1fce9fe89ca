#pragma once

#include <array>
#include <string_view>

namespace airglyph {

enum class Hand { left, right };
inline constexpr std::array kHands{Hand::left, Hand::right};
constexpr auto names_of(Hand) {
    return std::to_array<std::string_view>({"left", "right"});
}

/// One value for each hand.
template <class Value>
struct PerHand {
    Value left{};
    Value right{};

    Value& operator[](Hand hand) { return hand == Hand::left ? left : right; }
    const Value& operator[](Hand hand) const { return hand == Hand::left ? left : right; }
    bool operator==(const PerHand&) const = default;
};

}  // namespace airglyph
