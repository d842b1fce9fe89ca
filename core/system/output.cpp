#include "core/system/output.h"

#include "core/system/platform.h"

namespace airglyph {

Output::Output(const fs::path& path) : path_{path} {
    if (path == "-") {
        path_ = "standard output";
        return;
    }
    const auto open = [&](const fs::path& where, platform::Open how) {
        file_.reset(platform::open(where, how));
        if (!file_) fail_on_file("write", path);
        stream_ = file_.get();
    };
    const bool exists = fs::exists(path);
    if (exists && !fs::is_regular_file(path)) {
        open(path, platform::Open::replace);  // A device or pipe must be written to, not replaced.
        return;
    }
    if (exists && !platform::is_writable(path)) fail("{} is read-only", path.string());
    if (fs::is_symlink(path)) path_ = fs::weakly_canonical(path);
    draft_.emplace(path_, [&](const fs::path& draft) { open(draft, platform::Open::create_new); });
    std::error_code unsupported;
    if (exists) fs::permissions(draft_->path(), fs::status(path_).permissions(), unsupported);
}

void Output::write(std::string_view bytes) {
    if (!write_all(stream_, bytes)) fail_on_file("write", path_);
}

void Output::flush() {
    if (std::fflush(stream_) != 0) fail_on_file("write", path_);
}

void Output::commit() {
    flush();
    if (!draft_) return;
    // Without this, a power cut could leave neither the old file nor the new.
    if (fs::exists(path_) && !platform::sync(stream_)) fail_on_file("write", path_);
    file_.reset();
    draft_->publish();
}

void write_whole(const fs::path& path, std::string_view bytes) {
    Output output{path};
    output.write(bytes);
    output.commit();
}

}  // namespace airglyph
