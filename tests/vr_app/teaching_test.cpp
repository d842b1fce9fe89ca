#include "core/formats/templates.h"
#include "tests/support/rig.h"

namespace airglyph::testing {
namespace {

Sketch zigzag() {
    return {.strokes = {{{0, 3}, {3, 3}, {0, 0}, {3, 0}}}};
}

void click_through(Rig& rig, std::initializer_list<const char*> buttons) {
    rig.person.press(&HandInput::menu);
    for (const char* button : buttons) rig.click(button);
}

void save(TemplateFile& file, const auto&... sketches) {
    file.save(std::array{&sketches...});
}

std::string read_as(Rig& rig, const Sketch& sketch) {
    rig.person.draw(sketch);
    rig.confirm();
    return rig.attempts().back().answers.at("field").in_words();
}

TEST_CASE("a new class is named on the keyboard in the scene, known at once, and saved") {
    Rig rig;
    rig.person.draw(zigzag());
    rig.play();
    CHECK_CONTAINS(rig.shown(), "no match");
    click_through(rig, {"Teach this sketch", "New class", "z", "x", "Erase", "space", "2", "Done"});

    CHECK(rig.scene().ink.capsules().empty());
    CHECK(rig.stored.back().label == "z 2");
    CHECK(read_as(rig, zigzag()) == "z 2");
    CHECK(rig.attempts().front().status == AttemptStatus::taught);
}

TEST_CASE("a wrong answer is corrected after it was confirmed, and the example removed again") {
    Rig rig;
    CHECK(read_as(rig, zigzag()) == "no match");
    click_through(rig, {"Correct the last", "page"});
    CHECK(read_as(rig, zigzag()) == "page");

    click_through(rig, {"Remove examples", "page", "8", "Remove 1", "Close"});
    CHECK(read_as(rig, zigzag()) == "no match");
    CHECK(rig.stored == built_in_templates());
}

TEST_CASE("a sketch that was taught, or corrected, is exported with its label") {
    Rig rig;
    read_as(rig, built_in("cup"));
    read_as(rig, zigzag());
    click_through(rig, {"Correct the last", "page"});
    rig.person.draw(zigzag());
    click_through(rig, {"Teach this sketch", "tent"});
    read_as(rig, built_in("cat"));

    std::string labels;
    for (const Sketch& sketch : rig.exported(true)) labels += sketch.label + ',';
    CHECK(labels == ",page,tent,,");
}

TEST_CASE("a whole class can be removed") {
    Rig rig;
    click_through(rig, {"Remove examples", "page", "Mark all", "Remove 7", "Close"});
    CHECK(rig.shown().find("page") == std::string::npos);
}

TEST_CASE("teaching a shape under a second name brings a warning") {
    Rig rig;
    rig.person.draw(built_in("tent"));
    click_through(rig, {"Teach this sketch", "chair"});
    CHECK_CONTAINS(rig.shown(), "\"chair\" and \"tent\" are too alike for field");
}

TEST_CASE("both recognisers guess while a stroke is still being drawn") {
    Rig rig;
    const Sketch outline{.strokes = {built_in("tent").strokes.front()}};
    rig.person.draw(outline);
    rig.person.wait(0.2);
    rig.play([](FrameInput& frame) {
        for (Sample& sample : frame.hands.right.samples) {
            if (sample.time > Time{2s}) sample.trigger = 1;
        }
    });
    CHECK(rig.ticks.right == 0);
    CHECK_CONTAINS(rig.shown(), "µs\ntent\n0.");
    CHECK_CONTAINS(rig.shown(), "n-protractor\n");
}

TEST_CASE("saving templates keeps a copy of the old file, and spares one that has changed") {
    const TemporaryFolder folder;
    const Notify silent = ignore_message;
    const auto path = folder / "t.jsonl";
    std::ofstream{path} << "old";
    TemplateFile file{path, true, silent};
    save(file, built_in("cup"));
    save(file, built_in("cup"), built_in("cat"));
    CHECK(read_file(folder / "t.jsonl.bak") == "old");
    CHECK(read_templates(path.string(), silent) == std::vector{built_in("cup"), built_in("cat")});

    std::ofstream{path} << "another program's";
    fs::last_write_time(path, fs::last_write_time(path) + std::chrono::seconds{5});
    save(file, built_in("tent"));
    CHECK(read_file(path) == "another program's");
    CHECK(read_templates((folder / "t-2.jsonl").string(), silent).size() == 1);
}

TEST_CASE("the ten are known at any heading: tilted, on a table, or curved round the shoulder") {
    std::mt19937 random{11};
    std::uniform_real_distribution<float> any{-1, 1};
    const std::vector<Sketch> ten = built_in_sketches();
    int right = 0;
    for (int trial = 0; trial < 40; ++trial) {
        const Pose head{{any(random), 1.5F, any(random)}, glm::angleAxis(3.14F * any(random), kUp)};
        const float axis = 3.14F * any(random);
        const std::array<glm::quat, 3> tilts{
            glm::angleAxis(glm::radians(60.0F) * any(random),
                           glm::vec3{std::cos(axis), std::sin(axis), 0}),
            glm::angleAxis(glm::radians(any(random) < 0 ? 60.0F : -60.0F),
                           trial % 8 < 4 ? kUp : kRight),
            glm::angleAxis(glm::radians(-90 + 10 * any(random)), kRight)};
        const auto place = [&](glm::vec3 point) {
            const glm::vec3 flat = 0.4F * point;
            if (trial % 4 < 3)
                return head.to_world(tilts.at(trial % 4) * flat +
                                     glm::vec3{0.05F, trial % 4 == 2 ? -0.55F : -0.2F, -0.5F});
            return head.to_world(glm::vec3{0.2F, -0.25F, 0} +
                                 0.55F * glm::normalize(flat + glm::vec3{-0.1F, 0, -0.55F}));
        };
        Rig rig{{.head = head, .wobble = 0.005F, .seed = static_cast<std::uint32_t>(trial)}};
        for (const Sketch& sketch : ten) {
            rig.person.draw(sketch, place);
            rig.confirm();
        }
        auto meant = ten.begin();
        for (const Attempt& attempt : rig.attempts()) {
            if (attempt.answers.at("field").in_words() == (meant++)->label) ++right;
        }
    }
    MESSAGE(right, " of 400");
    CHECK(right >= 396);
}

}  // namespace
}  // namespace airglyph::testing
