#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "vr_app/desktop/window.h"
#include "vr_app/render/renderer.h"

namespace airglyph {

/// Shows scenes in a window without ever waiting for it: when the window is hidden or has no
/// image free, the frame is left out.
class WindowView : Immovable {
public:
    /// Throws Error if the GPU cannot draw to the window.
    WindowView(const Gpu& gpu, const Window& window);
    ~WindowView();

    void show(Renderer& renderer, const Scene& scene, const Pose& viewpoint, float widened = 1);

private:
    void rebuild(glm::uvec2 size);
    [[nodiscard]] std::optional<std::uint32_t> take_free_image();
    void request_image();
    void drain() const noexcept;

    const Gpu& gpu_;
    const Window& window_;
    vk::raii::SurfaceKHR surface_{nullptr};
    vk::raii::SwapchainKHR swapchain_{nullptr};
    std::optional<Target> target_;
    std::vector<vk::raii::Semaphore> drawn_;  // One for each image.
    glm::uvec2 built_for_{0};
    // A fence, unlike a semaphore, cannot hold up the queue that the eyes share.
    vk::raii::Fence image_free_;
    std::optional<std::uint32_t> requested_;
};

}  // namespace airglyph
