#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/session/study.h"
#include "core/sketch/sketch.h"

namespace airglyph {

/// A fresh tag for a session: eight hexadecimal digits.
[[nodiscard]] std::string new_session_tag();

/// The tag of a session that was logged without one, from what its exports say of it too.
[[nodiscard]] std::string implied_session_tag(std::string_view participant,
                                              std::string_view started);

/// Names a session's trials and attempts, as in p07-3f9a2c1b-t004 and draw-3f9a2c1b-a17.
struct SessionName {
    std::string participant;  ///< Empty in free drawing.
    std::string tag;

    [[nodiscard]] std::string text() const;

    /// The step must be a trial or practice.
    [[nodiscard]] std::string trial(const Step& step) const;

    /// For an attempt that is no trial, or is not the one that counts for `step`.
    [[nodiscard]] std::string attempt(std::size_t number, const Step* step = nullptr) const;
};

/// The sketch's id if it is one of ours; other people's need not tell sketches apart.
[[nodiscard]] std::string_view trial_id(const Sketch& sketch);

/// The id of the trial that an attempt with this id was for.
[[nodiscard]] std::string_view without_attempt(std::string_view id);

/// Whether the sketch has the meta fields that every export of a session has had.
[[nodiscard]] bool is_from_session(const Sketch& sketch);

/// Gives a trial that was exported before there were ids the one that its log gives it.
void imply_trial_id(Sketch& sketch);

}  // namespace airglyph
