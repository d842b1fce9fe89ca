#include "vr_app/input/recording.h"

#include <span>
#include <utility>

#include "core/json/record_reader.h"
#include "core/json/record_writer.h"
#include "core/session/session_log.h"

namespace airglyph {

inline constexpr int kRecordingVersion = 1;

struct RecordingHeader {
    int version = kRecordingVersion;
    Source source;
};

void fields(auto& io, Is<RecordingHeader> auto& header) {
    io("version", header.version);
    io("source", header.source);
}

InputRecorder::InputRecorder(fs::path path, const Source& source, Notify notify)
    : path_{std::move(path)},
      notify_{std::move(notify)},
      file_{platform::open(path_, platform::Open::create_new)} {
    if (!file_) fail_on_file("create", path_);
    write(record_line("recording", RecordingHeader{.source = source}));
}

void InputRecorder::add(const FrameInput& frame) {
    const std::scoped_lock lock{mutex_};
    if (waiting_.count == waiting_.items.size()) waiting_.items.emplace_back();
    waiting_.items[waiting_.count] = frame;
    if (waiting_.count++ == 0) worker_.post([this] { write_waiting(); });
}

void InputRecorder::write_waiting() {
    {
        const std::scoped_lock lock{mutex_};
        std::swap(waiting_, writing_);
    }
    for (const FrameInput& frame :
         std::span{writing_.items}.first(std::exchange(writing_.count, 0)))
        write(record_line("frame", frame));
}

void InputRecorder::write(std::string_view line) try {
    if (file_ && (!write_all(file_.get(), line) || std::fflush(file_.get()) != 0))
        fail_on_file("go on recording to", path_);
} catch (const Error& error) {
    file_.reset();
    notify_(error.what());
}

Replay::Replay(const fs::path& path, Notify notify)
    : notify_{std::move(notify)}, file_{open_for_reading(path)}, lines_{file_, path.string()} {
    if (!lines_.next() || record_kind(lines_.line()) != "recording")
        fail("{} is not recorded input; make some with --record", path.string());
    try {
        RecordReader header = parse_record(lines_.line(), lines_.where());
        if (const int version = header.get<int>("version"); version > kRecordingVersion)
            fail("{} has format version {}; update airglyph to play it", path.string(), version);
        source_ = header.whole<RecordingHeader>().source;
    } catch (const BadRecord& error) {
        fail("{}: the header is damaged: {}", lines_.where().text(), error.what());
    }
    source_.replayed = true;
}

bool Replay::read(FrameInput& input) try {
    if (!lines_.next()) return false;
    input = parse_record(lines_.line(), lines_.where()).whole<FrameInput>();
    return true;
} catch (const BadRecord& error) {
    if (lines_.line_is_complete())
        fail("{}: the frame is damaged: {}", lines_.where().text(), error.what());
    notify_(
        fmt::format("{}: the last frame was cut short, and is left out", lines_.where().text()));
    return false;
}

}  // namespace airglyph
