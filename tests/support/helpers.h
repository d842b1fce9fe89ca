#pragma once

#include <string>

#include <doctest/doctest.h>

#include "tests/support/sketches.h"
#include "tests/support/temporary_folder.h"

namespace airglyph::testing {

/// The message of the Error that `action` throws; empty if it throws none.
template <class Action>
std::string error_of(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

}  // namespace airglyph::testing

#define CHECK_CONTAINS(text, part)                           \
    do {                                                     \
        const auto& checked_text = text;                     \
        INFO(checked_text);                                  \
        CHECK(checked_text.find(part) != std::string::npos); \
    } while (false)
