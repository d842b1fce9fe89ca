// In the log, each hand has one track, and a stroke is a stretch of it.
#include <algorithm>

#include "core/json/record_reader.h"
#include "core/json/record_writer.h"
#include "core/session/records.h"
#include "core/session/track.h"

namespace airglyph {
namespace {

struct LoggedStroke {
    Hand hand = Hand::right;
    StrokeEnd end = StrokeEnd::released;
    std::size_t first = 0;
    std::size_t count = 0;

    // Version 1 has these instead.
    std::vector<Sample> samples;
    std::vector<Sample> approach;
};

void fields(auto& io, Is<LoggedStroke> auto& stroke) {
    io("hand", stroke.hand);
    io("end", stroke.end);
    io.optional("first", stroke.first);
    io.optional("count", stroke.count);
    io.optional("samples", stroke.samples);
    io.optional("approach", stroke.approach);
}

struct LoggedMotion {
    std::array<std::vector<LoggedStroke>, 3> lists;  // As in kLists.
    PerHand<Track> tracks;
};

constexpr std::array kLists{&Attempt::strokes, &Attempt::undone, &Attempt::stray};

void fields(auto& io, Is<LoggedMotion> auto& motion) {
    io("strokes", motion.lists[0]);
    io.optional("undone", motion.lists[1]);
    io.optional("stray", motion.lists[2]);
    for (const Hand hand : kHands) io.optional(name_of(hand), motion.tracks[hand]);
}

}  // namespace

void motion_fields(RecordWriter& writer, const Attempt& attempt) {
    LoggedMotion motion;
    PerHand<std::multimap<Time, std::pair<const RecordedStroke*, LoggedStroke*>>> in_order;
    for (std::size_t list = 0; list < kLists.size(); ++list) {
        motion.lists[list].reserve((attempt.*kLists[list]).size());
        for (const RecordedStroke& stroke : attempt.*kLists[list]) {
            LoggedStroke& logged = motion.lists[list].emplace_back(
                LoggedStroke{stroke.hand, stroke.end, 0, stroke.samples.size()});
            if (logged.count > 0)
                in_order[stroke.hand].insert({stroke.samples.front().time, {&stroke, &logged}});
        }
    }
    for (const Hand hand : kHands) {
        std::vector<Sample> samples;
        auto hover = attempt.hover[hand].begin();
        for (const auto& [start, stroke] : in_order[hand]) {
            while (hover != attempt.hover[hand].end() && hover->time < start)
                samples.push_back(*hover++);
            stroke.second->first = samples.size();
            std::ranges::copy(stroke.first->samples, std::back_inserter(samples));
        }
        samples.insert(samples.end(), hover, attempt.hover[hand].end());
        motion.tracks[hand] = to_track(samples);
    }
    fields(writer, std::as_const(motion));
}

void motion_fields(RecordReader& reader, Attempt& attempt) {
    auto motion = reader.whole<LoggedMotion>();
    PerHand<std::vector<Sample>> samples;
    PerHand<std::vector<bool>> is_drawn;
    for (const Hand hand : kHands) {
        auto decoded = samples_of(motion.tracks[hand]);
        if (!decoded)
            throw BadRecord{
                fmt::format("the {} track has a wrong value, or more than the limit of {} samples",
                            name_of(hand), kLongestTrack)};
        samples[hand] = std::move(*decoded);
        is_drawn[hand].resize(samples[hand].size());
    }
    for (std::size_t list = 0; list < kLists.size(); ++list) {
        for (auto& [hand, end, first, count, own, approach] : motion.lists[list]) {
            for (std::size_t i = first; i - first < count; ++i) {
                if (i >= samples[hand].size() || is_drawn[hand][i])
                    throw BadRecord{"a stroke is not a stretch of its own in its hand's track"};
                is_drawn[hand][i] = true;
                own.push_back(samples[hand][i]);
            }
            (attempt.*kLists[list]).push_back({hand, end, std::move(own)});
            std::ranges::copy(approach, std::back_inserter(attempt.hover[hand]));
        }
    }
    for (const Hand hand : kHands) {
        std::ranges::stable_sort(attempt.hover[hand], {}, &Sample::time);
        for (std::size_t i = 0; i < samples[hand].size(); ++i) {
            if (!is_drawn[hand][i]) attempt.hover[hand].push_back(samples[hand][i]);
        }
    }
}

}  // namespace airglyph
