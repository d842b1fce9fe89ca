#include "core/formats/motion_columns.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/formats/csv_rows.h"
#include "core/formats/motion_keys.h"
#include "core/formats/numbers.h"
#include "core/session/attempt_sketch.h"

namespace airglyph {
namespace {

constexpr std::string_view kHandColumn = "stroke_hand";
constexpr std::string_view kPlacementColumn = "placement";

/// The frame has a column of its own.
bool says_more_than_frame(const Placement& placement) {
    return placement != Placement{placement.frame};
}

std::string_view cell_at(const Cells& row, std::optional<std::size_t> column) {
    return column && *column < row.size() ? row[*column] : std::string_view{};
}

}  // namespace

void MotionColumnWriter::include(const Sketch& sketch) {
    has_hands_ = has_hands_ || !sketch.hands.empty();
    has_orientations_ = has_orientations_ || !sketch.orientations.empty();
    has_placements_ = has_placements_ || says_more_than_frame(sketch.placement);
    for (const Channel& channel : channels_to_write(sketch)) {
        if (std::ranges::count(names_, channel.name) == 0) names_.push_back(channel.name);
    }
}

std::string MotionColumnWriter::header() const {
    std::string header;
    for (const std::string& name : names_) (header += ',') += name;
    if (has_hands_) (header += ',') += kHandColumn;
    if (has_orientations_) header += fmt::format(",{}", fmt::join(kOrientationChannels, ","));
    if (has_placements_) (header += ',') += kPlacementColumn;
    return header;
}

void MotionColumnWriter::begin(const Sketch& sketch) {
    channels_.assign(names_.size(), {});
    for (Channel& channel : channels_to_write(sketch))
        channels_[std::ranges::find(names_, channel.name) - names_.begin()].strokes =
            std::move(channel.strokes);
    placement_.clear();
    if (says_more_than_frame(sketch.placement))
        append_placement(placement_, sketch.placement, {}, true);
}

void MotionColumnWriter::append_cells(std::string& out, const Sketch& sketch, std::size_t stroke,
                                      std::size_t point) {
    for (const Channel& channel : channels_)
        append_csv_number(out, channel.strokes.empty() ? NAN : channel.strokes[stroke][point]);
    if (has_hands_) (out += ',') += sketch.hands.empty() ? "" : name_of(sketch.hands[stroke]);
    if (!sketch.orientations.empty()) {
        const glm::dquat& turn = sketch.orientations[stroke][point];
        for (const double part : {turn.x, turn.y, turn.z, turn.w}) append_csv_number(out, part);
    } else if (has_orientations_) {
        out += ",,,,";
    }
    if (has_placements_) append_csv_text(out += ',', std::exchange(placement_, {}));
}

MotionColumnReader::MotionColumnReader(const TableLayout& layout) {
    for (const auto& [column, heading] : layout.others) {
        const std::string name = lower_case(trimmed(heading));
        if (name == kHandColumn) hand_column_ = column;
        if (name == kPlacementColumn) placement_column_ = column;
        if (name == kPressureChannel || std::ranges::count(kOrientationChannels, name) > 0 ||
            std::ranges::count(kHeadChannels, name) > 0)
            channel_columns_.push_back({column, name});
    }
    values_.resize(channel_columns_.size());
}

void MotionColumnReader::add_point(const Cells& row, const Sketch& sketch) {
    for (std::size_t c = 0; c < values_.size(); ++c) {
        values_[c].resize(sketch.strokes.size());
        values_[c].back().push_back(
            parse_number(cell_at(row, channel_columns_[c].column), true).value_or(NAN));
    }
    if (!hand_column_ || sketch.strokes.back().size() > 1) return;
    for (const Hand hand : kHands) {
        if (lower_case(trimmed(cell_at(row, hand_column_))) == name_of(hand))
            hands_.push_back(hand);
    }
}

void MotionColumnReader::finish(const Cells& first_row, Sketch& sketch) {
    const auto unlist = [&](std::string_view name) {
        std::erase_if(sketch.meta, [&](const Fact& fact) { return lower_case(fact.name) == name; });
    };
    if (!hands_.empty()) {
        if (hands_.size() != sketch.strokes.size())
            fail("{} must be left or right in every stroke", kHandColumn);
        sketch.hands = std::exchange(hands_, {});
        unlist(kHandColumn);
    }
    if (const std::string_view json = cell_at(first_row, placement_column_);
        !json.empty() && is_placement(json)) {
        read_placement(json, sketch);
        unlist(kPlacementColumn);
    }
    for (std::size_t c = 0; c < values_.size(); ++c) {
        auto strokes = std::exchange(values_[c], {});
        const auto has_number = [](const auto& stroke) {
            return std::ranges::any_of(stroke, is_moderate);
        };
        if (std::ranges::none_of(strokes, has_number)) continue;
        sketch.channels.push_back({channel_columns_[c].name, std::move(strokes)});
        unlist(channel_columns_[c].name);
    }
    if (!sketch.channels.empty()) absorb_channels(sketch);
}

}  // namespace airglyph
