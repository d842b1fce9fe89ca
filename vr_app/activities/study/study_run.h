#pragma once

#include "core/session/progress.h"
#include "vr_app/app/activity.h"

namespace airglyph {

/// Takes one participant through their plan, with plain ink and no guesses, which would sway them.
/// It moves on as soon as a record is handed to the log, so a slow disk holds nobody up; but it
/// counts a trial only once that is saved, and stands still while writing fails. `pictures` has one
/// for each prompt that names one, in order.
[[nodiscard]] std::unique_ptr<Activity> study_run(LogWriter& log, Enrolment enrolment,
                                                  Progress progress,
                                                  std::vector<Picture> pictures = {});

}  // namespace airglyph
