#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <variant>

// A record's JSON form is stated once, for reading and writing alike:
//
//     void fields(auto& io, Is<Thing> auto& thing) {
//         io("size", thing.size);            // Always there.
//         io.optional("note", thing.note);   // Left out when empty, false or zero.
//     }
//
// An enumeration has `names_of(Enum)`, which returns its values' names in order.
namespace airglyph {

/// The record, which is const when it is written.
template <class Given, class Record>
concept Is = std::derived_from<Given, Record>;

template <class Enum>
[[nodiscard]] constexpr std::string_view name_of(Enum value) {
    return names_of(value)[static_cast<std::size_t>(value)];
}

template <class... Kinds>
[[nodiscard]] constexpr std::string_view kind_of(const std::variant<Kinds...>& value) {
    return std::array{Kinds::kKind...}[value.index()];
}

template <class... Kinds>
bool emplace_kind(std::variant<Kinds...>& value, std::string_view kind) {
    return ((kind == Kinds::kKind && (value.template emplace<Kinds>(), true)) || ...);
}

/// A variant is the `kKind` of what it holds, under `key`, and then that one's fields.
void kind_and_fields(auto& io, std::string_view key, auto& value) {
    std::string kind{kind_of(value)};
    io(key, kind);
    if constexpr (requires { emplace_kind(value, kind); }) io.require(emplace_kind(value, kind));
    std::visit([&](auto& held) { fields(io, held); }, value);
}

}  // namespace airglyph
