#include "core/formats/features_csv.h"

#include <algorithm>
#include <cmath>

#include "core/features/summary.h"
#include "core/json/json_text.h"

namespace airglyph {
namespace {

/// Writing numbers is most of the work, and running totals often stand still. So a cell that
/// equals the one above it is copied.
class PointCells {
public:
    void append(std::string& out, const PointFeatures& values, bool timed) {
        Cell* cell = above_.data();
        for (const auto& column : kFeatureColumns) {
            const double value = column.of(values, timed);
            const std::size_t start = out.size();
            if (value == cell->value) {
                out.append(out, cell->start, cell->size);
            } else {
                append_csv_number(out, value);
            }
            *cell++ = {value, start, out.size() - start};
        }
    }

private:
    struct Cell {
        double value = NAN;
        std::size_t start = 0;
        std::size_t size = 0;
    };

    std::array<Cell, kFeatureColumns.size()> above_;
};

}  // namespace

bool is_features_table(std::string_view start) {
    const std::string_view header = start.substr(0, start.find('\n'));
    return std::ranges::all_of(kFeatureColumns, [&](const auto& column) {
        return header.find(column.name) != std::string_view::npos;
    });
}

std::string FeatureTable::header() const {
    std::string names;
    if (per == FeatureRow::point) {
        names = kPointColumns;
        for (const auto& column : kFeatureColumns) (names += ',') += column.name;
    } else {
        names = per == FeatureRow::stroke ? "sketch,stroke,label,subject"
                                          : "sketch,strokes,label,subject";
        for (const auto& column : kSummaryColumns) (names += ',') += column.name;
    }
    if (says_smoothing) names += ",smoothing";
    return names + meta.header(names) + '\n';
}

void FeatureTable::append(std::string& out, std::size_t number, const Sketch& sketch,
                          std::span<const StrokeFeatures> strokes) const {
    const std::string names = csv_names(sketch);
    const std::string row_end =
        (says_smoothing ? ',' + smoothing_of(sketch, options) : "") + meta.cells(sketch) + '\n';
    PointCells point_cells;
    const auto append_summary = [&](std::size_t second_cell, std::span<const StrokeFeatures> part) {
        const FeatureSummary summary = summarise(sketch, part, part.data() - strokes.data());
        if (summary.points == 0) return;
        append_number(out, number);
        append_number(out += ',', second_cell);
        out += names;
        for (const auto& column : kSummaryColumns)
            append_csv_number(out, column.of(summary, sketch.timed));
        out += row_end;
    };
    if (per == FeatureRow::sketch) append_summary(count_strokes(sketch), strokes);
    for (std::size_t s = 0; s < strokes.size(); ++s) {
        if (per == FeatureRow::stroke) append_summary(s, strokes.subspan(s, 1));
        for (std::size_t i = 0; per == FeatureRow::point && i < strokes[s].points.size(); ++i) {
            append_csv_point(out, {number, s, i}, names, strokes[s].points[i], sketch.timed);
            point_cells.append(out, strokes[s].values[i], sketch.timed);
            out += row_end;
        }
    }
}

}  // namespace airglyph
