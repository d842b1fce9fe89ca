#include "vr_app/render/pipelines.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <string_view>

#include "embedded/backdrop_frag.h"
#include "embedded/backdrop_vert.h"
#include "embedded/capsule_frag.h"
#include "embedded/capsule_vert.h"
#include "embedded/panel_frag.h"
#include "embedded/panel_vert.h"
#include "vr_app/render/panel_painter.h"
#include "vr_app/scene/ink.h"

namespace airglyph {
namespace {

enum class Layer { backdrop, solid, overlay };

struct Recipe {
    std::string_view vertex_shader;
    std::string_view fragment_shader;
    Layer layer;
    std::vector<vk::VertexInputBindingDescription> bindings;
    std::vector<vk::VertexInputAttributeDescription> attributes;
};

vk::raii::ShaderModule load(const Gpu& gpu, std::string_view spirv) {
    return gpu.device.createShaderModule(
        {.codeSize = spirv.size(), .pCode = reinterpret_cast<const std::uint32_t*>(spirv.data())});
}

vk::raii::Pipeline build(const Gpu& gpu, vk::PipelineLayout layout, const Target& target,
                         const Recipe& recipe) {
    const auto vertex = load(gpu, recipe.vertex_shader);
    const auto fragment = load(gpu, recipe.fragment_shader);
    const std::array<vk::PipelineShaderStageCreateInfo, 2> stages{{
        {.stage = vk::ShaderStageFlagBits::eVertex, .module = *vertex, .pName = "main"},
        {.stage = vk::ShaderStageFlagBits::eFragment, .module = *fragment, .pName = "main"},
    }};
    const auto input = vk::PipelineVertexInputStateCreateInfo{}
                           .setVertexBindingDescriptions(recipe.bindings)
                           .setVertexAttributeDescriptions(recipe.attributes);
    const vk::PipelineInputAssemblyStateCreateInfo assembly{
        .topology = vk::PrimitiveTopology::eTriangleList};
    const vk::PipelineViewportStateCreateInfo viewport{.viewportCount = 1, .scissorCount = 1};
    const bool solid = recipe.layer == Layer::solid;
    const vk::PipelineRasterizationStateCreateInfo raster{
        .cullMode = solid ? vk::CullModeFlagBits::eBack : vk::CullModeFlagBits::eNone,
        .lineWidth = 1};
    const vk::PipelineMultisampleStateCreateInfo samples{.rasterizationSamples = target.samples()};
    const vk::PipelineDepthStencilStateCreateInfo depth{
        .depthTestEnable = recipe.layer == Layer::backdrop ? VK_FALSE : VK_TRUE,
        .depthWriteEnable = solid ? VK_TRUE : VK_FALSE,
        .depthCompareOp = vk::CompareOp::eLess};
    using enum vk::ColorComponentFlagBits;
    const vk::PipelineColorBlendAttachmentState blending{
        .blendEnable = recipe.layer == Layer::overlay ? VK_TRUE : VK_FALSE,
        .srcColorBlendFactor = vk::BlendFactor::eSrcAlpha,
        .dstColorBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
        .dstAlphaBlendFactor = vk::BlendFactor::eOne,
        .colorWriteMask = eR | eG | eB | eA};
    const auto blend = vk::PipelineColorBlendStateCreateInfo{}.setAttachments(blending);
    const std::array changing{vk::DynamicState::eViewport, vk::DynamicState::eScissor};
    const auto dynamic = vk::PipelineDynamicStateCreateInfo{}.setDynamicStates(changing);
    return gpu.device.createGraphicsPipeline(nullptr, {.stageCount = stages.size(),
                                                       .pStages = stages.data(),
                                                       .pVertexInputState = &input,
                                                       .pInputAssemblyState = &assembly,
                                                       .pViewportState = &viewport,
                                                       .pRasterizationState = &raster,
                                                       .pMultisampleState = &samples,
                                                       .pDepthStencilState = &depth,
                                                       .pColorBlendState = &blend,
                                                       .pDynamicState = &dynamic,
                                                       .layout = layout,
                                                       .renderPass = target.pass()});
}

constexpr auto kVec2 = vk::Format::eR32G32Sfloat;
constexpr auto kVec4 = vk::Format::eR32G32B32A32Sfloat;
constexpr auto kRgba = vk::Format::eR8G8B8A8Unorm;

Recipe capsule_recipe() {
    return {embedded::capsule_vert(),
            embedded::capsule_frag(),
            Layer::solid,
            {{0, sizeof(Capsule), vk::VertexInputRate::eInstance}, {1, sizeof(glm::vec4)}},
            {{0, 0, kVec4, offsetof(Capsule, from)},
             {1, 0, kVec4, offsetof(Capsule, to)},
             {2, 0, kRgba, offsetof(Capsule, from_colour)},
             {3, 0, kRgba, offsetof(Capsule, to_colour)},
             {4, 1, kVec4, 0}}};
}

Recipe panel_recipe() {
    return {embedded::panel_vert(),
            embedded::panel_frag(),
            Layer::overlay,
            {{0, sizeof(PanelVertex)}},
            {{0, 0, kVec2, offsetof(PanelVertex, position)},
             {1, 0, kVec2, offsetof(PanelVertex, atlas_position)},
             {2, 0, kRgba, offsetof(PanelVertex, colour)}}};
}

}  // namespace

Pipelines::Pipelines(const Gpu& gpu, vk::PipelineLayout layout, const Target& target)
    : backdrop{build(gpu, layout, target,
                     {embedded::backdrop_vert(), embedded::backdrop_frag(), Layer::backdrop})},
      capsule{build(gpu, layout, target, capsule_recipe())},
      panel{build(gpu, layout, target, panel_recipe())} {}

CapsuleMesh::CapsuleMesh() {
    constexpr std::uint32_t kSides = 10;
    constexpr float kEighth = std::numbers::pi_v<float> / 4;
    // Each ring's latitude, and its end.
    constexpr auto kRings = std::to_array<std::array<float, 2>>(
        {{-2 * kEighth, 0}, {-kEighth, 0}, {0, 0}, {0, 1}, {kEighth, 1}, {2 * kEighth, 1}});
    for (std::uint32_t ring = 0; ring < kRings.size(); ++ring) {
        const auto [latitude, end] = kRings[ring];
        for (std::uint32_t side = 0; side < kSides; ++side) {
            const float longitude = 8 * kEighth * static_cast<float>(side) / kSides;
            vertices.emplace_back(std::cos(latitude) * std::cos(longitude),
                                  std::cos(latitude) * std::sin(longitude), std::sin(latitude),
                                  end);
            if (ring == 0) continue;
            const std::uint32_t here = ring * kSides + side;
            const std::uint32_t next = ring * kSides + (side + 1) % kSides;
            // At the poles, one triangle of each pair would have no area.
            if (ring > 1) indices.insert(indices.end(), {here - kSides, next - kSides, next});
            if (ring + 1 < kRings.size())
                indices.insert(indices.end(), {here - kSides, next, here});
        }
    }
}

}  // namespace airglyph
