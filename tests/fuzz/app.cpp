#include "vr_app/app/app.h"

#include <bit>

#include <fuzzer/FuzzedDataProvider.h>

#include "core/formats/study_file.h"
#include "core/session/attempt_sketch.h"
#include "core/session/live_answers.h"
#include "core/session/plan.h"
#include "tests/fuzz/targets.h"
#include "tests/support/read_log.h"
#include "vr_app/activities/drawing/free_drawing.h"
#include "vr_app/activities/study/study_run.h"
#include "vr_app/input/recording.h"

namespace airglyph::fuzz {
namespace {

/// Input that goes on as it was, but for one change a frame, so that few bytes reach far.
class WildInput final : public FrontEnd {
public:
    explicit WildInput(std::string_view bytes)
        : data_{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()},
          device_{pick(Device{})} {
        for (const Hand hand : kHands) {
            const TrackedPose pose{TrackedPose::kTracked, {{0, 1.5F, 0}}};
            state_.hands[hand] = {.active = true, .pen = pose, .aim = pose};
        }
    }

    [[nodiscard]] Source source() const override { return {.device = device_}; }

    bool read(FrameInput& input) override {
        if (data_.remaining_bytes() == 0) return false;
        state_.clear_lists();
        state_.time += 40ms;
        const Hand hand = pick(Hand{});
        change_hand(state_.hands[hand]);
        if (below(4) == 0) change_rest(hand);
        for (const Hand each : kHands) {
            HandInput& in = state_.hands[each];
            const auto trigger = in.active ? std::optional{in.select} : std::nullopt;
            in.samples.push_back({state_.time - lag_, trigger, in.pen, in.pen, state_.head});
        }
        input = state_;
        return true;
    }

    void show(const FrameOutput& output) override {
        buttons_.clear();
        for (const PlacedPanel& placed : output.scene.panels) {
            for (const Button& button : placed.panel->buttons) {
                buttons_.push_back(placed.pose.to_world(Pose{{0, 0, 0.3F}}));
                buttons_.back().position +=
                    placed.to_world(button.rect.centre()) - placed.pose.position;
            }
        }
    }

private:
    std::size_t below(std::size_t count) { return data_.ConsumeIntegral<std::uint8_t>() % count; }
    float small() { return static_cast<float>(data_.ConsumeIntegral<std::int8_t>()) / 1000; }
    float any() { return std::bit_cast<float>(data_.ConsumeIntegral<std::uint32_t>()); }
    Time any_time() {
        return Time{Duration{
            data_.ConsumeIntegralInRange(-kLongestTime.count() / 2, kLongestTime.count() / 2)}};
    }
    std::string text() { return data_.ConsumeRandomLengthString(8); }

    template <class Enum>
    Enum pick(Enum kind) {
        return static_cast<Enum>(below(names_of(kind).size()));
    }

    TrackedPose wild_pose() {
        return {static_cast<unsigned>(below(16)),
                {{any(), any(), any()}, {any(), any(), any(), any()}}};
    }

    void change_hand(HandInput& hand) {
        const std::array buttons{&hand.confirm, &hand.undo, &hand.clear, &hand.menu, &hand.active};
        const std::size_t choice = below(12);
        if (choice < buttons.size()) {
            *buttons[choice] = !*buttons[choice];
        } else if (choice < 8) {
            hand.select = hand.select == 0 ? 1 : 0;
        } else if (choice == 8 && !buttons_.empty()) {
            hand.aim = {TrackedPose::kTracked, buttons_[below(buttons_.size())]};
        } else {
            hand.pen.pose.position += glm::vec3{small(), small(), small()};
        }
    }

    void change_rest(Hand hand) {
        HandInput& in = state_.hands[hand];
        // clang-format off
        switch (below(12)) {
        case 0: state_.focused = !state_.focused; break;
        case 1: state_.time += static_cast<int>(below(256)) * 100ms; break;
        case 2: state_.time = any_time(); break;
        case 3: lag_ = static_cast<int>(below(256)) * 1ms; break;
        case 4: state_.head = wild_pose(); break;
        case 5: in.pen = wild_pose(); break;
        case 6: in.aim = wild_pose(); break;
        case 7: in.select = any(); break;
        case 8: state_.events.push_back({EventKind::recentre, state_.time - lag_}); break;
        case 9: state_.events.push_back({pick(EventKind{}), any_time(), hand, text()}); break;
        case 10: state_.desk.push_back({pick(ExperimenterInput::Kind{}), text()}); break;
        default: state_.typed = text();
        }
        // clang-format on
    }

    FuzzedDataProvider data_;
    Device device_;
    FrameInput state_{
        .time = Time{1s}, .focused = true, .head = {TrackedPose::kTracked, {{0, 1.6F, 0}}}};
    Duration lag_{};
    std::vector<Pose> buttons_;  // Where to aim from, to hit each.
};

void check_log(const std::string& log) try {
    for (const Attempt& attempt : testing::only<Attempt>(testing::read_log(log))) {
        require(find_flaw(to_sketch(attempt.strokes)) != Flaw::not_finite,
                "all that is drawn can be exported");
    }
} catch (const Error& error) {
    require(false, error.what());
}

}  // namespace

void play(FrontEnd& front_end, const Enrolment* enrolment, const Progress* progress) {
    LiveTemplates templates{{{.label = "tick", .strokes = {{{0, 1}, {1, 0}, {2, 2}}}}}};
    std::string log = to_log_line(SessionHeader{});
    LogWriter writer{[&](std::string_view line) { log += line; }, templates};
    std::unique_ptr<Activity> activity = free_drawing(writer, templates);
    if (enrolment != nullptr) {
        const std::vector pictures(enrolment->study.prompts.size(), Picture{{1, 1}, {Colour{}}});
        activity = study_run(writer, *enrolment, *progress, pictures);
    }
    App app{front_end.source(), writer, *activity, {}};
    for (FrameInput input; front_end.read(input);) front_end.show(app.step(input));
    app.stop();
    check_log(log);
}

void replay_recording(std::string_view bytes) {
    Replay replay{scratch_file("recording", bytes), ignore_message};
    play(replay);
}

void step_app(std::string_view bytes) {
    static const Enrolment enrolment = [] {
        Study study = default_study();
        study.prompts.resize(2);
        study.repetitions = 2;
        study.practice = study.break_every = study.break_seconds = 1;
        study.instructions = "Draw.";
        study.questions = {{.name = "ease", .text = "Easy?"}};
        study.show_answer = true;
        return enrol(study, "p1");
    }();
    const Progress progress{enrolment.plan.size()};
    WildInput input{bytes};
    play(input, bytes.starts_with('s') ? &enrolment : nullptr, &progress);
}

}  // namespace airglyph::fuzz
