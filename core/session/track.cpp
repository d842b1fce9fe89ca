#include "core/session/track.h"

#include <array>
#include <cmath>

namespace airglyph {
namespace {

// clang-format off
constexpr std::array kColumns{
    "time", "has", "predicted", "gap", "trigger",
    "velocity_x", "velocity_y", "velocity_z",
    "angular_velocity_x", "angular_velocity_y", "angular_velocity_z",
    "pen_flags", "pen_x", "pen_y", "pen_z", "pen_qx", "pen_qy", "pen_qz", "pen_qw",
    "grip_flags", "grip_x", "grip_y", "grip_z", "grip_qx", "grip_qy", "grip_qz", "grip_qw",
    "head_flags", "head_x", "head_y", "head_z", "head_qx", "head_qy", "head_qz", "head_qw"};
// clang-format on

using Row = std::array<std::int64_t, kColumns.size()>;
enum Column : std::size_t { time, has, predicted, gap, trigger };
enum Has : std::int64_t { has_trigger = 1, has_velocity = 2, has_angular_velocity = 4 };

Row to_row(const Sample& sample) {
    Row row{sample.time.time_since_epoch().count(), 0, sample.predicted ? 1 : 0,
            sample.gap ? 1 + static_cast<int>(*sample.gap) : 0};
    auto* next = &row[trigger];
    // Returns whether the numbers are there and make sense; if not, they are left zero.
    const auto put = [&](bool present, std::initializer_list<float> numbers) {
        for (const float number : numbers) present = present && std::abs(number) < 1e6F;
        for (const float number : numbers) *next++ = present ? std::llround(number * 1e6) : 0;
        return present;
    };
    const auto put_vector = [&](const std::optional<glm::vec3>& given) {
        const glm::vec3 v = given.value_or(glm::vec3{0});
        return put(given.has_value(), {v.x, v.y, v.z});
    };
    if (put(sample.trigger.has_value(), {sample.trigger.value_or(0)})) row[has] |= has_trigger;
    if (put_vector(sample.velocity)) row[has] |= has_velocity;
    if (put_vector(sample.angular_velocity)) row[has] |= has_angular_velocity;
    for (const TrackedPose* tracked : {&sample.pen, &sample.grip, &sample.head}) {
        const auto& [p, q] = tracked->pose;
        auto& flags = *next++ = tracked->flags & TrackedPose::kTracked;
        if (!put(tracked->has(TrackedPose::kPositionValid), {p.x, p.y, p.z}))
            flags &= ~TrackedPose::kPositionValid;
        if (!put(tracked->has(TrackedPose::kOrientationValid), {q.x, q.y, q.z, q.w}))
            flags &= ~TrackedPose::kOrientationValid;
    }
    return row;
}

Sample to_sample(const Row& row) {
    Sample sample{.time = Time{Duration{row[time]}}, .predicted = row[predicted] != 0};
    if (row[gap] > 0) sample.gap = static_cast<Gap>(row[gap] - 1);
    const auto* next = &row[trigger];
    const auto number = [&] { return static_cast<float>(static_cast<double>(*next++) / 1e6); };
    const auto vector = [&] { return glm::vec3{number(), number(), number()}; };
    if (const float value = number(); (row[has] & has_trigger) != 0) sample.trigger = value;
    if (const auto value = vector(); (row[has] & has_velocity) != 0) sample.velocity = value;
    if (const auto value = vector(); (row[has] & has_angular_velocity) != 0)
        sample.angular_velocity = value;
    for (TrackedPose* tracked : {&sample.pen, &sample.grip, &sample.head}) {
        tracked->flags = static_cast<unsigned>(*next++ & TrackedPose::kTracked);
        tracked->pose.position = vector();
        const glm::vec3 axis = vector();
        if (const float w = number(); tracked->has(TrackedPose::kOrientationValid))
            tracked->pose.orientation = {w, axis};
    }
    return sample;
}

}  // namespace

Track to_track(std::span<const Sample> samples) {
    std::array<std::vector<std::int64_t>, kColumns.size()> columns;
    Row last{};
    for (const Sample& sample : samples) {
        const Row row = to_row(sample);
        for (std::size_t c = 0; c < row.size(); ++c) columns[c].push_back(row[c] - last[c]);
        last = row;
    }
    Track track;
    for (std::size_t c = 0; c < columns.size(); ++c) {
        while (c != time && !columns[c].empty() && columns[c].back() == 0) columns[c].pop_back();
        if (!columns[c].empty()) track[kColumns[c]] = std::move(columns[c]);
    }
    return track;
}

std::optional<std::vector<Sample>> samples_of(const Track& track) {
    std::array<std::span<const std::int64_t>, kColumns.size()> columns;
    for (std::size_t c = 0; c < columns.size(); ++c) {
        if (const auto found = track.find(kColumns[c]); found != track.end())
            columns[c] = found->second;
    }
    if (columns[time].size() > kLongestTrack) return std::nullopt;
    std::vector<Sample> samples;
    samples.reserve(columns[time].size());
    Row row{};
    for (std::size_t i = 0; i < columns[time].size(); ++i) {
        for (std::size_t c = 0; c < row.size(); ++c) {
            if (i < columns[c].size() && __builtin_add_overflow(row[c], columns[c][i], &row[c]))
                return std::nullopt;
        }
        if (row[time] < -kLongestTime.count() || row[time] > kLongestTime.count() ||
            row[gap] > std::ssize(names_of(Gap{})))
            return std::nullopt;
        samples.push_back(to_sample(row));
    }
    return samples;
}

Sample as_logged(const Sample& sample) {
    return to_sample(to_row(sample));
}

}  // namespace airglyph
