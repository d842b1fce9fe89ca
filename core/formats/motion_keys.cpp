#include "core/formats/motion_keys.h"

#include <algorithm>
#include <span>

#include "core/base/text.h"
#include "core/json/record_reader.h"
#include "core/json/record_writer.h"
#include "core/session/attempt_sketch.h"
#include "core/sketch/frames.h"

namespace airglyph {

void fields(auto& io, Is<Transform> auto& transform) {
    io("position", transform.position);
    io.require(is_moderate(glm::length(transform.position)));
    io("orientation", transform.orientation);
    io.require(is_moderate(glm::length(transform.orientation)));
}

void fields(auto& io, Is<Placement> auto& placement) {
    const auto vector = [&](std::string_view key, auto& value) {
        io.optional(key, value);
        io.require(!value || is_moderate(glm::length(*value)));
    };
    io.optional("canvas", placement.canvas);
    vector("heading", placement.heading);
    vector("eyes", placement.eyes);
    vector("velocity", placement.velocity);
    io.optional("time", placement.time);
    io.require(is_moderate(placement.time));
    io.optional("guessed", placement.guessed);
}

namespace {

using Lists = std::vector<std::vector<double>>;

RecordReader parse_object(std::string json) {
    json.reserve(json.size() + LineReader::kPadding);
    return parse_record(json, {});
}

/// Nothing if the JSON is of another form.
template <class Value>
std::optional<Value> parse_as(std::string_view json) try {
    return parse_object(fmt::format(R"({{"value":{}}})", json)).get<Value>("value");
} catch (const BadRecord&) {
    return std::nullopt;
}

HeadPath head_from(const Lists& poses) {
    HeadPath head;
    for (const std::vector<double>& pose : poses) {
        if ((pose.size() != 4 && pose.size() != 8) || pose.size() != poses.front().size() ||
            !std::ranges::all_of(pose, is_moderate))
            fail(
                R"(the points of "head" must all be [x, y, z, t], or all [x, y, z, t, qx, qy, qz, qw])");
        head.points.push_back({pose[0], pose[1], pose[2], pose[3]});
        if (pose.size() == 8) head.orientations.emplace_back(pose[7], pose[4], pose[5], pose[6]);
    }
    sort_by_time(head);
    return head;
}

/// Removes the channels with these names, if it has them all, and returns them in that order.
std::vector<Channel> take_channels(Sketch& sketch, std::span<const std::string_view> names) {
    std::vector<Channel> taken;
    for (const std::string_view name : names) {
        const auto found = std::ranges::find(sketch.channels, name, &Channel::name);
        if (found == sketch.channels.end()) return {};
        taken.push_back(*found);
    }
    std::erase_if(sketch.channels,
                  [&](const Channel& each) { return std::ranges::count(names, each.name) > 0; });
    return taken;
}

bool absorb_hands(std::string_view json, Sketch& sketch) {
    const auto hands = parse_as<std::vector<Hand>>(lower_case(json));
    if (!hands || hands->empty()) return false;
    if (hands->size() != sketch.strokes.size())
        fail(R"("hands" must have one for each stroke, but has {} for {})", hands->size(),
             sketch.strokes.size());
    sketch.hands = *hands;
    return true;
}

bool absorb_channel(const Fact& extra, Sketch& sketch) {
    auto lists = parse_as<Lists>(extra.value);
    if (!lists ||
        !std::ranges::equal(*lists, sketch.strokes, {}, std::ranges::size, std::ranges::size))
        return false;
    sketch.channels.push_back({extra.name, std::move(*lists)});
    return true;
}

}  // namespace

std::vector<Channel> channels_to_write(const Sketch& sketch) {
    const std::size_t count = sketch.head.points.empty()         ? 0
                              : sketch.head.orientations.empty() ? 3
                                                                 : kHeadChannels.size();
    std::vector<Channel> channels;
    for (const std::string_view name : std::span{kHeadChannels}.first(count))
        channels.push_back({std::string{name}, Lists(sketch.strokes.size())});
    for (std::size_t s = 0; count > 0 && s < sketch.strokes.size(); ++s) {
        for (const Point& point : sketch.strokes[s]) {
            const auto [at, turn] = head_at(sketch.head, point.t);
            const std::array values{at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w};
            for (std::size_t c = 0; c < count; ++c) channels[c].strokes[s].push_back(values[c]);
        }
    }
    std::ranges::copy(sketch.channels, std::back_inserter(channels));
    return channels;
}

void absorb_channels(Sketch& sketch) {
    const std::vector<Channel> turns = take_channels(sketch, kOrientationChannels);
    std::vector<Channel> head = take_channels(sketch, kHeadChannels);
    if (head.empty()) head = take_channels(sketch, std::span{kHeadChannels}.first(3));
    if (!turns.empty()) sketch.orientations.resize(sketch.strokes.size());
    Lists poses;
    for (std::size_t s = 0; s < sketch.strokes.size(); ++s) {
        for (std::size_t i = 0; i < sketch.strokes[s].size(); ++i) {
            std::vector<double> pose;
            for (const Channel& channel : head) pose.push_back(channel.strokes[s][i]);
            if (!pose.empty() && std::ranges::all_of(pose, is_moderate)) {
                pose.insert(pose.begin() + 3, sketch.strokes[s][i].t);
                poses.push_back(std::move(pose));
            }
            if (turns.empty()) continue;
            const auto part = [&](std::size_t index) { return turns[index].strokes[s][i]; };
            if (!is_moderate(glm::length(
                    sketch.orientations[s].emplace_back(part(3), part(0), part(1), part(2)))))
                fail("point {} of stroke {} lacks its orientation", i + 1, s + 1);
        }
    }
    if (sketch.head.points.empty()) sketch.head = head_from(poses);
}

void append_placement(std::string& out, const Placement& placement, const HeadPath& head,
                      bool names_frame) {
    RecordWriter writer{out += '{'};
    if (names_frame) writer("frame", placement.frame);
    fields(writer, placement);
    Lists poses;
    for (std::size_t i = 0; i < head.points.size(); ++i) {
        const Point& point = head.points[i];
        auto& pose = poses.emplace_back(std::vector{point.x, point.y, point.z, point.t});
        if (head.orientations.empty()) continue;
        const glm::dquat& turn = head.orientations[i];
        pose.insert(pose.end(), {turn.x, turn.y, turn.z, turn.w});
    }
    writer.optional("head", poses);
    out += '}';
}

void read_placement(std::string_view json, Sketch& sketch) {
    RecordReader reader = parse_object(std::string{json});
    Placement& placement = sketch.placement = {Frame::world};
    reader.optional("frame", placement.frame);
    fields(reader, placement);
    // Elsewhere a canvas would be stale once the points were edited, so it is always fitted anew.
    if (placement.frame != Frame::canvas) placement.canvas.reset();
    Lists poses;
    reader.optional("head", poses);
    sketch.head = head_from(poses);
}

bool is_placement(std::string_view json) try {
    std::ignore = parse_object(std::string{json}).get<Frame>("frame");
    return true;
} catch (const BadRecord&) {
    return false;
}

void absorb_extras(Sketch& sketch) {
    std::erase_if(sketch.extras, [&](const Fact& extra) {
        if (extra.is_text) return false;
        const std::string key = lower_case(extra.name);
        if (key == "hands") return absorb_hands(extra.value, sketch);
        if (key == "placement" && is_placement(extra.value)) {
            read_placement(extra.value, sketch);
            return true;
        }
        return (extra.name == kPressureChannel ||
                std::ranges::count(kHeadChannels, extra.name) > 0) &&
               absorb_channel(extra, sketch);
    });
    if (!sketch.channels.empty()) absorb_channels(sketch);
}

}  // namespace airglyph
