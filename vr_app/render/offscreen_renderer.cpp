#include "vr_app/render/offscreen_renderer.h"

#include <cstring>

#include "vr_app/render/renderer.h"

namespace airglyph {

struct OffscreenRenderer::Parts {
    static constexpr auto kFormat = vk::Format::eR8G8B8A8Srgb;
    static constexpr auto kLayout = vk::ImageLayout::eTransferSrcOptimal;

    explicit Parts(vk::Extent2D extent)
        : image{gpu,
                {kFormat, extent,
                 vk::ImageUsageFlagBits::eColorAttachment | vk::ImageUsageFlagBits::eTransferSrc}},
          target{gpu, kFormat, extent, {&*image.image, 1}, kLayout, kSamples} {}

    GpuSetup setup;
    Gpu gpu{setup, {}};
    Image image;
    Target target;
    Buffer copy;
    Renderer renderer{gpu};
};

OffscreenRenderer::OffscreenRenderer(glm::uvec2 size)
    : parts_{std::make_unique<Parts>(vk::Extent2D{size.x, size.y})} {}
OffscreenRenderer::~OffscreenRenderer() = default;

Picture OffscreenRenderer::take(const Scene& scene, const Pose& viewpoint) {
    Parts& parts = *parts_;
    const vk::Extent2D extent = parts.target.extent();
    const float aspect = static_cast<float>(extent.width) / static_cast<float>(extent.height);
    const View view{&parts.target, 0, Camera::for_screen(viewpoint, aspect), true};
    parts.renderer.paint_panels(scene);
    parts.renderer.draw(scene, {&view, 1});

    Picture picture{{extent.width, extent.height},
                    std::vector<Colour>(std::size_t{extent.width} * extent.height)};
    const std::size_t bytes = picture.pixels.size() * sizeof(Colour);
    parts.copy.reserve(parts.gpu, bytes);
    run_once(parts.gpu, [&](const vk::raii::CommandBuffer& commands) {
        commands.copyImageToBuffer(
            *parts.image.image, Parts::kLayout, parts.copy.handle(),
            vk::BufferImageCopy{.imageSubresource = {vk::ImageAspectFlagBits::eColor, 0, 0, 1},
                                .imageExtent = {extent.width, extent.height, 1}});
        commands.pipelineBarrier(
            vk::PipelineStageFlagBits::eTransfer, vk::PipelineStageFlagBits::eHost, {},
            vk::MemoryBarrier{.srcAccessMask = vk::AccessFlagBits::eTransferWrite,
                              .dstAccessMask = vk::AccessFlagBits::eHostRead},
            {}, {});
    });
    std::memcpy(picture.pixels.data(), parts.copy.bytes().data(), bytes);
    return picture;
}

std::string OffscreenRenderer::device() const {
    return parts_->gpu.name() +
           (parts_->gpu.is_software() ? ", a software renderer: too slow for a headset" : "");
}

}  // namespace airglyph
