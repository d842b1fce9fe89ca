#pragma once

#include <cstdint>
#include <vector>

#include <glm/mat4x4.hpp>

#include "vr_app/render/target.h"

namespace airglyph {

/// Matches shaders/common.glsl.
struct PushConstants {
    static constexpr vk::ShaderStageFlags kStages =
        vk::ShaderStageFlagBits::eVertex | vk::ShaderStageFlagBits::eFragment;

    glm::mat4 transform;
    glm::vec3 eye;
    float floor_height;
};

/// All the ways that we draw, for targets of one format and sample count.
struct Pipelines {
    Pipelines(const Gpu& gpu, vk::PipelineLayout layout, const Target& target);

    vk::raii::Pipeline backdrop;  ///< Three vertices, no buffers.
    vk::raii::Pipeline capsule;   ///< Binding 0: Capsule instances. Binding 1: CapsuleMesh.
    vk::raii::Pipeline panel;     ///< Binding 0: PanelVertex.
};

/// A unit sphere cut at its equator. The w of each vertex says which end it is moved to.
struct CapsuleMesh {
    CapsuleMesh();

    std::vector<glm::vec4> vertices;
    std::vector<std::uint32_t> indices;
};

}  // namespace airglyph
