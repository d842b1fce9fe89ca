#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/base/ownership.h"
#include "vr_app/capture/tracking_guard.h"
#include "vr_app/input/frame_input.h"

namespace airglyph {

/// Cuts the hands' samples into the strokes of one attempt. Both can draw at once.
class Capture {
public:
    /// With these, an attempt's log line stays within what LineReader takes.
    static constexpr std::size_t kMostSamples = 200'000;
    static constexpr std::size_t kMostStrokes = 1000;

    /// Of each hand's samples between strokes; past this, the oldest go.
    static constexpr std::size_t kMostHover = 60'000;

    class Listener : public Interface {
    public:
        virtual void stroke_began() = 0;
        virtual void stroke_reached(std::size_t stroke, glm::vec3 position) = 0;
        virtual void stroke_ended(const RecordedStroke& stroke) = 0;
    };

    /// Only a tracked device's samples are `guarded`: a mouse may well rest, or leap.
    Capture(Listener& listener, bool guarded);

    /// Unless `may_begin`, a press that starts with this sample draws nothing.
    void add(Hand hand, Sample sample, bool may_begin);

    /// Forgets where the pens have been before now.
    void forget_hover();

    /// How many of the hand's samples so far could have been drawn with.
    [[nodiscard]] std::size_t good_samples(Hand hand) const { return hands_[hand].good_samples; }

    /// Ends the open strokes, or only one hand's. Drawing again takes a fresh press.
    void interrupt(StrokeEnd cause, std::optional<Hand> only = {});

    /// The world's origin moved at `time`: later samples so far are marked as gaps, and earlier
    /// ones still to come are ignored. Returns whether the attempt has any from the old frame, in
    /// which case it must be taken before drawing goes on.
    bool recentre(Time time);

    /// Takes back the last stroke, if any, and those made together with it. No stroke may be open.
    bool undo();

    /// Hands over the attempt and starts another. No stroke may be open.
    [[nodiscard]] Attempt take(AttemptStatus status, Time time);

    /// The index of the stroke that the hand is drawing.
    [[nodiscard]] std::optional<std::size_t> open_stroke(Hand hand) const {
        return hands_[hand].open;
    }
    [[nodiscard]] bool is_drawing() const { return hands_.left.open || hands_.right.open; }

    /// How many strokes come before the first that is open.
    [[nodiscard]] std::size_t finished_strokes() const;

    [[nodiscard]] std::span<const RecordedStroke> strokes() const { return attempt_.strokes; }
    [[nodiscard]] bool is_blank() const {
        return attempt_.strokes.empty() && attempt_.undone.empty();
    }
    [[nodiscard]] bool is_full() const;

private:
    struct HandState {
        TrackingGuard guard;
        bool armed = false;  // The trigger has been seen released.
        Time last_time;
        std::size_t good_samples = 0;
        std::vector<Sample> hover;
        std::optional<std::size_t> open;
        std::vector<Sample> room;  // Lent to the open stroke, so that it never has to grow.
        Time last_drawn;
    };

    void add_hover(std::vector<Sample>& hover, const Sample& sample) const;
    void begin(Hand hand, const Sample& sample);
    void extend(HandState& state, const Sample& sample);
    void end(HandState& state, StrokeEnd cause);

    Listener& listener_;
    bool guarded_;
    PerHand<HandState> hands_;
    Attempt attempt_;
    std::size_t sample_count_ = 0;
};

/// What to tell someone whose stroke did not come out as they drew it, if it did not.
[[nodiscard]] std::string_view trouble_with(const RecordedStroke& stroke);

}  // namespace airglyph
