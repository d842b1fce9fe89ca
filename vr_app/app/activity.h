#pragma once

#include <span>

#include "vr_app/app/health.h"
#include "vr_app/app/journal.h"
#include "vr_app/scene/panel.h"
#include "vr_app/scene/picture.h"
#include "vr_app/ui/hints.h"

namespace airglyph {

/// What the app knows that an activity may show.
struct Status {
    bool has_ink;
    const Hints& hints;
    const Notice& notice;
    const Health& health;
};

/// An activity's own panels; any may be null.
struct Board {
    SharedPanel left;
    SharedPanel top;
    SharedPanel desk;
};

struct Situation {
    Time now;
    bool focused = false;
    bool can_save = true;
};

/// What the drawing is for. The App captures sketches; an activity decides what becomes of them
/// and what is shown around them. The defaults suit one that lets people draw as they please.
class Activity {
public:
    Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    /// Called twice a frame, before and after input. Returns whether the board must change.
    virtual bool update(const Situation& /*situation*/) { return false; }

    /// While it does not, nothing is drawn, and a sketch in progress ends as interrupted.
    [[nodiscard]] virtual bool takes_ink() const { return true; }

    /// Whether ink is plain and there are no live panels, so that nothing sways the person drawing.
    /// If not, those take the top and the right.
    [[nodiscard]] virtual bool is_neutral() const { return false; }

    /// Takes an attempt that has ended, however it did.
    virtual void finish(Attempt attempt) = 0;

    virtual void saved(const Receipt& receipt) = 0;

    /// Takes an action that was made while it takes no ink.
    virtual void perform(Action /*action*/) {}

    /// Takes what the experimenter did, after any sketch that this ended.
    virtual void obey(const DeskInput& /*input*/) {}

    [[nodiscard]] virtual Board compose(const Status& status) const = 0;
    [[nodiscard]] virtual std::span<const Picture> pictures() const { return {}; }
    [[nodiscard]] virtual bool is_over() const { return false; }
};

}  // namespace airglyph
