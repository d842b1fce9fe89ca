#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

// A record's JSON form is stated once, for reading and writing alike:
//
//     template <class Io>
//     void fields(Io& io, Fields<Io, Thing> thing) {
//         io("size", thing.size);            // Always there.
//         io.optional("note", thing.note);   // Left out when empty, false or zero.
//     }
//
// An enumeration has `names_of(Enum)`, which returns its values' names in order.
namespace airglyph {

template <class Io, class Record>
using Fields = std::conditional_t<Io::kReads, Record&, const Record&>;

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
template <class Io, class Variant>
void kind_and_fields(Io& io, std::string_view key, Variant& value) {
    std::string kind{kind_of(value)};
    io(key, kind);
    if constexpr (Io::kReads) io.require(emplace_kind(value, kind));
    std::visit([&](auto& held) { fields(io, held); }, value);
}

}  // namespace airglyph
