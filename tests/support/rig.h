#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "core/formats/session_sketches.h"
#include "core/session/attempt_sketch.h"
#include "core/session/live_answers.h"
#include "tests/support/helpers.h"
#include "tests/support/read_log.h"
#include "vr_app/activities/drawing/free_drawing.h"
#include "vr_app/app/app.h"
#include "vr_app/input/simulation.h"

namespace airglyph::testing {

inline std::string texts_of(const Panel& panel) {
    std::string texts;
    for (const auto& mark : panel.marks) {
        if (const auto* text = std::get_if<Text>(&mark)) texts += text->text + '\n';
    }
    return texts;
}

/// The whole app, driven by a simulated person and logging to memory.
struct Rig {
    using Tamper = std::function<void(FrameInput&)>;
    using MakeActivity = std::function<std::unique_ptr<Activity>(LogWriter&)>;

    /// The activity is free drawing, unless it is given.
    explicit Rig(const SimulatedPerson& who = {}, const MakeActivity& make = {})
        : person{who}, activity{make ? make(writer) : teachable_drawing()} {}

    std::unique_ptr<Activity> teachable_drawing() {
        return free_drawing(writer, templates, [this](auto all) {
            before_save();
            stored.clear();
            for (const Sketch* sketch : all) stored.push_back(*sketch);
        });
    }

    /// Plays what is left of the person's script, letting `tamper` change each frame.
    void play(const Tamper& tamper = [](FrameInput&) {}) {
        while (person.read(input)) {
            tamper(input);
            const FrameOutput& output = app.step(input);
            for (const Hand hand : kHands) ticks[hand] += output.tick[hand] ? 1 : 0;
        }
    }

    /// Plays on, tampering only between two times, in seconds from now.
    void play_between(double from, double to, const Tamper& tamper) {
        const Time start = std::max(input.time, Time{1s});
        play([&](FrameInput& frame) {
            const double seconds = to_seconds(frame.time - start);
            if (seconds >= from && seconds < to) tamper(frame);
        });
    }

    void confirm() {
        person.press(&HandInput::confirm);
        play();
    }

    const Scene& scene() { return app.settle().scene; }

    /// Every text on show, a line each.
    std::string shown() {
        std::string texts;
        for (const PlacedPanel& placed : scene().panels) texts += texts_of(*placed.panel);
        return texts;
    }

    /// Where the button with this text is.
    glm::vec3 find_button(std::string_view wanted) {
        for (const PlacedPanel& placed : scene().panels) {
            for (const auto& mark : placed.panel->marks) {
                const auto* text = std::get_if<Text>(&mark);
                if (text == nullptr || text->text != wanted) continue;
                for (const Button& button : placed.panel->buttons) {
                    if (button.rect.contains(text->rect.centre()))
                        return placed.to_world(button.rect.centre());
                }
            }
        }
        fail("no button says \"{}\" among:\n{}", wanted, shown());
    }

    void click(std::string_view button) {
        play();
        person.point_at(find_button(button));
        person.set_trigger(1);
        person.set_trigger(0);
        play();
    }

    void open_menu_by_pointing() {
        play();
        person.point_at(find_button("Point here for menu"));
        person.wait(1);
        play();
    }

    std::vector<Record> records() {
        app.settle();
        return read_log(log);
    }

    /// With their answers.
    std::vector<Attempt> attempts() {
        std::vector<Attempt> all = only<Attempt>(records());
        for (const AttemptAnswers& each : only<AttemptAnswers>(records()))
            all.at(each.attempt - 1).answers = each.answers;
        return all;
    }

    std::vector<Sketch> exported(bool all = false) {
        app.settle();
        std::istringstream text{log};
        LineReader lines{text, "log"};
        REQUIRE(lines.next());
        std::vector<Sketch> sketches;
        const ReadOptions options{.all_attempts = all};
        SessionSketches reader{options, [&](Sketch& s, const Place&) { sketches.push_back(s); },
                               [](auto&, auto&) {}};
        reader.read(lines);
        reader.finish();
        return sketches;
    }

    Simulation person;
    FrameInput input;
    PerHand<int> ticks;
    std::string messages;
    std::string log = to_log_line(SessionHeader{.session = "00000001"});
    std::function<void()> before_write = [] {};  ///< Runs on the log's thread.
    std::function<void()> before_save = [] {};   ///< Runs on the thread that saves templates.
    std::vector<Sketch> stored;
    LiveTemplates templates{built_in_templates()};
    LogWriter writer{[this](std::string_view line) {
                         before_write();
                         log += line;
                     },
                     templates,
                     {.tag = "00000001"}};
    std::unique_ptr<Activity> activity;
    App app{person.source(), writer, *activity, {.notify = [this](std::string_view text) {
                (messages += text) += '\n';
            }}};
};

inline std::string answer_to(const Attempt& attempt) {
    const AnswerRecord& answer = attempt.answers.at("field");
    return answer.label.value_or(answer.reason);
}

/// The longest step between two drawn points of one stroke, in metres.
inline double longest_step(const Attempt& attempt) {
    double longest = 0;
    for (const Stroke& stroke : to_sketch(attempt.strokes).strokes) {
        for (std::size_t i = 1; i < stroke.size(); ++i) {
            longest =
                std::max(longest, glm::distance(stroke[i - 1].position(), stroke[i].position()));
        }
    }
    return longest;
}

}  // namespace airglyph::testing
