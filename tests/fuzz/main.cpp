// libFuzzer's way in. AIRGLYPH_FUZZ names the target; tools/fuzz runs them all.
#include <cstdint>
#include <fstream>
#include <map>

#include "tests/fuzz/targets.h"
#include "tests/support/temporary_folder.h"

using namespace airglyph;

namespace {

using Target = void (*)(std::string_view);

Target chosen_target() {
    const std::map<std::string_view, Target> targets{{"app", fuzz::step_app},
                                                     {"jsonl", fuzz::read_json_lines},
                                                     {"recording", fuzz::replay_recording},
                                                     {"session", fuzz::read_session},
                                                     {"study", fuzz::read_study},
                                                     {"table", fuzz::read_table},
                                                     {"tilt", fuzz::read_tilt_file},
                                                     {"xml", fuzz::read_xml}};
    const char* name = std::getenv("AIRGLYPH_FUZZ");
    fuzz::require(name != nullptr && targets.contains(name), "AIRGLYPH_FUZZ names a target");
    return targets.at(name);
}

}  // namespace

fs::path fuzz::scratch_file(const fs::path& name, std::string_view bytes) {
    static const testing::TemporaryFolder folder;
    fs::path path = folder.path() / name;
    fs::create_directories(path.parent_path());
    std::ofstream{path, std::ios::binary} << bytes;
    return path;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Target target = chosen_target();
    try {
        target({reinterpret_cast<const char*>(data), size});
    } catch (const Error& error) {
        fuzz::require(*error.what() != '\0', "an error says why");
    }
    return 0;
}
