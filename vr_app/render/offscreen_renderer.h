#pragma once

#include <memory>
#include <string>

#include <glm/vec2.hpp>

#include "vr_app/scene/camera.h"
#include "vr_app/scene/scene.h"

namespace airglyph {

/// Takes pictures of one Scene with the app's renderer, needing neither window nor headset.
class OffscreenRenderer {
public:
    /// Throws an Error that says what to install if there is no Vulkan.
    explicit OffscreenRenderer(glm::uvec2 size);
    ~OffscreenRenderer();

    [[nodiscard]] Picture take(const Scene& scene, const Pose& viewpoint);

    /// The graphics device, in words.
    [[nodiscard]] std::string device() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace airglyph
