#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "vr_app/scene/panel.h"

struct ImGuiContext;

namespace airglyph {

struct PanelVertex {
    glm::vec2 position;
    glm::vec2 atlas_position;
    Colour colour;
};

struct PanelMesh {
    std::vector<PanelVertex> vertices;
    std::vector<std::uint32_t> indices;  ///< If the panel has a photo, the last six are its.
};

/// Turns panels into triangles with Dear ImGui. Its own Vulkan back end is not used, as that
/// changes its interface between the versions that we build with.
class PanelPainter {
public:
    PanelPainter();

    [[nodiscard]] PanelMesh paint(const Panel& panel) const;

    /// The glyphs' coverage, a byte a pixel.
    [[nodiscard]] std::span<const std::uint8_t> atlas() const { return atlas_; }
    [[nodiscard]] glm::ivec2 atlas_size() const { return atlas_size_; }

private:
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    std::span<const std::uint8_t> atlas_;
    glm::ivec2 atlas_size_{};
};

}  // namespace airglyph
