#include <algorithm>

#include "core/formats/format.h"
#include "core/formats/markup.h"

namespace airglyph {
namespace {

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

}  // namespace

extern const Format kSvg{.written_extensions = {".svg"}, .write = export_as<Svg>};

}  // namespace airglyph
