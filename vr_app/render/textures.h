#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "vr_app/render/memory.h"

namespace airglyph {

/// What panels are painted with. Each has mipmaps, so that distant detail does not sparkle.
class Textures {
public:
    explicit Textures(const Gpu& gpu);

    /// Takes one byte of coverage a pixel, or four of sRGB colour. It waits for the GPU.
    void add(glm::uvec2 size, std::span<const std::byte> pixels);

    [[nodiscard]] std::size_t count() const { return textures_.size(); }
    [[nodiscard]] vk::DescriptorSetLayout layout() const { return *layout_; }
    [[nodiscard]] vk::DescriptorSet descriptor(std::size_t index) const {
        return *textures_[index].set;
    }

private:
    struct Texture {
        Image image;
        vk::raii::DescriptorPool pool;
        vk::raii::DescriptorSet set;
    };

    const Gpu& gpu_;
    vk::raii::Sampler sampler_;
    vk::raii::DescriptorSetLayout layout_;
    std::vector<Texture> textures_;
};

}  // namespace airglyph
