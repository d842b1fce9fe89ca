#include "vr_app/desktop/desktop.h"

#include "vr_app/desktop/window_view.h"
#include "vr_app/input/experimenter_controls.h"
#include "vr_app/input/mouse_hand.h"

namespace airglyph {
namespace {

class Desktop final : public FrontEnd {
public:
    [[nodiscard]] Source source() const override { return {.device = Device::mouse}; }

    bool read(FrameInput& input) override {
        // Waiting here, not on the display, lets each mouse event be timed as it comes.
        constexpr Duration kFrame = from_seconds(1.0 / 90);
        input.clear_lists();
        do {
            window_.poll(fresh_, next_frame_ - Window::now());
        } while (Window::now() < next_frame_);
        next_frame_ = Window::now() + kFrame;
        desk_.take(fresh_, desk_panel_.get(), window_.aspect(), input.desk);
        events_.insert(events_.end(), fresh_.begin(), fresh_.end());
        fresh_.clear();
        // What was done just before closing still counts.
        if (window_.is_closed() && events_.empty()) return false;

        if (window_.size().y > 0) aspect_ = window_.aspect();
        mouse_.read(events_, Window::now(), aspect_, input);
        viewpoint_ = input.head.pose;
        return true;
    }

    void show(const FrameOutput& output) override {
        desk_panel_ = output.scene.desk;
        if (events_.empty()) view_.show(renderer_, output.scene, viewpoint_);  // Input comes first.
    }

private:
    Window window_{"airglyph", {1280, 720}};
    GpuSetup setup_;
    Gpu gpu_{setup_, Window::vulkan_extensions()};
    Renderer renderer_{gpu_};
    WindowView view_{gpu_, window_};
    MouseHand mouse_;
    ExperimenterControls desk_;
    SharedPanel desk_panel_;
    std::vector<WindowEvent> fresh_;
    std::vector<WindowEvent> events_;  // Waiting for the mouse.
    Pose viewpoint_;
    float aspect_ = 1;
    Time next_frame_;
};

}  // namespace

std::unique_ptr<FrontEnd> open_desktop() {
    return std::make_unique<Desktop>();
}

}  // namespace airglyph
