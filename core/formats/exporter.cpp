#include "core/formats/exporter.h"

#include <algorithm>
#include <map>

#include "core/base/text.h"
#include "core/formats/dollar_xml.h"
#include "core/formats/gltf.h"
#include "core/formats/markup.h"
#include "core/formats/points_csv.h"
#include "core/formats/sketch_jsonl.h"
#include "core/session/trial_id.h"
#include "core/system/output.h"

namespace airglyph {
namespace {

namespace fs = std::filesystem;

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

class JsonLines final : public TextExporter {
    using TextExporter::TextExporter;
    void append(std::string& out, std::size_t /*number*/, const Sketch& sketch) override {
        append_sketch_line(out, sketch);
    }
};

class Csv final : public TextExporter {
    using TextExporter::TextExporter;
    [[nodiscard]] bool needs_preview() const override { return true; }
    void preview(const Sketch& sketch) override { table_.include(sketch); }
    [[nodiscard]] std::string head() const override { return table_.header(); }
    void append(std::string& out, std::size_t number, const Sketch& sketch) override {
        table_.append_rows(out, number, sketch);
    }

    PointsTable table_;
};

/// A contact sheet, ten to a row.
class Svg final : public TextExporter {
    using TextExporter::TextExporter;
    static constexpr std::size_t kColumns = 10;

    [[nodiscard]] bool needs_preview() const override { return true; }
    void preview(const Sketch& /*sketch*/) override { ++total_; }

    [[nodiscard]] std::string head() const override {
        return fmt::format(
            R"({0}<svg xmlns="http://www.w3.org/2000/svg" width="{1}" height="{2}" viewBox="0 0 {1} {2}" )"
            R"(font-family="sans-serif" font-size="11" text-anchor="middle">)"
            "\n",
            kXmlDeclaration, 110 * std::clamp<std::size_t>(total_, 1, kColumns),
            120 * ((total_ + kColumns - 1) / kColumns));
    }

    void append(std::string& out, std::size_t number, const Sketch& sketch) override {
        const std::string_view id = trial_id(sketch);
        out += fmt::format(
            R"svg(<g transform="translate({} {})">{}<path d="{}" fill="none" stroke="black" stroke-linecap="round" )svg"
            R"(stroke-linejoin="round"/><text x="50" y="112">{}</text></g>)"
            "\n",
            5 + number % kColumns * 110, number / kColumns * 120,
            id.empty() ? "" : fmt::format("<title>{}</title>", escape_markup(id)),
            svg_path(sketch.strokes, Side::front, 0), escape_markup(sketch.label));
    }

    [[nodiscard]] std::string tail() const override { return "</svg>\n"; }

    std::size_t total_ = 0;
};

class ExampleCounter {
public:
    std::string next_gesture(const Sketch& sketch) {
        return gesture_xml(sketch, ++counts_[{sketch.subject, sketch.label}]);
    }

private:
    std::map<std::pair<std::string, std::string>, std::size_t> counts_;
};

/// One sketch is a <Gesture>, as the authors' tools read it; several are wrapped in <Gestures>.
class Xml final : public TextExporter {
    using TextExporter::TextExporter;
    [[nodiscard]] bool needs_preview() const override { return true; }
    void preview(const Sketch& /*sketch*/) override { ++total_; }
    [[nodiscard]] std::string head() const override {
        return std::string{kXmlDeclaration} + (total_ == 1 ? "" : "<Gestures>\n");
    }
    void append(std::string& out, std::size_t /*number*/, const Sketch& sketch) override {
        out += examples_.next_gesture(sketch);
    }
    [[nodiscard]] std::string tail() const override { return total_ == 1 ? "" : "</Gestures>\n"; }

    ExampleCounter examples_;
    std::size_t total_ = 0;
};

class XmlFolder final : public Exporter {
public:
    explicit XmlFolder(const fs::path& folder)
        : folder_{folder}, draft_{folder, [](const fs::path& at) { fs::create_directories(at); }} {
        if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder)))
            fail("{} exists; name a new folder", folder.string());
    }

    void add(const Sketch& sketch) override {
        // Labels stay out of file names, where they could be paths.
        write_whole(draft_.path() / fmt::format("{:07}.xml", count_++),
                    std::string{kXmlDeclaration} + examples_.next_gesture(sketch));
    }

    void finish() override {
        fs::remove(folder_);  // It is empty, if there; not every system renames over it.
        draft_.publish();
    }

private:
    fs::path folder_;
    Draft draft_;
    ExampleCounter examples_;
    std::size_t count_ = 0;
};

class Gltf final : public Exporter {
public:
    Gltf(const fs::path& path, bool binary) : output_{path}, binary_{binary} {}

    void add(const Sketch& sketch) override { sketches_.push_back(sketch); }

    void finish() override {
        output_.write(to_gltf(sketches_, binary_));
        output_.commit();
    }

private:
    Output output_;
    bool binary_;
    std::vector<Sketch> sketches_;
};

}  // namespace

std::unique_ptr<Exporter> make_exporter(const fs::path& path) {
    const std::string extension = lower_case(path.extension().string());
    if (path == "-" || extension == ".jsonl") return std::make_unique<JsonLines>(path);
    if (extension == ".csv") return std::make_unique<Csv>(path);
    if (extension == ".svg") return std::make_unique<Svg>(path);
    if (extension == ".xml") return std::make_unique<Xml>(path);
    if (extension == ".gltf" || extension == ".glb")
        return std::make_unique<Gltf>(path, extension == ".glb");
    if (!path.has_filename()) return std::make_unique<XmlFolder>(path.parent_path());
    return nullptr;
}

}  // namespace airglyph
