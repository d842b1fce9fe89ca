#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/session/records.h"

namespace airglyph {

/// A trigger counts as pressed above the first value, and until it falls below the second.
inline constexpr float kTriggerPressed = 0.6F;
inline constexpr float kTriggerReleased = 0.4F;

struct HandInput {
    // As of this frame, for display and for controls.
    bool active = false;
    TrackedPose pen;
    TrackedPose aim;
    float select = 0;  ///< The trigger, or a bare hand's click.
    bool confirm = false;
    bool undo = false;
    bool clear = false;
    bool menu = false;

    /// Taken since the last frame, oldest first. They may lag behind the fields above.
    std::vector<Sample> samples;

    bool operator==(const HandInput&) const = default;
};

/// Something that the experimenter does in their window.
struct ExperimenterInput {
    enum class Kind {
        pause,  ///< Or go on.
        redo,
        skip,
        typing,  ///< `text` is the note so far.
        note,    ///< `text` is the whole note; none if it is empty.
    };

    Kind kind = Kind::pause;
    std::string text;

    bool operator==(const ExperimenterInput&) const = default;
};

constexpr auto names_of(ExperimenterInput::Kind) {
    return std::to_array<std::string_view>({"pause", "redo", "skip", "typing", "note"});
}

/// All that the app learns in one frame, from any front end.
struct FrameInput {
    Time time;
    bool focused = false;
    TrackedPose head;
    PerHand<HandInput> hands;
    std::vector<Event> events;  ///< Recentres and profile changes.
    std::vector<ExperimenterInput> desk;
    std::string typed;  ///< On a real keyboard.

    /// Empties the lists for the next frame, keeping their memory.
    void clear_lists() {
        events.clear();
        desk.clear();
        typed.clear();
        for (const Hand hand : kHands) hands[hand].samples.clear();
    }

    bool operator==(const FrameInput&) const = default;
};

void fields(auto& io, Is<HandInput> auto& hand) {
    io.optional("active", hand.active);
    io("pen", hand.pen);
    io("aim", hand.aim);
    io.optional("select", hand.select);
    io.optional("confirm", hand.confirm);
    io.optional("undo", hand.undo);
    io.optional("clear", hand.clear);
    io.optional("menu", hand.menu);
    io.optional("samples", hand.samples);
}

void fields(auto& io, Is<ExperimenterInput> auto& desk) {
    io("kind", desk.kind);
    io.optional("text", desk.text);
}

void fields(auto& io, Is<FrameInput> auto& frame) {
    io("time", frame.time);
    io("focused", frame.focused);
    io("head", frame.head);
    io("left", frame.hands.left);
    io("right", frame.hands.right);
    io.optional("events", frame.events);
    io.optional("desk", frame.desk);
    io.optional("typed", frame.typed);
}

}  // namespace airglyph
