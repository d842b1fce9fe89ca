#pragma once

#include <fstream>
#include <mutex>
#include <vector>

#include "core/system/file.h"
#include "core/system/line_reader.h"
#include "core/system/path.h"
#include "core/system/worker.h"
#include "vr_app/input/front_end.h"

namespace airglyph {

/// Writes every frame's input to a new file, off the calling thread.
class InputRecorder {
public:
    /// Throws Error if the file exists or cannot be made. A later failure goes to `notify`.
    InputRecorder(fs::path path, const Source& source, Notify notify);

    void add(const FrameInput& frame);

    /// Returns when all that was added is written.
    void wait() { worker_.wait(); }

private:
    /// Frames past `count` are kept for their memory.
    struct Frames {
        std::vector<FrameInput> items;
        std::size_t count = 0;
    };

    void write_waiting();
    void write(std::string_view line);

    fs::path path_;
    Notify notify_;
    File file_;
    Frames writing_;
    std::mutex mutex_;
    Frames waiting_;
    Worker worker_;
};

/// Plays a recording back as fast as it is read, showing nothing.
class Replay final : public FrontEnd {
public:
    Replay(const fs::path& path, Notify notify);

    [[nodiscard]] Source source() const override { return source_; }
    [[nodiscard]] bool read(FrameInput& input) override;
    void show(const FrameOutput& /*output*/) override {}

private:
    Notify notify_;
    std::ifstream file_;
    LineReader lines_;
    Source source_;
};

}  // namespace airglyph
