#include "vr_app/render/textures.h"

#include <array>
#include <bit>

namespace airglyph {
namespace {

constexpr std::uint32_t kMostLevels = 4;
constexpr auto kColour = vk::ImageAspectFlagBits::eColor;
constexpr auto kType = vk::DescriptorType::eCombinedImageSampler;
constexpr vk::DescriptorSetLayoutBinding kBinding{0, kType, 1, vk::ShaderStageFlagBits::eFragment};

void record_upload(const vk::raii::CommandBuffer& commands, const Buffer& pixels, vk::Image image,
                   const ImageSpec& spec) {
    const glm::ivec2 size{spec.extent.width, spec.extent.height};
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
                .subresourceRange = {kColour, 0, spec.levels, 0, 1}});
    };
    const auto corners = [&](std::uint32_t level) {
        return std::array{vk::Offset3D{}, vk::Offset3D{size.x >> level, size.y >> level, 1}};
    };
    barrier(eUndefined, eGeneral);
    const auto [width, height] = spec.extent;
    commands.copyBufferToImage(pixels.handle(), image, eGeneral,
                               vk::BufferImageCopy{.imageSubresource = {kColour, 0, 0, 1},
                                                   .imageExtent = {width, height, 1}});
    for (std::uint32_t level = 1; level < spec.levels; ++level) {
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

Textures::Textures(const Gpu& gpu)
    : gpu_{gpu},
      sampler_{gpu.device.createSampler({.magFilter = vk::Filter::eLinear,
                                         .minFilter = vk::Filter::eLinear,
                                         .mipmapMode = vk::SamplerMipmapMode::eLinear,
                                         .addressModeU = vk::SamplerAddressMode::eClampToEdge,
                                         .addressModeV = vk::SamplerAddressMode::eClampToEdge,
                                         .maxLod = kMostLevels})},
      layout_{gpu.device.createDescriptorSetLayout({.bindingCount = 1, .pBindings = &kBinding})} {}

void Textures::add(glm::uvec2 size, std::span<const std::byte> pixels) {
    using enum vk::ImageUsageFlagBits;
    using enum vk::ComponentSwizzle;
    const bool is_coverage = pixels.size() == std::size_t{size.x} * size.y;
    const ImageSpec spec{
        .format = is_coverage ? vk::Format::eR8Unorm : vk::Format::eR8G8B8A8Srgb,
        .extent = {size.x, size.y},
        .usage = eSampled | eTransferSrc | eTransferDst,
        .levels = std::min<std::uint32_t>(kMostLevels, std::bit_width(std::min(size.x, size.y))),
        .swizzle =
            is_coverage ? vk::ComponentMapping{eOne, eOne, eOne, eR} : vk::ComponentMapping{}};
    Image image{gpu_, spec};
    Buffer staging;
    staging.upload(gpu_, pixels);
    run_once(gpu_, [&](const vk::raii::CommandBuffer& commands) {
        record_upload(commands, staging, *image.image, spec);
    });

    const vk::DescriptorPoolSize one{kType, 1};
    auto pool = gpu_.device.createDescriptorPool(
        {.flags = vk::DescriptorPoolCreateFlagBits::eFreeDescriptorSet,
         .maxSets = 1,
         .poolSizeCount = 1,
         .pPoolSizes = &one});
    auto set = std::move(gpu_.device.allocateDescriptorSets(
        {.descriptorPool = *pool, .descriptorSetCount = 1, .pSetLayouts = &*layout_})[0]);
    const vk::DescriptorImageInfo info{*sampler_, *image.view,
                                       vk::ImageLayout::eShaderReadOnlyOptimal};
    gpu_.device.updateDescriptorSets(
        vk::WriteDescriptorSet{
            .dstSet = *set, .descriptorCount = 1, .descriptorType = kType, .pImageInfo = &info},
        {});
    textures_.push_back({std::move(image), std::move(pool), std::move(set)});
}

}  // namespace airglyph
