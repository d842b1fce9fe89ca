#include "vr_app/render/memory.h"

#include <bit>

#include "core/base/error.h"

namespace airglyph {
namespace {

vk::raii::DeviceMemory allocate(const Gpu& gpu, const vk::MemoryRequirements& needs,
                                vk::MemoryPropertyFlags wanted) {
    const auto memory = gpu.physical.getMemoryProperties();
    for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
        if ((needs.memoryTypeBits >> type & 1U) != 0 &&
            (memory.memoryTypes[type].propertyFlags & wanted) == wanted) {
            return {gpu.device, {.allocationSize = needs.size, .memoryTypeIndex = type}};
        }
    }
    fail("the Vulkan device has no suitable memory");
}

}  // namespace

bool Buffer::reserve(const Gpu& gpu, std::size_t bytes) {
    if (!bytes_.empty() && bytes <= bytes_.size()) return false;
    const std::size_t size = std::bit_ceil(std::max(bytes, std::size_t{1} << 18U));
    using enum vk::BufferUsageFlagBits;
    buffer_ = gpu.device.createBuffer(
        {.size = size, .usage = eVertexBuffer | eIndexBuffer | eTransferSrc | eTransferDst});
    memory_ = allocate(
        gpu, buffer_.getMemoryRequirements(),
        vk::MemoryPropertyFlagBits::eHostVisible | vk::MemoryPropertyFlagBits::eHostCoherent);
    buffer_.bindMemory(*memory_, 0);
    bytes_ = {static_cast<std::byte*>(memory_.mapMemory(0, size)), size};
    return true;
}

Image::Image(const Gpu& gpu, const ImageSpec& spec) {
    image = gpu.device.createImage({.imageType = vk::ImageType::e2D,
                                    .format = spec.format,
                                    .extent = {spec.extent.width, spec.extent.height, 1},
                                    .mipLevels = spec.levels,
                                    .arrayLayers = 1,
                                    .samples = spec.samples,
                                    .usage = spec.usage});
    memory = allocate(gpu, image.getMemoryRequirements(), vk::MemoryPropertyFlagBits::eDeviceLocal);
    image.bindMemory(*memory, 0);
    view = make_view(gpu, *image, spec);
}

vk::raii::ImageView make_view(const Gpu& gpu, vk::Image image, const ImageSpec& spec) {
    const auto aspect = spec.usage & vk::ImageUsageFlagBits::eDepthStencilAttachment
                            ? vk::ImageAspectFlagBits::eDepth
                            : vk::ImageAspectFlagBits::eColor;
    return gpu.device.createImageView({.image = image,
                                       .viewType = vk::ImageViewType::e2D,
                                       .format = spec.format,
                                       .components = spec.swizzle,
                                       .subresourceRange = {aspect, 0, spec.levels, 0, 1}});
}

void run_once(const Gpu& gpu, const std::function<void(const vk::raii::CommandBuffer&)>& record) {
    const auto pool = gpu.device.createCommandPool({.queueFamilyIndex = gpu.queue_family});
    const auto buffers =
        gpu.device.allocateCommandBuffers({.commandPool = *pool, .commandBufferCount = 1});
    const vk::raii::CommandBuffer& commands = buffers.front();
    commands.begin({.flags = vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
    record(commands);
    commands.end();
    const auto done = gpu.device.createFence({});
    gpu.queue.submit(vk::SubmitInfo{}.setCommandBuffers(*commands), *done);
    await(gpu, done);
}

void await(const Gpu& gpu, const vk::raii::Fence& fence) {
    constexpr std::uint64_t kMinute = 60'000'000'000;
    if (gpu.device.waitForFences(*fence, VK_TRUE, kMinute) != vk::Result::eSuccess)
        fail("the graphics device has stopped responding");
}

}  // namespace airglyph
