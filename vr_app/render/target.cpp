#include "vr_app/render/target.h"

#include <array>

namespace airglyph {
namespace {

using Usage = vk::ImageUsageFlagBits;

vk::Format depth_format(const Gpu& gpu) {
    // Vulkan promises one of these two.
    const auto features = gpu.physical.getFormatProperties(vk::Format::eD32Sfloat);
    return features.optimalTilingFeatures & vk::FormatFeatureFlagBits::eDepthStencilAttachment
               ? vk::Format::eD32Sfloat
               : vk::Format::eX8D24UnormPack32;
}

vk::raii::RenderPass make_pass(const Gpu& gpu, vk::Format format, vk::ImageLayout final_layout) {
    const auto attachment = [](vk::Format of, vk::SampleCountFlagBits samples, vk::ImageLayout layout) {
        return vk::AttachmentDescription{.format = of,
                                         .samples = samples,
                                         .loadOp = vk::AttachmentLoadOp::eDontCare,
                                         .storeOp = vk::AttachmentStoreOp::eDontCare,
                                         .stencilLoadOp = vk::AttachmentLoadOp::eDontCare,
                                         .stencilStoreOp = vk::AttachmentStoreOp::eDontCare,
                                         .finalLayout = layout};
    };
    const vk::AttachmentReference colour{0, vk::ImageLayout::eColorAttachmentOptimal};
    const vk::AttachmentReference depth{1, vk::ImageLayout::eDepthStencilAttachmentOptimal};
    const vk::AttachmentReference resolved{2, colour.layout};
    const std::array attachments{
        attachment(format, kSamples, colour.layout),  // The backdrop covers it, so no clear.
        attachment(depth_format(gpu), kSamples, depth.layout).setLoadOp(vk::AttachmentLoadOp::eClear),
        attachment(format, vk::SampleCountFlagBits::e1, final_layout)
            .setStoreOp(vk::AttachmentStoreOp::eStore)};
    const vk::SubpassDescription subpass{.colorAttachmentCount = 1,
                                         .pColorAttachments = &colour,
                                         .pResolveAttachments = &resolved,
                                         .pDepthStencilAttachment = &depth};

    using Stage = vk::PipelineStageFlagBits;
    using Access = vk::AccessFlagBits;
    const auto drawing =
        Stage::eEarlyFragmentTests | Stage::eLateFragmentTests | Stage::eColorAttachmentOutput;
    const auto writes = Access::eColorAttachmentWrite | Access::eDepthStencilAttachmentWrite;
    const auto reads = Access::eColorAttachmentRead | Access::eDepthStencilAttachmentRead;
    const std::array dependencies{
        // Frames in flight share the multisampled images.
        vk::SubpassDependency{VK_SUBPASS_EXTERNAL, 0, drawing, drawing, writes, writes | reads},
        // A picture is copied out afterwards.
        vk::SubpassDependency{0, VK_SUBPASS_EXTERNAL, drawing, Stage::eTransfer, writes,
                              Access::eTransferRead}};
    return gpu.device.createRenderPass(vk::RenderPassCreateInfo{}
                                           .setAttachments(attachments)
                                           .setSubpasses(subpass)
                                           .setDependencies(dependencies));
}

}  // namespace

Target::Target(const Gpu& gpu, vk::Format format, vk::Extent2D extent,
               std::span<const vk::Image> images, vk::ImageLayout final_layout)
    : format_{format},
      extent_{extent},
      colour_{gpu, {format, extent, Usage::eColorAttachment | Usage::eTransientAttachment, kSamples}},
      depth_{gpu,
             {depth_format(gpu), extent, Usage::eDepthStencilAttachment | Usage::eTransientAttachment,
              kSamples}},
      pass_{make_pass(gpu, format, final_layout)} {
    for (const vk::Image image : images) {
        views_.push_back(make_view(gpu, image, {format, extent, Usage::eColorAttachment}));
        const std::array attachments{*colour_.view, *depth_.view, *views_.back()};
        framebuffers_.push_back(gpu.device.createFramebuffer(
            vk::FramebufferCreateInfo{
                .renderPass = *pass_, .width = extent.width, .height = extent.height, .layers = 1}
                .setAttachments(attachments)));
    }
}

void Target::begin_pass(const vk::raii::CommandBuffer& commands, std::uint32_t image) const {
    std::array<vk::ClearValue, 2> clears{};
    clears[1].depthStencil.depth = 1;
    const vk::Rect2D area{.extent = extent_};
    commands.beginRenderPass(
        vk::RenderPassBeginInfo{
            .renderPass = *pass_, .framebuffer = *framebuffers_[image], .renderArea = area}
            .setClearValues(clears),
        vk::SubpassContents::eInline);
    commands.setViewport(0, vk::Viewport{.width = static_cast<float>(extent_.width),
                                         .height = static_cast<float>(extent_.height),
                                         .maxDepth = 1});
    commands.setScissor(0, area);
}

}  // namespace airglyph
