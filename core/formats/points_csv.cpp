// Tidy CSV: one row for each point, with all that is known about its sketch.
#include <algorithm>
#include <cmath>

#include "core/formats/csv_rows.h"
#include "core/formats/format.h"
#include "core/formats/motion_columns.h"

namespace airglyph {
namespace {

class PointsCsv final : public TextExporter {
    using TextExporter::TextExporter;

    [[nodiscard]] bool needs_preview() const override { return true; }

    void preview(const Sketch& sketch) override {
        meta_.include(sketch);
        motion_.include(sketch);
    }

    [[nodiscard]] std::string head() const override {
        std::string header{kPointColumns};
        header += ",frame" + motion_.header();
        return header + meta_.header(header) + '\n';
    }

    void append(std::string& out, std::size_t number, const Sketch& sketch) override {
        const std::string names = csv_names(sketch);
        const std::string meta = meta_.cells(sketch);
        motion_.begin(sketch);
        for (std::size_t s = 0; s < sketch.strokes.size(); ++s) {
            for (std::size_t i = 0; i < sketch.strokes[s].size(); ++i) {
                append_csv_point(out, {number, s, i}, names, sketch.strokes[s][i], sketch.timed);
                (out += ',') += name_of(sketch.placement.frame);
                motion_.append_cells(out, sketch, s, i);
                (out += meta) += '\n';
            }
        }
    }

    MotionColumnWriter motion_;
    MetaColumns meta_;
};

}  // namespace

extern const Format kPointsCsv{.written_extensions = {".csv"}, .write = export_as<PointsCsv>};

}  // namespace airglyph
