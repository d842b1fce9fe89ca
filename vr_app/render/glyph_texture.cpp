#include "vr_app/render/glyph_texture.h"

#include <array>

namespace airglyph {
namespace {

constexpr std::uint32_t kLevels = 4;
constexpr auto kColour = vk::ImageAspectFlagBits::eColor;

ImageSpec spec_of(glm::uvec2 size) {
    using enum vk::ImageUsageFlagBits;
    return {.format = vk::Format::eR8Unorm,
            .extent = {size.x, size.y},
            .usage = eSampled | eTransferSrc | eTransferDst,
            .levels = kLevels};
}

void record_upload(const vk::raii::CommandBuffer& commands, const Buffer& pixels, vk::Image image,
                   glm::ivec2 size) {
    using enum vk::ImageLayout;
    const auto barrier = [&](vk::ImageLayout from, vk::ImageLayout to) {
        const auto all = vk::PipelineStageFlagBits::eAllCommands;
        commands.pipelineBarrier(
            all, all, {}, {}, {},
            vk::ImageMemoryBarrier{
                .srcAccessMask = vk::AccessFlagBits::eMemoryWrite,
                .dstAccessMask = vk::AccessFlagBits::eMemoryRead | vk::AccessFlagBits::eMemoryWrite,
                .oldLayout = from,
                .newLayout = to,
                .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                .image = image,
                .subresourceRange = {kColour, 0, kLevels, 0, 1}});
    };
    const auto corners = [&](std::uint32_t level) {
        return std::array{vk::Offset3D{}, vk::Offset3D{size.x >> level, size.y >> level, 1}};
    };
    barrier(eUndefined, eGeneral);
    const auto [width, height] = spec_of(size).extent;
    commands.copyBufferToImage(pixels.handle(), image, eGeneral,
                               vk::BufferImageCopy{.imageSubresource = {kColour, 0, 0, 1},
                                                   .imageExtent = {width, height, 1}});
    for (std::uint32_t level = 1; level < kLevels; ++level) {
        barrier(eGeneral, eGeneral);
        commands.blitImage(image, eGeneral, image, eGeneral,
                           vk::ImageBlit{{kColour, level - 1, 0, 1},
                                         corners(level - 1),
                                         {kColour, level, 0, 1},
                                         corners(level)},
                           vk::Filter::eLinear);
    }
    barrier(eGeneral, eShaderReadOnlyOptimal);
}

}  // namespace

GlyphTexture::GlyphTexture(const Gpu& gpu, const PanelPainter& painter)
    : image_{gpu, spec_of(painter.atlas_size())},
      sampler_{gpu.device.createSampler({.magFilter = vk::Filter::eLinear,
                                         .minFilter = vk::Filter::eLinear,
                                         .mipmapMode = vk::SamplerMipmapMode::eLinear,
                                         .maxLod = kLevels})} {
    Buffer pixels;
    pixels.upload(gpu, painter.atlas());
    run_once(gpu, [&](const vk::raii::CommandBuffer& commands) {
        record_upload(commands, pixels, *image_.image, painter.atlas_size());
    });

    const auto type = vk::DescriptorType::eCombinedImageSampler;
    const vk::DescriptorSetLayoutBinding binding{0, type, 1, vk::ShaderStageFlagBits::eFragment};
    layout_ = gpu.device.createDescriptorSetLayout({.bindingCount = 1, .pBindings = &binding});
    const vk::DescriptorPoolSize one{type, 1};
    pool_ = gpu.device.createDescriptorPool(
        {.flags = vk::DescriptorPoolCreateFlagBits::eFreeDescriptorSet,
         .maxSets = 1,
         .poolSizeCount = 1,
         .pPoolSizes = &one});
    set_ = std::move(gpu.device.allocateDescriptorSets(
        {.descriptorPool = *pool_, .descriptorSetCount = 1, .pSetLayouts = &*layout_})[0]);
    const vk::DescriptorImageInfo info{*sampler_, *image_.view,
                                       vk::ImageLayout::eShaderReadOnlyOptimal};
    gpu.device.updateDescriptorSets(
        vk::WriteDescriptorSet{
            .dstSet = *set_, .descriptorCount = 1, .descriptorType = type, .pImageInfo = &info},
        {});
}

}  // namespace airglyph
