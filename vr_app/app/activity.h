#pragma once

#include <string>

#include "vr_app/app/analysis.h"
#include "vr_app/app/journal.h"
#include "vr_app/scene/panel.h"
#include "vr_app/ui/hints.h"
#include "vr_app/ui/tint.h"

namespace airglyph {

/// What the app knows that an activity may show.
struct Status {
    const Analysis& analysis;
    Tint tint;
    const Hints& hints;
    const Notice& notice;
};

/// The panels around the drawing space; any may be null.
struct Board {
    SharedPanel left;
    SharedPanel top;
    SharedPanel right;
};

/// What the drawing is for. The App captures sketches; an activity decides what becomes of them
/// and what is shown around them.
class Activity {
public:
    Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    /// Takes an attempt that has ended, however it did.
    virtual void finish(Attempt attempt) = 0;

    virtual void saved(const Receipt& receipt) = 0;

    [[nodiscard]] virtual Board compose(const Status& status) const = 0;
};

}  // namespace airglyph
