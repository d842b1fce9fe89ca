#include "core/files/append_file.h"

#include <utility>

#include "core/platform/platform.h"

namespace airglyph {

AppendFile::AppendFile(std::filesystem::path path)
    : path_{std::move(path)}, file_{platform::open(path_, platform::Open::append)} {
    if (!file_) fail_on_file("write", path_);
    // A buffer would keep part of a failed record, and write it later.
    std::setvbuf(file_.get(), nullptr, _IONBF, 0);
    if (!platform::try_lock(file_.get())) {
        fail("{} is in use by another airglyph process", path_.string());
    }
    size_ = size_on_disk();
    platform::sync_folder(std::filesystem::absolute(path_).parent_path());
}

void AppendFile::append(std::string_view record) {
    // Writes to a deleted file succeed, and are lost.
    if (!std::filesystem::exists(path_)) fail("{} has been moved or deleted", path_.string());
    if (size_on_disk() > size_) cut_to(size_);
    if (!write_all(file_.get(), record) || !platform::sync(file_.get())) {
        const int cause = errno;
        std::clearerr(file_.get());
        cut_to(size_);
        errno = cause;
        fail_on_file("write", path_);
    }
    size_ += record.size();
}

std::uintmax_t AppendFile::size_on_disk() const {
    const auto size = platform::size_of(file_.get());
    if (!size) fail_on_file("write", path_);
    return *size;
}

void AppendFile::cut_to(std::uintmax_t size) {
    if (!platform::truncate(file_.get(), size)) fail_on_file("write", path_);
    size_ = size;
}

}  // namespace airglyph
