#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "vr_app/render/memory.h"

namespace airglyph {

/// Every Vulkan device can do this many.
inline constexpr vk::SampleCountFlagBits kSamples = vk::SampleCountFlagBits::e4;

/// For targets that must keep up with a hand. A software renderer cannot while it multisamples.
[[nodiscard]] vk::SampleCountFlagBits live_samples(const Gpu& gpu);

[[nodiscard]] constexpr bool is_srgb(vk::Format format) {
    return format == vk::Format::eR8G8B8A8Srgb || format == vk::Format::eB8G8R8A8Srgb;
}

/// Images to draw into, with the multisampled colour and depth that they share: an eye's
/// swapchain, a window's, or one picture.
class Target {
public:
    /// `format` must be sRGB. Each image is left in `final_layout`.
    Target(const Gpu& gpu, vk::Format format, vk::Extent2D extent,
           std::span<const vk::Image> images, vk::ImageLayout final_layout,
           vk::SampleCountFlagBits samples);

    void begin_pass(const vk::raii::CommandBuffer& commands, std::uint32_t image) const;

    [[nodiscard]] vk::Format format() const { return format_; }
    [[nodiscard]] vk::SampleCountFlagBits samples() const { return samples_; }
    [[nodiscard]] vk::Extent2D extent() const { return extent_; }
    [[nodiscard]] vk::RenderPass pass() const { return *pass_; }

private:
    vk::Format format_;
    vk::Extent2D extent_;
    vk::SampleCountFlagBits samples_;
    std::optional<Image> colour_;  // Only for multisampling.
    Image depth_;
    vk::raii::RenderPass pass_;
    std::vector<vk::raii::ImageView> views_;
    std::vector<vk::raii::Framebuffer> framebuffers_;
};

}  // namespace airglyph
