#pragma once

#include <array>
#include <vector>

#include "vr_app/render/renderer.h"
#include "vr_app/xr/session.h"

namespace airglyph::xr {

/// The headset's two swapchains.
class Eyes : Immovable {
public:
    Eyes(const Runtime& runtime, const Session& session, const Gpu& gpu);
    ~Eyes();

    /// Draws the scene as it will be seen at `display_time`, and returns the layer to end the
    /// frame with; null if the eyes cannot be located.
    [[nodiscard]] const XrCompositionLayerBaseHeader* draw(Renderer& renderer, const Scene& scene,
                                                           Time display_time);

private:
    struct Eye {
        Owned<XrSwapchain, xrDestroySwapchain> swapchain;
        Target target;
    };

    const Session& session_;
    const Gpu& gpu_;
    std::vector<Eye> eyes_;
    std::array<XrCompositionLayerProjectionView, 2> layer_views_{};
    XrCompositionLayerProjection layer_{};
};

}  // namespace airglyph::xr
