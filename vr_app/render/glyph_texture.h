#pragma once

#include "vr_app/render/memory.h"
#include "vr_app/render/panel_painter.h"

namespace airglyph {

/// The painter's atlas on the GPU, with mipmaps so that distant text does not sparkle.
class GlyphTexture {
public:
    GlyphTexture(const Gpu& gpu, const PanelPainter& painter);

    [[nodiscard]] vk::DescriptorSetLayout layout() const { return *layout_; }
    [[nodiscard]] vk::DescriptorSet descriptor() const { return *set_; }

private:
    Image image_;
    vk::raii::Sampler sampler_;
    vk::raii::DescriptorSetLayout layout_{nullptr};
    vk::raii::DescriptorPool pool_{nullptr};
    vk::raii::DescriptorSet set_{nullptr};
};

}  // namespace airglyph
