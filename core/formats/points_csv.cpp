// Tidy CSV: one row for each point, with all that is known about its sketch.
#include <algorithm>
#include <cmath>

#include "core/formats/csv_rows.h"
#include "core/formats/format.h"

namespace airglyph {
namespace {

class PointsCsv final : public TextExporter {
    using TextExporter::TextExporter;

    [[nodiscard]] bool needs_preview() const override { return true; }

    void preview(const Sketch& sketch) override {
        meta_.include(sketch);
        for (const Channel& channel : sketch.channels) {
            if (std::ranges::count(channels_, channel.name) == 0) channels_.push_back(channel.name);
        }
    }

    [[nodiscard]] std::string head() const override {
        std::string header{kPointColumns};
        header += ",frame";
        for (const std::string& name : channels_) (header += ',') += name;
        return header + meta_.header(header) + '\n';
    }

    void append(std::string& out, std::size_t number, const Sketch& sketch) override {
        const std::string names = csv_names(sketch);
        const std::string meta = meta_.cells(sketch);
        for (std::size_t s = 0; s < sketch.strokes.size(); ++s) {
            for (std::size_t i = 0; i < sketch.strokes[s].size(); ++i) {
                append_csv_point(out, {number, s, i}, names, sketch.strokes[s][i], sketch.timed);
                out += sketch.in_world ? ",world" : ",canvas";
                for (const std::string& name : channels_) {
                    const auto channel = std::ranges::find(sketch.channels, name, &Channel::name);
                    append_csv_number(
                        out, channel == sketch.channels.end() ? NAN : channel->strokes[s][i]);
                }
                (out += meta) += '\n';
            }
        }
    }

    std::vector<std::string> channels_;
    MetaColumns meta_;
};

}  // namespace

extern const Format kPointsCsv{.written_extensions = {".csv"}, .write = export_as<PointsCsv>};

}  // namespace airglyph
