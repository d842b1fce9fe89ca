#include "core/formats/features_csv.h"

#include "core/formats/csv_text.h"
#include "core/json/json_text.h"

namespace airglyph {

std::string point_features_header() {
    std::string header = "sketch,stroke,point,label,subject,x,y,z,t";
    for (const FeatureColumn& column : kFeatureColumns) (header += ',') += column.name;
    return header += '\n';
}

void append_point_features(std::string& out, std::size_t number, const Sketch& sketch,
                           std::span<const StrokeFeatures> strokes) {
    std::string names = ",";
    append_csv_text(names, sketch.label);
    append_csv_text(names += ',', sketch.subject);
    const auto append_cell = [&](double value, bool needs_time) {
        out += ',';
        if (sketch.timed || !needs_time) append_number(out, value + 0.0);  // Never "-0".
    };
    for (std::size_t s = 0; s < strokes.size(); ++s) {
        for (std::size_t i = 0; i < strokes[s].points.size(); ++i) {
            append_number(out, number);
            append_number(out += ',', s);
            append_number(out += ',', i);
            out += names;
            const Point& point = strokes[s].points[i];
            for (const double coordinate : {point.x, point.y, point.z})
                append_cell(coordinate, false);
            append_cell(point.t, true);
            for (const FeatureColumn& column : kFeatureColumns) {
                append_cell(strokes[s].values[i].*column.value, column.needs_time);
            }
            out += '\n';
        }
    }
}

}  // namespace airglyph
