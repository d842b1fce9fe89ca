#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "vr_app/render/gpu.h"

namespace airglyph {

/// A buffer that the processor writes directly. The GPU must be done with it first.
class Buffer {
public:
    /// Makes room for `bytes`. Returns true if that took a new buffer, whose contents are lost.
    bool reserve(const Gpu& gpu, std::size_t bytes);

    /// Copies `items` from the one at `first` on; all of them if the buffer had to grow.
    template <class Item>
    void upload(const Gpu& gpu, std::span<const Item> items, std::size_t first = 0) {
        if (reserve(gpu, items.size_bytes())) first = 0;
        std::ranges::copy(std::as_bytes(items.subspan(first)),
                          bytes_.data() + first * sizeof(Item));
    }

    [[nodiscard]] vk::Buffer handle() const { return *buffer_; }
    [[nodiscard]] std::span<std::byte> bytes() const { return bytes_; }

private:
    vk::raii::DeviceMemory memory_{nullptr};
    vk::raii::Buffer buffer_{nullptr};
    std::span<std::byte> bytes_;
};

struct ImageSpec {
    vk::Format format;
    vk::Extent2D extent;
    vk::ImageUsageFlags usage;
    vk::SampleCountFlagBits samples = vk::SampleCountFlagBits::e1;
    std::uint32_t levels = 1;
    vk::ComponentMapping swizzle;
};

struct Image {
    Image(const Gpu& gpu, const ImageSpec& spec);

    vk::raii::DeviceMemory memory{nullptr};
    vk::raii::Image image{nullptr};
    vk::raii::ImageView view{nullptr};
};

[[nodiscard]] vk::raii::ImageView make_view(const Gpu& gpu, vk::Image image, const ImageSpec& spec);

/// Records commands, runs them and waits. For start-up and pictures, never for frames.
void run_once(const Gpu& gpu, const std::function<void(const vk::raii::CommandBuffer&)>& record);

/// Waits for a fence, and throws Error if the GPU seems to have hung.
void await(const Gpu& gpu, const vk::raii::Fence& fence);

}  // namespace airglyph
