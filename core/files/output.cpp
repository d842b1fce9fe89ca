#include "core/files/output.h"

#include <random>

#include "core/platform/platform.h"

namespace airglyph {

namespace fs = std::filesystem;

Output::Output(const fs::path& path) : path_{path} {
    if (path == "-") {
        path_ = "standard output";
        return;
    }
    // A device or pipe must be written to, not replaced.
    if (!fs::exists(path) || fs::is_regular_file(path)) {
        if (fs::is_symlink(path)) path_ = fs::weakly_canonical(path);
        draft_ = path_.parent_path() / fmt::format(".airglyph-{:08x}.part", std::random_device{}());
    }
    file_.reset(draft_.empty() ? platform::open(path, platform::Open::replace)
                               : platform::open(draft_, platform::Open::create_new));
    if (!file_) fail_on_file("write", path);
    stream_ = file_.get();
    if (fs::is_regular_file(path_)) {
        std::error_code unsupported;
        fs::permissions(draft_, fs::status(path_).permissions(), unsupported);
    }
}

Output::~Output() {
    file_.reset();
    std::error_code ignored;
    if (!draft_.empty()) fs::remove(draft_, ignored);
}

void Output::write(std::string_view bytes) {
    if (!write_all(stream_, bytes)) fail_on_file("write", path_);
}

void Output::flush() {
    if (std::fflush(stream_) != 0) fail_on_file("write", path_);
}

void Output::commit() {
    flush();
    if (draft_.empty()) return;
    // Without this, a power cut could leave neither the old file nor the new.
    if (fs::exists(path_) && !platform::sync(stream_)) fail_on_file("write", path_);
    file_.reset();
    std::error_code error;
    fs::rename(draft_, path_, error);
    if (error) fail("cannot replace {}: {}", path_.string(), error.message());
    draft_.clear();
}

void write_whole(const fs::path& path, std::string_view bytes) {
    Output output{path};
    output.write(bytes);
    output.commit();
}

}  // namespace airglyph
