#pragma once

#include <fstream>
#include <random>
#include <sstream>
#include <string>

#include <fmt/core.h>

#include "core/base/ownership.h"
#include "core/system/path.h"

namespace airglyph::testing {

class TemporaryFolder : Immovable {
public:
    TemporaryFolder() { fs::create_directory(path_); }
    ~TemporaryFolder() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    [[nodiscard]] const fs::path& path() const { return path_; }
    fs::path operator/(std::string_view name) const { return path_ / name; }

private:
    fs::path path_ =
        fs::temp_directory_path() / fmt::format("airglyph-test-{:08x}", std::random_device{}());
};

inline std::string read_file(const fs::path& path) {
    std::ostringstream text;
    text << std::ifstream{path, std::ios::binary}.rdbuf();
    return text.str();
}

}  // namespace airglyph::testing
