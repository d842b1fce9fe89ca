#pragma once

#include <array>
#include <cmath>
#include <memory>

#include "core/formats/built_in.h"
#include "core/formats/study_file.h"
#include "core/session/live_answers.h"
#include "core/session/plan.h"
#include "vr_app/activities/drawing/free_drawing.h"
#include "vr_app/activities/study/study_run.h"
#include "vr_app/app/app.h"
#include "vr_app/input/simulation.h"
#include "vr_app/render/renderer.h"

namespace airglyph::testing {

/// A headset's frames without the headset: a simulated hand, the app, and the commands for two
/// eyes, which are recorded but never run.
class FrameLoop {
public:
    enum class Kind { draw, study };

    explicit FrameLoop(Kind kind) : activity_{make_activity(kind)} {}

    /// Has the hand begin one stroke that wanders for this long.
    void begin_stroke(double seconds) {
        Sketch sketch{.strokes = {{}}};
        // The curve is as long as the hand goes in the time.
        for (int step = 0; step < 30 * seconds; ++step, angle_ += 0.07)
            sketch.strokes[0].push_back({std::sin(1.37 * angle_), std::sin(1.93 * angle_)});
        hand.draw(sketch);
    }

    /// Plays the hand's script to its end without drawing it.
    void skip() {
        while (hand.read(input)) app.step(input);
        renderer_.paint_panels(app.settle().scene);
    }

    /// Our share of one frame, after `hand.read(input)`.
    const Scene& step() {
        const Scene& scene = app.step(input).scene;
        const View eye{&target_, 0, Camera::for_screen(input.head.pose, 1)};
        renderer_.record(scene, std::array{eye, eye});
        return scene;
    }

    void wait() { activity_->wait(); }

    Simulation hand;
    FrameInput input;

private:
    static constexpr auto kFormat = vk::Format::eR8G8B8A8Srgb;
    static constexpr vk::Extent2D kExtent{64, 64};

    std::unique_ptr<Activity> make_activity(Kind kind) {
        if (kind == Kind::draw) return free_drawing(log_, templates_);
        const Enrolment enrolment = enrol(default_study(), "p1");
        return study_run(log_, enrolment, Progress{enrolment.plan.size()});
    }

    double angle_ = 0;
    GpuSetup setup_;
    Gpu gpu_{setup_, {}};
    Image image_{gpu_, {kFormat, kExtent, vk::ImageUsageFlagBits::eColorAttachment}};
    Target target_{
        gpu_,    kFormat, kExtent, {&*image_.image, 1}, vk::ImageLayout::eColorAttachmentOptimal,
        kSamples};
    Renderer renderer_{gpu_};
    LiveTemplates templates_{built_in_templates()};
    LogWriter log_{ignore_message, templates_};
    std::unique_ptr<Activity> activity_;

public:
    App app{hand.source(), log_, *activity_, {}};
};

}  // namespace airglyph::testing
