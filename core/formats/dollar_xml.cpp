// The XML of the $1 and $N recognisers' logs, in which y points down and times are milliseconds.
#include <algorithm>
#include <cmath>
#include <map>

#include <pugixml.hpp>

#include "core/base/text.h"
#include "core/formats/format.h"
#include "core/formats/limits.h"
#include "core/formats/markup.h"
#include "core/formats/numbers.h"
#include "core/session/trial_id.h"

namespace airglyph {
namespace {

template <class Named>
bool is_named(const Named& thing, std::string_view name) {
    return lower_case(thing.name()) == name;
}

pugi::xml_attribute attribute(const pugi::xml_node& node, std::string_view name) {
    return node.find_attribute(
        [&](const pugi::xml_attribute& each) { return is_named(each, name); });
}

/// $N names an example "star~03", and $1 "star03".
std::string label_from(std::string_view name, bool has_strokes) {
    const std::size_t end = name.find_last_not_of("0123456789") + 1;
    if (end > 0 && end < name.size() && name[end - 1] == '~')
        return std::string{name.substr(0, end - 1)};
    return std::string{has_strokes || end == 0 ? name : name.substr(0, end)};
}

class GestureReader {
public:
    GestureReader(std::string_view text, const Place& place) : text_{text}, place_{place} {}

    [[nodiscard]] Place place_at(std::ptrdiff_t offset) const {
        return {place_.file,
                1 + static_cast<std::size_t>(std::ranges::count(text_.substr(0, offset), '\n'))};
    }

    Sketch read(const pugi::xml_node& gesture) {
        sketch_ = {.subject = attribute(gesture, "subject").value(),
                   .timed = lower_case(attribute(gesture, "timed").value()) != "false"};
        start_.reset();
        size_ = SketchSize{place_};
        for (const pugi::xml_node& child : gesture) {
            if (is_named(child, "stroke")) add_stroke(child);
        }
        sketch_.label = label_from(attribute(gesture, "name").value(), !sketch_.strokes.empty());
        if (sketch_.strokes.empty()) add_stroke(gesture);
        for (const auto& [name, theirs] :
             {std::pair{"input", "inputtype"}, std::pair{"speed", "speed"}}) {
            if (const auto value = attribute(gesture, theirs))
                sketch_.meta.push_back({name, lower_case(value.value())});
        }
        if (const Sketch named{.meta = {{"id", attribute(gesture, "id").value()}}};
            !trial_id(named).empty())
            sketch_.meta.push_back(named.meta.front());
        if (!sketch_.timed) {
            for (Stroke& stroke : sketch_.strokes) {
                for (Point& point : stroke) point.t = 0;
            }
        }
        return std::move(sketch_);
    }

private:
    [[nodiscard]] double number(const pugi::xml_node& point, std::string_view name) const {
        // The authors' tools wrote numbers as each computer's language has them.
        const auto value = parse_number(attribute(point, name).value(), true);
        if (!value)
            fail("{}: the point's {} is missing or is not a number",
                 place_at(point.offset_debug()).text(), name);
        return *value;
    }

    void add_stroke(const pugi::xml_node& parent) {
        size_.add_stroke();
        Stroke& stroke = sketch_.strokes.emplace_back();
        for (const pugi::xml_node& node : parent) {
            if (!is_named(node, "point")) continue;
            size_.add_points(1);
            sketch_.timed = sketch_.timed && (start_ || !attribute(node, "t").empty());
            const double milliseconds = sketch_.timed ? number(node, "t") : 0;
            start_ = start_.value_or(milliseconds);
            stroke.push_back({number(node, "x"), 0 - number(node, "y"),
                              attribute(node, "z").empty() ? 0 : number(node, "z"),
                              (milliseconds - *start_) / 1000});
        }
    }

    std::string_view text_;
    Place place_;
    Sketch sketch_;
    SketchSize size_{place_};
    std::optional<double> start_;
};

/// Reads a <Gesture>, or those within a <Gestures>.
void read_dollar_xml(Input& input) {
    const std::string text = input.read_whole();
    const Place& place = input.place;
    GestureReader reader{text, place};
    pugi::xml_document document;
    if (const auto result = document.load_buffer(text.data(), text.size()); !result) {
        fail("{}: the XML is damaged: {}", reader.place_at(result.offset).text(),
             result.description());
    }
    const pugi::xml_node root = document.document_element();
    if (!is_named(root, "gesture") && !is_named(root, "gestures"))
        throw NotSketches{place.text() + " is XML, but holds no <Gesture>"};
    for (const pugi::xml_node& node :
         is_named(root, "gesture") ? document.children() : root.children()) {
        if (!is_named(node, "gesture")) continue;
        Sketch sketch = reader.read(node);
        require_utf8_names(sketch, place);
        input.take(sketch, place);
    }
}

/// How many sketches each person has of each class.
using ExampleCounts = std::map<std::pair<std::string, std::string>, std::size_t>;

std::string gesture_xml(const Sketch& sketch, ExampleCounts& examples) {
    std::string strokes;
    std::size_t points = 0;
    for (std::size_t s = 0; s < sketch.strokes.size(); ++s) {
        strokes += fmt::format("  <Stroke index=\"{}\">\n", s + 1);
        for (const Point& p : sketch.strokes[s]) {
            // The authors' tools need a whole number of milliseconds on every point.
            const double time =
                sketch.timed ? std::round(1000 * p.t) + 0.0 : static_cast<double>(points);
            strokes += fmt::format("    <Point X=\"{}\" Y=\"{}\"{} T=\"{:.0f}\" />\n", p.x, 0 - p.y,
                                   p.z == 0 ? "" : fmt::format(" Z=\"{}\"", p.z), time);
            ++points;
        }
        strokes += "  </Stroke>\n";
    }
    std::string about;
    using Attribute = std::pair<std::string_view, std::string_view>;
    for (const auto& [name, value] :
         std::initializer_list<Attribute>{{"Subject", sketch.subject},
                                          {"InputType", meta_value(sketch, "input")},
                                          {"Speed", meta_value(sketch, "speed")},
                                          {"Id", trial_id(sketch)},
                                          {"Timed", sketch.timed ? "" : "false"}}) {
        if (!value.empty()) about += fmt::format(" {}=\"{}\"", name, escape_markup(value));
    }
    return fmt::format("<Gesture Name=\"{}~{:02}\"{} NumPts=\"{}\">\n{}</Gesture>\n",
                       escape_markup(sketch.label), ++examples[{sketch.subject, sketch.label}],
                       about, points, strokes);
}

/// One sketch is a <Gesture>, as the authors' tools read it; several are wrapped in <Gestures>.
class Xml final : public TextExporter {
    using TextExporter::TextExporter;
    [[nodiscard]] bool needs_preview() const override { return true; }
    void preview(const Sketch& /*sketch*/) override { ++total_; }
    [[nodiscard]] std::string head() const override {
        return std::string{kXmlDeclaration} + (total_ == 1 ? "" : "<Gestures>\n");
    }
    void append(std::string& out, std::size_t /*number*/, const Sketch& sketch) override {
        out += gesture_xml(sketch, examples_);
    }
    [[nodiscard]] std::string tail() const override { return total_ == 1 ? "" : "</Gestures>\n"; }

    ExampleCounts examples_;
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
                    std::string{kXmlDeclaration} + gesture_xml(sketch, examples_));
    }

    void finish() override {
        fs::remove(folder_);  // It is empty, if there; not every system renames over it.
        draft_.publish();
    }

private:
    fs::path folder_;
    Draft draft_;
    ExampleCounts examples_;
    std::size_t count_ = 0;
};

std::unique_ptr<Exporter> export_xml(const fs::path& path) {
    return path.has_filename() ? export_as<Xml>(path) : export_as<XmlFolder>(path.parent_path());
}

}  // namespace

extern const Format kDollarXml{
    {".xml"},
    [](std::string_view start) { return trimmed(start).starts_with('<'); },
    read_dollar_xml,
    {".xml", "/"},
    export_xml};

}  // namespace airglyph
