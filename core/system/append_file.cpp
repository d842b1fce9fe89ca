#include "core/system/append_file.h"

#include <algorithm>
#include <utility>

#include "core/system/draft.h"

namespace airglyph {

namespace {

constexpr std::size_t kPiece = std::size_t{1} << 16U;

/// A buffer would keep part of a failed record, and write it later.
File open_unbuffered(const fs::path& path, platform::Open how) {
    File file{platform::open(path, how)};
    if (file) std::setvbuf(file.get(), nullptr, _IONBF, 0);
    return file;
}

std::string read_piece(std::FILE* file, std::uintmax_t size, const fs::path& path) {
    std::string piece(size, '\0');
    if (std::fread(piece.data(), 1, size, file) != size) fail_on_file("read", path);
    return piece;
}

}  // namespace

AppendFile::AppendFile(fs::path path, Notify notify)
    : path_{std::move(path)},
      notify_{std::move(notify)},
      copy_{open_unbuffered(draft_path(path_.parent_path()), platform::Open::scratch)} {
    if (!copy_) fail_on_file("write", path_);
    restore();
}

void AppendFile::append(std::string_view record) {
    restore();
    const std::uintmax_t size = known_.value().size + record.size();
    write_both(file_.get(), record, record);
    known_ = status_of(file_.get());
    known_->size = size;  // Whatever has happened to it since the write.
}

void AppendFile::restore() {
    const File present{platform::open(path_, platform::Open::read)};
    if (present && status_of(present.get()) == known_) return;

    const fs::path folder = fs::absolute(path_).parent_path();
    if (!fs::is_directory(folder)) fail("{} has been moved or deleted", path_.string());
    if (present && known_ && status_of(present.get()).identity == known_->identity) {
        catch_up(file_.get());
    } else {
        File other = open_unbuffered(path_, platform::Open::append);
        if (!other) fail_on_file("write", path_);
        if (!platform::try_lock(other.get()))
            fail("{} is in use by another airglyph process", path_.string());
        catch_up(other.get());
        file_ = std::move(other);
        platform::sync_folder(folder);
    }
    known_ = status_of(file_.get());
}

/// Gives the shorter of the file and the copy what the other has beyond it.
void AppendFile::catch_up(std::FILE* file) {
    const File reader{platform::open(path_, platform::Open::read)};
    if (!reader) fail_on_file("read", path_);
    const std::uintmax_t theirs = status_of(reader.get()).size;
    const std::uintmax_t ours = status_of(copy_.get()).size;
    rewind_copy();
    const auto in_pieces = [&](std::uintmax_t size, std::FILE* from, const auto& take) {
        for (std::uintmax_t done = 0; done < size; done += kPiece)
            take(read_piece(from, std::min<std::uintmax_t>(size - done, kPiece), path_));
    };
    in_pieces(std::min(ours, theirs), reader.get(), [&](const std::string& piece) {
        if (piece != read_piece(copy_.get(), piece.size(), path_))
            fail("{} has been changed by another program; undo that, or stop", path_.string());
    });
    if (ours > theirs) {
        in_pieces(ours - theirs, copy_.get(),
                  [&](const auto& piece) { write_both(file, piece, {}); });
        notify_(fmt::format("{} was cut short by another program, and has been written again",
                            path_.string()));
    } else {
        in_pieces(theirs - ours, reader.get(),
                  [&](const auto& piece) { write_both(file, {}, piece); });
        // Whoever put it there need not have flushed it.
        if (!platform::sync(file)) fail_on_file("write", path_);
    }
}

void AppendFile::write_both(std::FILE* file, std::string_view to_file, std::string_view to_copy) {
    const std::uintmax_t file_size = status_of(file).size;
    const std::uintmax_t copy_size = status_of(copy_.get()).size;
    if ((to_file.empty() || (write_all(file, to_file) && platform::sync(file))) &&
        (to_copy.empty() ||
         (std::fseek(copy_.get(), 0, SEEK_END) == 0 && write_all(copy_.get(), to_copy)))) {
        return;
    }
    const int cause = errno;
    std::clearerr(file);
    std::clearerr(copy_.get());
    if (platform::truncate(file, file_size) && platform::truncate(copy_.get(), copy_size))
        errno = cause;
    fail_on_file("write", path_);
}

void AppendFile::rewind_copy() const {
    if (std::fseek(copy_.get(), 0, SEEK_SET) != 0) fail_on_file("read", path_);
}

std::string AppendFile::contents() const {
    rewind_copy();
    return read_piece(copy_.get(), status_of(copy_.get()).size, path_);
}

platform::FileStatus AppendFile::status_of(std::FILE* file) const {
    const auto status = platform::status_of(file);
    if (!status) fail_on_file("write", path_);
    return *status;
}

}  // namespace airglyph
