#include "vr_app/desktop/window_view.h"

#include <algorithm>
#include <utility>

#include <GLFW/glfw3.h>

#include "core/base/error.h"

namespace airglyph {
namespace {

vk::PresentModeKHR least_blocking(const std::vector<vk::PresentModeKHR>& modes) {
    for (const auto mode : {vk::PresentModeKHR::eMailbox, vk::PresentModeKHR::eImmediate}) {
        if (std::ranges::find(modes, mode) != modes.end()) return mode;
    }
    return vk::PresentModeKHR::eFifo;
}

}  // namespace

WindowView::WindowView(const Gpu& gpu, const Window& window)
    : gpu_{gpu}, window_{window}, image_free_{gpu.device.createFence({})} {
    VkSurfaceKHR surface = VK_NULL_HANDLE;
    if (gpu.can_present &&
        glfwCreateWindowSurface(*gpu.instance, window.handle(), nullptr, &surface) == VK_SUCCESS) {
        surface_ = vk::raii::SurfaceKHR{gpu.instance, surface};
    }
    if (!*surface_ || gpu.physical.getSurfaceSupportKHR(gpu.queue_family, *surface_) == VK_FALSE)
        fail("Vulkan cannot draw to a window on {}; {}", gpu.name(), kVulkanAdvice);
}

WindowView::~WindowView() {
    drain();
}

void WindowView::drain() const noexcept {
    if (requested_) {
        const VkFence fence = *image_free_;
        gpu_.device.getDispatcher()->vkWaitForFences(*gpu_.device, 1, &fence, VK_TRUE,
                                                     Duration{1s}.count());
    }
    gpu_.finish();
}

/// Happens only when the window is resized.
void WindowView::rebuild(glm::uvec2 size) {
    drain();
    if (std::exchange(requested_, std::nullopt)) gpu_.device.resetFences(*image_free_);
    target_.reset();

    const auto limits = gpu_.physical.getSurfaceCapabilitiesKHR(*surface_);
    const auto formats = gpu_.physical.getSurfaceFormatsKHR(*surface_);
    const auto format = std::ranges::find_if(formats, is_srgb, &vk::SurfaceFormatKHR::format);
    if (format == formats.end()) fail("the window offers no sRGB format");
    const vk::Extent2D extent{
        std::clamp(size.x, limits.minImageExtent.width, limits.maxImageExtent.width),
        std::clamp(size.y, limits.minImageExtent.height, limits.maxImageExtent.height)};
    const std::uint32_t most = limits.maxImageCount > 0 ? limits.maxImageCount : UINT32_MAX;
    swapchain_ = gpu_.device.createSwapchainKHR(
        {.surface = *surface_,
         .minImageCount = std::min(limits.minImageCount + 1, most),
         .imageFormat = format->format,
         .imageColorSpace = format->colorSpace,
         .imageExtent = extent,
         .imageArrayLayers = 1,
         .imageUsage = vk::ImageUsageFlagBits::eColorAttachment,
         .preTransform = limits.currentTransform,
         .presentMode = least_blocking(gpu_.physical.getSurfacePresentModesKHR(*surface_)),
         .clipped = VK_TRUE,
         .oldSwapchain = *swapchain_});

    const auto handles = swapchain_.getImages();
    const std::vector<vk::Image> images{handles.begin(), handles.end()};
    target_.emplace(gpu_, format->format, extent, images, vk::ImageLayout::ePresentSrcKHR,
                    live_samples(gpu_));
    drawn_.clear();
    while (drawn_.size() < images.size()) drawn_.push_back(gpu_.device.createSemaphore({}));
    built_for_ = size;
}

void WindowView::request_image() {
    if (requested_) return;
    const auto [result, image] = swapchain_.acquireNextImage(0, {}, *image_free_);
    if (result == vk::Result::eSuccess || result == vk::Result::eSuboptimalKHR) requested_ = image;
}

std::optional<std::uint32_t> WindowView::take_free_image() {
    request_image();
    if (!requested_ || image_free_.getStatus() != vk::Result::eSuccess) return std::nullopt;
    gpu_.device.resetFences(*image_free_);
    return std::exchange(requested_, std::nullopt);
}

void WindowView::show(Renderer& renderer, const Scene& scene, const Pose& viewpoint,
                      float widened) try {
    const glm::uvec2 size = window_.size();
    if (size.x == 0 || size.y == 0) return;
    if (size != built_for_) rebuild(size);
    const auto image = take_free_image();
    if (!image || !target_) return;

    const View view{&*target_, *image, Camera::for_screen(viewpoint, window_.aspect(), widened),
                    true};
    renderer.draw(scene, {&view, 1}, *drawn_[*image]);
    // A suboptimal swapchain still shows the right picture.
    std::ignore = gpu_.queue.presentKHR(vk::PresentInfoKHR{}
                                            .setWaitSemaphores(*drawn_[*image])
                                            .setSwapchains(*swapchain_)
                                            .setImageIndices(*image));
    request_image();  // So that it is free by the next frame.
} catch (const vk::OutOfDateKHRError&) {
    built_for_ = {};
}

}  // namespace airglyph
