#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>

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

}  // namespace airglyph
