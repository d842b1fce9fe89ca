#include "vr_app/render/target.h"

#include <array>
#include <cstdlib>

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

vk::raii::RenderPass make_pass(const Gpu& gpu, vk::Format format, vk::ImageLayout final_layout,
                               vk::SampleCountFlagBits samples) {
    const auto attachment = [](vk::Format of, vk::SampleCountFlagBits count,
                               vk::ImageLayout layout) {
        return vk::AttachmentDescription{.format = of,
                                         .samples = count,
                                         .loadOp = vk::AttachmentLoadOp::eDontCare,
                                         .storeOp = vk::AttachmentStoreOp::eDontCare,
                                         .stencilLoadOp = vk::AttachmentLoadOp::eDontCare,
                                         .stencilStoreOp = vk::AttachmentStoreOp::eDontCare,
                                         .finalLayout = layout};
    };
    const bool resolves = samples != vk::SampleCountFlagBits::e1;
    const vk::AttachmentReference depth{0, vk::ImageLayout::eDepthStencilAttachmentOptimal};
    const vk::AttachmentReference result{1, vk::ImageLayout::eColorAttachmentOptimal};
    const vk::AttachmentReference multisampled{2, result.layout};
    // The backdrop covers all the colour, so only depth is cleared.
    const std::array attachments{attachment(depth_format(gpu), samples, depth.layout)
                                     .setLoadOp(vk::AttachmentLoadOp::eClear),
                                 attachment(format, vk::SampleCountFlagBits::e1, final_layout)
                                     .setStoreOp(vk::AttachmentStoreOp::eStore),
                                 attachment(format, samples, multisampled.layout)};
    const vk::SubpassDescription subpass{.colorAttachmentCount = 1,
                                         .pColorAttachments = resolves ? &multisampled : &result,
                                         .pResolveAttachments = resolves ? &result : nullptr,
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
                                           .setAttachmentCount(resolves ? 3 : 2)
                                           .setSubpasses(subpass)
                                           .setDependencies(dependencies));
}

}  // namespace

vk::SampleCountFlagBits live_samples(const Gpu& gpu) {
    const bool affordable =
        !gpu.is_software() || std::getenv("AIRGLYPH_ALWAYS_MULTISAMPLE") != nullptr;
    return affordable ? kSamples : vk::SampleCountFlagBits::e1;
}

Target::Target(const Gpu& gpu, vk::Format format, vk::Extent2D extent,
               std::span<const vk::Image> images, vk::ImageLayout final_layout,
               vk::SampleCountFlagBits samples)
    : format_{format},
      extent_{extent},
      samples_{samples},
      depth_{gpu,
             {depth_format(gpu), extent,
              Usage::eDepthStencilAttachment | Usage::eTransientAttachment, samples}},
      pass_{make_pass(gpu, format, final_layout, samples)} {
    if (samples != vk::SampleCountFlagBits::e1) {
        colour_.emplace(
            gpu, ImageSpec{format, extent, Usage::eColorAttachment | Usage::eTransientAttachment,
                           samples});
    }
    for (const vk::Image image : images) {
        views_.push_back(make_view(gpu, image, {format, extent, Usage::eColorAttachment}));
        std::vector attachments{*depth_.view, *views_.back()};
        if (colour_) attachments.push_back(*colour_->view);
        framebuffers_.push_back(gpu.device.createFramebuffer(vk::FramebufferCreateInfo{
            .renderPass = *pass_, .width = extent.width, .height = extent.height, .layers = 1}
                                                                 .setAttachments(attachments)));
    }
}

void Target::begin_pass(const vk::raii::CommandBuffer& commands, std::uint32_t image) const {
    vk::ClearValue farthest{};
    farthest.depthStencil.depth = 1;
    const vk::Rect2D area{.extent = extent_};
    commands.beginRenderPass(
        vk::RenderPassBeginInfo{
            .renderPass = *pass_, .framebuffer = *framebuffers_[image], .renderArea = area}
            .setClearValues(farthest),
        vk::SubpassContents::eInline);
    commands.setViewport(0, vk::Viewport{.width = static_cast<float>(extent_.width),
                                         .height = static_cast<float>(extent_.height),
                                         .maxDepth = 1});
    commands.setScissor(0, area);
}

}  // namespace airglyph
