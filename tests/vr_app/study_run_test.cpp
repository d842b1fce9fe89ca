#include "vr_app/activities/study/study_run.h"

#include <atomic>

#include "core/formats/study_file.h"
#include "core/session/participant_folder.h"
#include "core/session/plan.h"
#include "tests/support/rig.h"

namespace airglyph::testing {
namespace {

Study short_study() {
    Study study = default_study();
    study.prompts.resize(3);
    study.repetitions = 1;
    return study;
}

struct StudyRig : Rig {
    explicit StudyRig(const Study& study = short_study(), const SimulatedPerson& who = {})
        : Rig{who, [&](LogWriter& to) {
                  const Enrolment enrolment = enrol(study, "p1");
                  return study_run(to, enrolment, Progress{enrolment.plan.size()});
              }} {
        log = to_log_line(SessionHeader{
            .started = "today", .enrolment = enrol(study, "p1"), .session = "00000001"});
        play();
    }

    std::string prompt() {
        const std::string texts = shown();
        const std::size_t start = texts.find("Please draw:\n");
        if (start == std::string::npos) return {};
        return texts.substr(start + 13, texts.find('\n', start + 13) - start - 13);
    }

    void draw_prompt() {
        person.draw(built_in(prompt()));
        play();
    }

    void do_trial() {
        draw_prompt();
        confirm();
    }

    void at_desk(ExperimenterInput::Kind kind, const std::string& text = {}) {
        person.wait(0.1);
        bool sent = false;
        play([&](FrameInput& frame) {
            if (!std::exchange(sent, true)) frame.desk = {{kind, text}};
        });
    }

    std::string desk() { return texts_of(*scene().desk); }

    /// One fact of every exported sketch, with spaces between.
    std::string column(std::string_view name, bool all = false) {
        std::string values;
        for (const Sketch& sketch : exported(all)) (values += meta_value(sketch, name)) += ' ';
        return values;
    }
};

Study full_study() {
    Study study = short_study();
    study.instructions = "Welcome";
    study.practice = 1;
    study.break_every = 1;
    study.break_seconds = 3;
    study.conditions = {{"slow", "Take your time"}, {"fast", "Hurry"}};
    study.questions = {{"fatigue", "Tired?"}};
    return study;
}

/// Does whatever the panel asks, with buttons if there are any.
void complete(StudyRig& rig, bool has_buttons) {
    int rating = 2;
    for (int turn = 0; turn < 40 && rig.shown().find("Thank you") == std::string::npos; ++turn) {
        rig.person.wait(1);
        rig.play();
        if (!rig.prompt().empty()) {
            rig.draw_prompt();
            if (!has_buttons) rig.open_menu_by_pointing();
            has_buttons ? rig.confirm() : rig.click("Confirm");
        } else if (rig.shown().find("Tired?") != std::string::npos) {
            rig.click(std::to_string(rating++));
        } else if (rig.shown().find("Continue") != std::string::npos) {
            has_buttons ? rig.confirm() : rig.click("Continue");
        }
    }
}

TEST_CASE("standing, seated, left-handed or without buttons, one hand completes a study") {
    const Pose seated{{0.5F, 1.1F, 0}, glm::angleAxis(2.0F, kUp)};
    for (const bool has_buttons : {true, false}) {
        for (const SimulatedPerson& person :
             {SimulatedPerson{}, SimulatedPerson{seated, Hand::left}}) {
            StudyRig rig{full_study(), person};
            complete(rig, has_buttons);

            CHECK(rig.column("trial") == "1 2 3 4 5 6 ");
            CHECK(rig.column("condition") == "slow slow slow fast fast fast ");
            CHECK(rig.column("rating_fatigue") == "2 2 2 3 3 3 ");
            CHECK(rig.column("practice", true) == "true false false false false false false ");
            for (const Sketch& sketch : rig.exported()) {
                CHECK(sketch.label == std::string{meta_value(sketch, "guess")});
                CHECK(sketch.subject == "p1");
                CHECK(meta_value(sketch, "hand") == name_of(person.hand));
            }
            CHECK_FALSE(rig.app.settle().over);
            rig.person.wait(11);
            rig.play();
            CHECK(rig.app.settle().over);
        }
    }
}

TEST_CASE("the first prompt is there at once, and nothing tells the participant an answer") {
    StudyRig rig;
    CHECK_CONTAINS(rig.shown(), "Sketch 1 of 3");
    const std::string first = rig.prompt();
    rig.draw_prompt();
    for (const Capsule& capsule : rig.scene().ink.capsules())
        CHECK(capsule.to_colour == palette::kInk);
    rig.confirm();
    CHECK(rig.shown().find(first) == std::string::npos);

    Study study = short_study();
    study.show_answer = true;
    StudyRig told{study};
    told.do_trial();
    CHECK_CONTAINS(told.shown(), "Last read as: " + first);
}

TEST_CASE("a trial keeps when it was prompted, and the pen's path between strokes") {
    StudyRig rig;
    rig.do_trial();
    rig.person.wait(2);
    rig.do_trial();

    const std::vector<Attempt> attempts = rig.attempts();
    CHECK(attempts[1].prompted == attempts[0].time);
    CHECK(std::stod(std::string{meta_value(rig.exported()[1], "onset")}) > 2);
    std::vector<Sample> samples = attempts[1].hover.right;
    for (const RecordedStroke& stroke : attempts[1].strokes)
        std::ranges::copy(stroke.samples, std::back_inserter(samples));
    std::ranges::sort(samples, {}, &Sample::time);
    CHECK(abs(samples.front().time - attempts[0].time) < 30ms);
    CHECK(abs(samples.back().time - attempts[1].time) < 30ms);
    for (std::size_t i = 1; i < samples.size(); ++i)
        REQUIRE(samples[i].time - samples[i - 1].time < 9ms);
}

TEST_CASE("a redo keeps the prompt, and the first try is kept but not exported") {
    StudyRig rig;
    const std::string first = rig.prompt();
    rig.draw_prompt();
    SUBCASE("by the participant") {
        rig.person.press(&HandInput::clear);
        rig.play();
    }
    SUBCASE("by the experimenter, while it is being drawn") {
        rig.at_desk(ExperimenterInput::Kind::redo);
    }
    SUBCASE("by the experimenter, after it was confirmed") {
        rig.confirm();
        CHECK_CONTAINS(rig.desk(), "Saved: 1");
        rig.at_desk(ExperimenterInput::Kind::redo);
    }
    CHECK(rig.prompt() == first);
    CHECK_CONTAINS(rig.desk(), "Saved: 0");
    rig.do_trial();
    CHECK(rig.column("trial") == "1 ");
    CHECK(rig.column("status", true) == "redone confirmed ");
}

TEST_CASE("after a lost trial is drawn again, a redo takes back that one") {
    const Enrolment enrolment = enrol(short_study(), "p1");
    Progress progress{enrolment.plan.size()};
    progress.apply(Attempt{.step = 1});
    Rig rig{{}, [&](LogWriter& to) { return study_run(to, enrolment, progress); }};
    rig.person.draw(built_in("tent"));
    rig.confirm();
    CHECK_CONTAINS(rig.shown(), "Sketch 3 of 3");
    rig.input.desk = {{ExperimenterInput::Kind::redo}};
    rig.app.step(rig.input);
    CHECK_CONTAINS(rig.shown(), "Sketch 1 of 3");
}

TEST_CASE("taking the headset off, or a pause, interrupts the attempt and keeps the prompt") {
    StudyRig rig;
    const std::string first = rig.prompt();
    rig.person.set_trigger(1);
    rig.person.move_to({0.3F, 1.3F, -0.5F});
    rig.play();
    SUBCASE("focus") {
        rig.person.wait(1);
        rig.play_between(0, 0.5, [](FrameInput& frame) { frame.focused = false; });
    }
    SUBCASE("pause") {
        rig.at_desk(ExperimenterInput::Kind::pause);
        CHECK_CONTAINS(rig.shown(), "Paused");
        rig.at_desk(ExperimenterInput::Kind::pause);
    }
    rig.person.move_to({0, 1.3F, -0.5F});  // With the trigger still down.
    rig.person.set_trigger(0);
    rig.play();
    CHECK(rig.scene().ink.capsules().empty());
    CHECK(rig.prompt() == first);
    rig.do_trial();
    CHECK(rig.column("status", true) == "interrupted confirmed ");
}

TEST_CASE("the experimenter can skip and add a note, and sees the sample rate") {
    StudyRig rig;
    rig.at_desk(ExperimenterInput::Kind::skip);
    rig.at_desk(ExperimenterInput::Kind::typing, "snee");
    CHECK_CONTAINS(rig.desk(), "snee|");
    rig.at_desk(ExperimenterInput::Kind::note, "sneezed");
    rig.do_trial();

    CHECK(rig.column("trial") == "2 ");
    const Event note = only<Event>(rig.records()).back();
    CHECK(note.text == "sneezed");
    CHECK(note.step == 1);
    CHECK_CONTAINS(rig.desk(), "Head tracked; no left; right 12");
}

TEST_CASE("a break lasts as long as the study says") {
    Study study = short_study();
    study.repetitions = 2;
    study.break_every = 1;
    study.break_seconds = 5;
    StudyRig rig{study};
    for (int trial = 0; trial < 3; ++trial) rig.do_trial();
    rig.person.wait(2);
    rig.confirm();
    CHECK_CONTAINS(rig.shown(), "rest your arm.\n3 s");
    rig.person.wait(3);
    rig.confirm();
    CHECK_CONTAINS(rig.shown(), "Sketch 4 of 6");
}

TEST_CASE("while the disk is full, both people see it, and the study stands still") {
    StudyRig rig;
    rig.do_trial();
    rig.app.settle();
    std::atomic<bool> full{true};
    rig.before_write = [&] {
        if (full) fail("No space left");
    };
    rig.do_trial();
    CHECK_CONTAINS(rig.shown(), "could not be saved");
    CHECK_CONTAINS(rig.desk(), "Saved: 1\nNOT SAVED: No space left");
    rig.person.draw(built_in("cat"));
    rig.confirm();

    full = false;
    rig.person.wait(1.5);
    rig.play();
    rig.app.settle();
    rig.person.wait(0.1);
    rig.play();
    CHECK_CONTAINS(rig.desk(), "Saved: 2");
    CHECK_CONTAINS(rig.shown(), "Sketch 3 of 3");
    CHECK(rig.column("trial", true) == "1 2 ");
}

TEST_CASE("a log cut at every byte of its last record reopens with all before it, and resumes") {
    const Sample sample{.trigger = 1, .pen = {TrackedPose::kTracked, {}}};
    const auto trial = [&](std::size_t step) {
        return to_log_line(Attempt{.step = step, .strokes = {{.samples = {sample}}}});
    };
    const std::string earlier =
        to_log_line(SessionHeader{.enrolment = enrol(short_study(), "p1")}) + trial(0);
    const std::string last = trial(1);
    const TemporaryFolder out;
    const ParticipantFolder folder{out.path(), "p1"};
    const auto path = folder.create_session(1, ignore_message).file.path();

    for (std::size_t size = 0; size <= last.size(); ++size) {
        std::ofstream{path, std::ios::binary} << earlier << last.substr(0, size);
        StudyLog log = folder.reopen_session(1, ignore_message);
        const bool whole = size + 1 >= last.size();
        REQUIRE(log.history.settle().current() == (whole ? 2 : 1));
        if (!whole) log.file.append(last);
        REQUIRE(read_file(path).starts_with(earlier + last.substr(0, size)));
        REQUIRE(folder.read_session(1, ignore_message).settle().current() == 2);
    }
}

}  // namespace
}  // namespace airglyph::testing
