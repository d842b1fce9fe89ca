#include "core/formats/points_csv.h"

#include <algorithm>
#include <cmath>

namespace airglyph {

void PointsTable::include(const Sketch& sketch) {
    meta_.include(sketch);
    for (const Channel& channel : sketch.channels) {
        if (std::ranges::count(channels_, channel.name) == 0) channels_.push_back(channel.name);
    }
}

std::string PointsTable::header() const {
    std::string header{kPointColumns};
    header += ",frame";
    for (const std::string& name : channels_) (header += ',') += name;
    return header + meta_.header(header) + '\n';
}

void PointsTable::append_rows(std::string& out, std::size_t number, const Sketch& sketch) const {
    const std::string names = csv_names(sketch);
    const std::string meta = meta_.cells(sketch);
    for (std::size_t s = 0; s < sketch.strokes.size(); ++s) {
        for (std::size_t i = 0; i < sketch.strokes[s].size(); ++i) {
            append_csv_point(out, {number, s, i}, names, sketch.strokes[s][i], sketch.timed);
            out += sketch.in_world ? ",world" : ",canvas";
            for (const std::string& name : channels_) {
                const auto channel = std::ranges::find(sketch.channels, name, &Channel::name);
                append_csv_number(out,
                                  channel == sketch.channels.end() ? NAN : channel->strokes[s][i]);
            }
            (out += meta) += '\n';
        }
    }
}

}  // namespace airglyph
