#pragma once

#include <functional>

#include "vr_app/app/activity.h"

namespace airglyph {

/// Keeps the templates for good, or throws. It is called off the frame's thread.
using SaveTemplates = std::function<void(std::span<const Sketch* const>)>;

/// Drawing whatever one likes, with live guesses and features, and teaching.
[[nodiscard]] std::unique_ptr<Activity> free_drawing(
    LogWriter& log, TemplateStore& templates, SaveTemplates save = [](auto) {});

}  // namespace airglyph
