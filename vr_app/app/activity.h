#pragma once

#include <optional>
#include <string>

#include "core/session/log_writer.h"
#include "vr_app/capture/health.h"
#include "vr_app/scene/scene.h"
#include "vr_app/ui/hints.h"
#include "vr_app/ui/notices.h"

namespace airglyph {

/// What the app knows that an activity may show. Only `notice` can change during a stroke.
struct Status {
    bool has_ink;
    const Hints& hints;
    const Notice& notice;
    const Health& health;
};

struct FrameState {
    Time now;
    bool focused = false;
    bool can_save = true;
};

/// What an activity can see of the app, and ask of it.
class Host : public Interface {
public:
    [[nodiscard]] virtual const Capture& capture() const = 0;
    [[nodiscard]] virtual Status status() const = 0;
    [[nodiscard]] virtual Scene& scene() = 0;

    /// Shows a panel, unless it is null, until the next Activity::show().
    virtual void place(const SharedPanel& panel, PanelPlace place) = 0;

    /// The menu's page; null while it is closed, as it is when a stroke begins or an attempt ends.
    [[nodiscard]] virtual SharedPanel& menu() = 0;

    virtual void end_attempt(AttemptStatus status) = 0;
    virtual void warn(std::string text) = 0;
};

/// What the drawing is for. The App captures sketches; an activity decides what becomes of them
/// and what is shown around them. While a stroke goes on, it must not allocate.
class Activity : public Interface {
public:
    /// Called twice a frame, before and after input.
    virtual void update(const FrameState& state) = 0;

    /// While it does not, nothing is drawn, and a sketch in progress ends as interrupted.
    [[nodiscard]] virtual bool takes_ink() const { return true; }

    /// Takes each frame's samples and letters once they are captured, and may add to the props.
    virtual void follow(const FrameInput& /*input*/, Host& /*host*/) {}

    /// Called when a stroke has ended, and when strokes have gone.
    virtual void strokes_changed(const Capture& /*capture*/) {}

    /// Has the first say on every action. Returns whether it has dealt with it.
    virtual bool perform(Action action, Host& host) = 0;

    /// Takes what the experimenter did, after any sketch that this ended.
    virtual void take_experimenter_input(const ExperimenterInput& /*input*/) {}

    /// Takes an attempt that has ended, however it did.
    virtual void finish(Attempt attempt) = 0;
    virtual void saved(const SavedAttempt& attempt) = 0;

    [[nodiscard]] virtual SharedPanel first_menu_page(const Capture& capture) const = 0;

    /// Places its panels, furthest first. Called at least once a frame.
    virtual void show(Host& host) = 0;

    [[nodiscard]] virtual bool is_over() const { return false; }

    /// Waits for its work on other threads.
    virtual void wait() {}

    /// Called once at the end. Returns what it has failed to save, if anything.
    [[nodiscard]] virtual std::optional<std::string> close() { return std::nullopt; }
};

}  // namespace airglyph
