#include "vr_app/xr/headset.h"

#include <chrono>
#include <optional>
#include <thread>
#include <utility>

#include "vr_app/xr/eyes.h"
#include "vr_app/xr/graphics.h"
#include "vr_app/xr/mirror.h"
#include "vr_app/xr/tracker.h"

namespace airglyph {
namespace {

using std::chrono::steady_clock;

xr::Runtime connect() {
    xr::Runtime runtime;
    runtime.find_headset();
    return runtime;
}

std::unique_ptr<Window> open_mirror_window(const HeadsetOptions& options) try {
    return options.mirror ? std::make_unique<Window>("airglyph mirror", glm::ivec2{960, 540})
                          : nullptr;
} catch (const Error& error) {
    options.notify(fmt::format("no mirror window: {}", error.what()));
    return nullptr;
}

class Headset final : public FrontEnd {
public:
    explicit Headset(HeadsetOptions options) : options_{std::move(options)} {
        if (window_) mirror_.emplace(gpu_, *window_, options_.notify);
        // The space goes into the log's header, so it is chosen before the first frame is read.
        // A headset that is still asleep keeps the best that is listed.
        const auto deadline = steady_clock::now() + 3s;
        for (bool settled = false; !settled && steady_clock::now() < deadline;) {
            settled = begin_frame(unlogged_events_) &&
                      session_.settle_space(xr::to_time(frame_.predictedDisplayTime));
            session_.end_frame(nullptr);
        }
    }

    ~Headset() override {
        try {
            leave();
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a lost session needs no farewell.
        }
    }

    [[nodiscard]] Source source() const override {
        const SamplingSettings grid =
            tracker_.measures() ? options_.sampling : SamplingSettings{0, 0};
        return {.device = Device::headset,
                .runtime = runtime_.name(),
                .runtime_version = runtime_.version(),
                .system = runtime_.headset_name(),
                .space = std::string{session_.space_name()},
                .floor_height = session_.floor_height(),
                .tip_offset = xr::kTipOffset,
                .rate_hz = grid.rate_hz,
                .lag_ms = grid.lag_ms};
    }

    bool read(FrameInput& input) override {
        input.clear_lists();
        const bool has_frame = begin_frame(input.events);
        input.focused = session_.is_focused();
        if (has_frame) {
            tracker_.read(xr::to_time(frame_.predictedDisplayTime),
                          std::exchange(profiles_changed_, false), input);
        }
        if (mirror_) mirror_->read(input.desk);
        head_ = input.head;
        return !session_.is_over();
    }

    void show(const FrameOutput& output) override {
        const bool visible = frame_.shouldRender == XR_TRUE;
        session_.end_frame(
            visible ? eyes_.draw(renderer_, output.scene, xr::to_time(frame_.predictedDisplayTime))
                    : nullptr);
        for (const Hand hand : kHands) {
            if (output.tick[hand]) tracker_.tick(hand);
        }
        if (mirror_) mirror_->show(renderer_, output.scene, head_, behind_);
    }

private:
    /// Follows the session's state, and returns whether a frame with a usable time has begun.
    bool begin_frame(std::vector<Event>& events) {
        const XrTime previous = frame_.predictedDisplayTime;
        frame_ = {};
        const auto changes = session_.poll(events);
        profiles_changed_ |= changes.profiles_changed;
        if (changes.stopping) {
            tracker_.pause();
            session_.end();
        }
        if (!session_.is_running()) {
            std::this_thread::sleep_for(20ms);
            return false;
        }
        const XrFrameState frame = session_.begin_frame();
        if (frame.predictedDisplayTime <= 0) return false;
        frame_ = frame;
        behind_ = frame.predictedDisplayTime - previous > frame.predictedDisplayPeriod * 3 / 2;
        return true;
    }

    void leave() {
        tracker_.pause();
        session_.end_frame(nullptr);
        if (session_.is_running()) session_.request_exit();
        const auto deadline = steady_clock::now() + 2s;
        while (session_.is_running() && steady_clock::now() < deadline) {
            begin_frame(unlogged_events_);
            session_.end_frame(nullptr);
        }
    }

    HeadsetOptions options_;
    xr::Runtime runtime_ = connect();
    std::unique_ptr<Window> window_ = open_mirror_window(options_);
    std::unique_ptr<GpuSetup> setup_ = xr::gpu_setup_for(runtime_, options_.notify);
    Gpu gpu_{*setup_, window_ ? Window::vulkan_extensions() : std::vector<const char*>{}};
    Renderer renderer_{gpu_};
    XrGraphicsBindingVulkanKHR binding_ = xr::graphics_binding(gpu_);
    xr::Session session_{runtime_, &binding_, options_.space};
    xr::Tracker tracker_{runtime_, session_, options_.sampling, options_.notify};
    xr::Eyes eyes_{runtime_, session_, gpu_};
    std::optional<xr::Mirror> mirror_;

    std::vector<Event> unlogged_events_;  // From before the first frame or after the last.
    XrFrameState frame_{};
    TrackedPose head_;
    bool profiles_changed_ = true;
    bool behind_ = false;
};

}  // namespace

std::unique_ptr<FrontEnd> open_headset(const HeadsetOptions& options) {
    return std::make_unique<Headset>(options);
}

}  // namespace airglyph
