#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "vr_app/app/activity.h"
#include "vr_app/input/front_end.h"
#include "vr_app/ui/controls.h"
#include "vr_app/ui/panel_placer.h"

namespace airglyph {

/// How the app speaks to the person at the desk, and to other programs.
struct Reports {
    Notify notify = ignore_message;
    std::function<void(const SavedAttempt&)> saved = [](const SavedAttempt&) {};
};

/// Joins input, capture and one activity. It takes and gives plain data, and knows neither OpenXR
/// nor Vulkan. What it logs depends on its input alone, never on how long its threads take.
class App final : private Capture::Listener, private Host {
public:
    App(const Source& source, LogWriter& log, Activity& activity, Reports reports);

    /// Waits for no other work, and while a stroke goes on, never allocates. The result lasts until
    /// the next call.
    const FrameOutput& step(const FrameInput& input);

    /// Waits for the work on other threads, and shows its results.
    const FrameOutput& settle();

    /// Logs the sketch in progress as interrupted. Call it once, after the last step, whose result
    /// it leaves alone: another thread may still be drawing that.
    void stop();

private:
    void stroke_began() override;
    void stroke_reached(std::size_t stroke, glm::vec3 position) override;
    void stroke_ended(const RecordedStroke& stroke) override;

    [[nodiscard]] const Capture& capture() const override { return capture_; }
    [[nodiscard]] Status status() const override;
    [[nodiscard]] Scene& scene() override { return output_->scene; }
    void place(const SharedPanel& panel, PanelPlace place) override;
    [[nodiscard]] SharedPanel& menu() override { return menu_; }
    void end_attempt(AttemptStatus status) override;
    void warn(std::string text) override { notices_.warn(std::move(text), state_.now); }

    void take_events(const FrameInput& input);
    void take_recentres();
    void take_experimenter_input(const ExperimenterInput& input);
    void update_activity();
    void perform_requests();
    void perform(Action action);
    void drop_ink();
    void show();

    LogWriter& log_;
    Activity& activity_;
    Reports reports_;
    Capture capture_;
    Controls controls_;
    PanelPlacer placer_;
    HealthMeter health_;
    Notices notices_{reports_.notify};

    FrameState state_;
    bool taking_ink_ = false;
    std::vector<Time> recentres_;
    std::vector<Controls::Request> requests_;
    SharedPanel tab_;
    SharedPanel menu_;
    std::unique_ptr<FrameOutput> output_ = std::make_unique<FrameOutput>();
    std::unique_ptr<FrameOutput> last_output_;  // After a stop.
};

}  // namespace airglyph
