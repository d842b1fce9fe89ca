#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/session/study.h"
#include "vr_app/app/activity.h"

namespace airglyph {

struct PromptCard {
    std::string label;
    const std::vector<Stroke>* strokes = nullptr;
    std::optional<std::size_t> picture;
    glm::vec2 picture_size{1};
    std::string instruction;
    std::string progress;  ///< Such as "Sketch 3 of 100".
    double share_done = 0;
};

[[nodiscard]] SharedPanel prompt_panel(const PromptCard& card, const std::string& last_answer,
                                       const Status& status);

/// With a Continue button if the participant may `go_on`.
[[nodiscard]] SharedPanel message_panel(const std::string& message, bool go_on,
                                        const Notice& notice);

[[nodiscard]] SharedPanel question_panel(const Question& question);

struct ExperimenterCard {
    std::string progress;
    double share_saved = 0;
    bool paused = false;
    std::optional<std::string> note;  ///< While one is being typed.
};

[[nodiscard]] SharedPanel experimenter_panel(const ExperimenterCard& card, const Status& status);

}  // namespace airglyph
