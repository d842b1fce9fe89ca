// libFuzzer's way in. AIRGLYPH_FUZZ names the target; tools/fuzz runs them all.
#include <cstdint>
#include <fstream>
#include <map>

#include "tests/fuzz/targets.h"
#include "tests/support/temporary_folder.h"

using namespace airglyph;

std::filesystem::path fuzz::scratch_file(const std::filesystem::path& name,
                                         std::string_view bytes) {
    static const testing::TemporaryFolder folder;
    std::filesystem::path path = folder.path() / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream{path, std::ios::binary} << bytes;
    return path;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto target =
        std::map<std::string_view, void (*)(std::string_view)>{
            {"jsonl", fuzz::read_json_lines},      {"xml", fuzz::read_xml},
            {"table", fuzz::read_table},           {"tilt", fuzz::read_tilt_file},
            {"study", fuzz::read_study},           {"session", fuzz::read_session},
            {"recording", fuzz::replay_recording}, {"app", fuzz::step_app}}
            .at(std::getenv("AIRGLYPH_FUZZ"));
    try {
        target({reinterpret_cast<const char*>(data), size});
    } catch (const Error& error) {
        fuzz::require(*error.what() != '\0', "an error says why");
    }
    return 0;
}
