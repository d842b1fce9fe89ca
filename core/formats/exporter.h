#pragma once

#include <memory>
#include <string>

#include "core/sketch/sketch.h"
#include "core/system/output.h"
#include "core/system/path.h"

namespace airglyph {

/// Writes sketches, whose numbers must be finite, in one format. Nothing appears at the path until
/// finish(). Failures throw Error.
class Exporter : public Interface {
public:
    /// Whether every sketch must be shown to preview() before the first is added.
    [[nodiscard]] virtual bool needs_preview() const { return false; }
    virtual void preview(const Sketch& /*sketch*/) {}

    virtual void add(const Sketch& sketch) = 0;
    virtual void finish() = 0;
};

/// A format that is a head, some text for each sketch, and a tail.
class TextExporter : public Exporter {
public:
    explicit TextExporter(const fs::path& path) : output_{path} {}

    void add(const Sketch& sketch) final {
        text_ = count_ == 0 ? head() : "";
        append(text_, count_++, sketch);
        output_.write(text_);
    }

    void finish() final {
        output_.write((count_ == 0 ? head() : "") + tail());
        output_.commit();
    }

private:
    [[nodiscard]] virtual std::string head() const { return {}; }
    virtual void append(std::string& out, std::size_t number, const Sketch& sketch) = 0;
    [[nodiscard]] virtual std::string tail() const { return {}; }

    Output output_;
    std::string text_;
    std::size_t count_ = 0;
};

template <class Kind>
std::unique_ptr<Exporter> export_as(const fs::path& path) {
    return std::make_unique<Kind>(path);
}

}  // namespace airglyph
