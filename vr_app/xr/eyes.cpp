#include "vr_app/xr/eyes.h"

#include <cmath>

#include "vr_app/xr/graphics.h"

namespace airglyph::xr {
namespace {

vk::Format choose_format(const Session& session) {
    for (const std::int64_t offered :
         XR_LIST(xrEnumerateSwapchainFormats, std::int64_t{}, session.handle())) {
        if (const auto format = static_cast<vk::Format>(offered); is_srgb(format)) return format;
    }
    fail("the OpenXR runtime offers no sRGB format to draw in");
}

std::vector<vk::Image> images_of(XrSwapchain swapchain) {
    std::vector<vk::Image> images;
    for (const XrSwapchainImageVulkanKHR& each : enumerate(
             "xrEnumerateSwapchainImages",
             XrSwapchainImageVulkanKHR{XR_TYPE_SWAPCHAIN_IMAGE_VULKAN_KHR},
             [&](std::uint32_t capacity, std::uint32_t* count, XrSwapchainImageVulkanKHR* items) {
                 return xrEnumerateSwapchainImages(
                     swapchain, capacity, count,
                     reinterpret_cast<XrSwapchainImageBaseHeader*>(items));
             })) {
        images.emplace_back(each.image);
    }
    return images;
}

std::uint32_t acquire(XrSwapchain swapchain) {
    std::uint32_t image = 0;
    const XrSwapchainImageAcquireInfo info{XR_TYPE_SWAPCHAIN_IMAGE_ACQUIRE_INFO};
    XR_CALL(xrAcquireSwapchainImage, swapchain, &info, &image);
    const XrSwapchainImageWaitInfo wait{.type = XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO,
                                        .timeout = Duration{1s}.count()};
    while (XR_CALL(xrWaitSwapchainImage, swapchain, &wait) == XR_TIMEOUT_EXPIRED) {
    }
    return image;
}

}  // namespace

Eyes::Eyes(const Runtime& runtime, const Session& session, const Gpu& gpu)
    : session_{session}, gpu_{gpu} {
    const vk::Format format = choose_format(session);
    const auto views = XR_LIST(xrEnumerateViewConfigurationViews,
                               XrViewConfigurationView{XR_TYPE_VIEW_CONFIGURATION_VIEW},
                               runtime.instance(), runtime.system(), kStereo);
    if (views.size() != layer_views_.size()) fail("the headset has {} eyes, not two", views.size());

    for (const XrViewConfigurationView& view : views) {
        const XrSwapchainCreateInfo info{.type = XR_TYPE_SWAPCHAIN_CREATE_INFO,
                                         .usageFlags = XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT,
                                         .format = static_cast<std::int64_t>(format),
                                         .sampleCount = 1,  // We resolve our own samples.
                                         .width = view.recommendedImageRectWidth,
                                         .height = view.recommendedImageRectHeight,
                                         .faceCount = 1,
                                         .arraySize = 1,
                                         .mipCount = 1};
        Owned<XrSwapchain, xrDestroySwapchain> swapchain;
        XR_CALL(xrCreateSwapchain, session.handle(), &info, swapchain.put());
        Target target{gpu,
                      format,
                      {info.width, info.height},
                      images_of(*swapchain),
                      vk::ImageLayout::eColorAttachmentOptimal,
                      live_samples(gpu)};
        eyes_.push_back({std::move(swapchain), std::move(target)});
    }
}

Eyes::~Eyes() {
    gpu_.finish();
}

const XrCompositionLayerBaseHeader* Eyes::draw(Renderer& renderer, const Scene& scene,
                                               Time display_time) {
    const XrViewLocateInfo info{.type = XR_TYPE_VIEW_LOCATE_INFO,
                                .viewConfigurationType = kStereo,
                                .displayTime = to_xr(display_time),
                                .space = session_.world()};
    XrViewState state{XR_TYPE_VIEW_STATE};
    std::array<XrView, 2> located{{{XR_TYPE_VIEW}, {XR_TYPE_VIEW}}};
    std::uint32_t count = 0;
    constexpr XrViewStateFlags kValid =
        XR_VIEW_STATE_ORIENTATION_VALID_BIT | XR_VIEW_STATE_POSITION_VALID_BIT;
    // A lost session fails the call that ends the frame too.
    if (XR_FAILED(xrLocateViews(session_.handle(), &info, &state, located.size(), &count,
                                located.data())) ||
        (state.viewStateFlags & kValid) != kValid) {
        return nullptr;
    }

    std::array<View, 2> views{};
    for (std::size_t i = 0; i < views.size(); ++i) {
        const Eye& eye = eyes_[i];
        const XrFovf fov = located[i].fov;
        views[i] = {&eye.target,
                    acquire(*eye.swapchain),
                    {to_pose(located[i].pose), std::tan(fov.angleLeft), std::tan(fov.angleRight),
                     std::tan(fov.angleUp), std::tan(fov.angleDown)}};
        const glm::ivec2 size{eye.target.extent().width, eye.target.extent().height};
        layer_views_[i] = {.type = XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW,
                           .pose = located[i].pose,
                           .fov = fov,
                           .subImage = {*eye.swapchain, {.extent = {size.x, size.y}}}};
    }
    renderer.draw(scene, views);
    for (const Eye& eye : eyes_) {
        const XrSwapchainImageReleaseInfo release{XR_TYPE_SWAPCHAIN_IMAGE_RELEASE_INFO};
        XR_CALL(xrReleaseSwapchainImage, *eye.swapchain, &release);
    }
    layer_ = {.type = XR_TYPE_COMPOSITION_LAYER_PROJECTION,
              .space = session_.world(),
              .viewCount = static_cast<std::uint32_t>(layer_views_.size()),
              .views = layer_views_.data()};
    return reinterpret_cast<const XrCompositionLayerBaseHeader*>(&layer_);
}

}  // namespace airglyph::xr
