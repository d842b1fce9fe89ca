#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/error.h"
#include "vr_app/app/activity.h"
#include "vr_app/app/analyst.h"
#include "vr_app/app/capture.h"
#include "vr_app/app/controls.h"
#include "vr_app/app/menu.h"
#include "vr_app/app/stage.h"
#include "vr_app/front_end.h"

namespace airglyph {

/// How the app speaks to the person at the desk, and to other programs.
struct Reports {
    Notify notify = ignore_message;
    std::function<void(const Receipt&)> saved = [](const Receipt&) {};
};

/// All behaviour that the front ends share. It takes and gives plain data, and knows neither
/// OpenXR nor Vulkan. What it logs depends on its input alone, never on how long its threads take.
class App final : private Capture::Listener {
public:
    App(const Source& source, Library& library, Journal& journal, Activity& activity,
        Reports reports);

    /// Never waits, and while a stroke goes on, never allocates. The result lasts until the next
    /// call.
    const FrameOutput& step(const FrameInput& input);

    /// Waits for the work on other threads.
    void wait();

    /// Also shows its results.
    const FrameOutput& settle();

    /// Logs the sketch in progress as interrupted. Call it once, after the last step, whose result
    /// it leaves alone: another thread may still be drawing that.
    void stop();

private:
    void stroke_began() override;
    void stroke_reached(glm::vec3 position) override;
    void stroke_ended(const RecordedStroke& stroke) override;

    void take_events(const FrameInput& input);
    void take_recentres();
    void take_desk_input(const DeskInput& input);
    void update_activity();
    void perform(const Controls::Request& request);
    void open_menu();
    void begin_teaching();
    void use_teacher(Action action);
    void follow_open_stroke();
    void end_attempt(AttemptStatus status);
    void keep_strokes(std::size_t count);
    void warn(std::string text);

    void take_results();
    void watch_journal();
    void take_live_view();
    void place_panels();
    void add_pens(const FrameInput& input);

    Device device_;
    Library& library_;
    Journal& journal_;
    Activity& activity_;
    Reports reports_;
    Capture capture_;
    Controls controls_;
    Stage stage_;
    Menu menu_;
    std::optional<Analyst> analyst_;  // Absent in a neutral activity.
    HealthMeter health_;

    Time now_;
    bool focused_ = false;
    bool taking_ink_ = false;
    PerHand<std::string> profiles_;
    std::vector<Time> recentres_;
    std::vector<Controls::Request> requests_;

    std::shared_ptr<const LiveView> live_ = std::make_shared<LiveView>();
    Time next_live_guess_;
    std::optional<Sketch> last_confirmed_;  // While it may still be corrected.
    Tint tint_ = Tint::speed;
    std::size_t tinted_strokes_ = 0;
    Hints hints_;
    Notice warning_;
    Time warning_ends_;
    Notice alarm_;
    Time next_retry_;

    bool has_ink_ = false;
    bool health_is_stale_ = false;
    bool board_is_stale_ = true;
    Board board_;
    SharedPanel tab_;
    std::unique_ptr<FrameOutput> output_ = std::make_unique<FrameOutput>();
    std::unique_ptr<FrameOutput> last_output_;  // After a stop.
};

}  // namespace airglyph
