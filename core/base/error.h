#pragma once

#include <functional>
#include <stdexcept>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace airglyph {

/// A failure whose message is written for the user: it names the cause and, if known, the cure.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
    throw Error{fmt::format(message, std::forward<Args>(args)...)};
}

/// Takes a message that the user should see, about something that does not stop the work.
using Notify = std::function<void(std::string_view)>;

inline void ignore_message(std::string_view /*message*/) {}

}  // namespace airglyph
