#include "vr_app/xr/mirror.h"

#include <utility>

namespace airglyph::xr {

Mirror::Mirror(const Gpu& gpu, Window& window, Notify notify)
    : window_{window}, notify_{std::move(notify)} {
    try {
        view_.emplace(gpu, window);
    } catch (const std::exception& error) {
        give_up(error);
    }
}

void Mirror::give_up(const std::exception& error) {
    notify_(fmt::format("no mirror window: {}", error.what()));
    view_.reset();
    window_.hide();
}

void Mirror::read(std::vector<ExperimenterInput>& desk) {
    events_.clear();
    window_.poll(events_);
    controls_.take(events_, desk_panel_.get(), window_.aspect(), desk);
}

void Mirror::show(Renderer& renderer, const Scene& scene, const TrackedPose& head,
                  bool behind) try {
    if (!view_) return;
    desk_panel_ = scene.desk;
    if (window_.is_closed()) fail("it was closed; drawing goes on until Ctrl+C");

    const Time now = Window::now();
    if (now - last_shown_ < (behind ? 400ms : 30ms)) return;
    last_shown_ = now;
    // Without the head's roll, the picture is easier to watch. It looks lower and wider than a
    // screen would, to take in hands that are drawing below the line of sight.
    if (head.valid()) {
        const float pitch = std::asin(glm::clamp(head.pose.forward().y, -1.0F, 1.0F));
        viewpoint_ = {head.pose.position,
                      looking_along(head.pose.heading()) * glm::angleAxis(pitch - 0.14F, kRight)};
    }
    view_->show(renderer, scene, viewpoint_, 1.4F);
} catch (const std::exception& error) {
    give_up(error);
}

}  // namespace airglyph::xr
