#include <array>
#include <atomic>
#include <thread>

#include <airglyph.h>

#include "core/sketch/pose.h"
#include "tests/support/allocations.h"
#include "tests/support/flat_sketch.h"
#include "tests/support/helpers.h"
#include "tests/support/sketches.h"

namespace airglyph::testing {
namespace {

struct Handle : Immovable {
    Handle() = default;
    ~Handle() { ag_destroy(get); }

    [[nodiscard]] std::string read(const Sketch& sketch) const {
        ag_guess guess{};
        ag_answer answer{};
        const Flat flat{sketch};
        if (ag_recognize(get, &flat.sketch, &guess, 1, &answer) != AG_OK) return ag_last_error();
        return answer.guess_count == 0 ? answer.reason : guess.label;
    }

    ag_recognizer* get = nullptr;
};

TEST_CASE("templates can be added, removed, saved and loaded, in a file or in memory") {
    Handle made;
    REQUIRE(ag_create_empty(nullptr, &made.get) == AG_OK);
    CHECK(made.read(built_in("cup")) == "there are no templates");
    for (const char* label : {"tent", "cup", "fish"}) {
        const Flat flat{built_in(label)};
        REQUIRE(ag_add_template(made.get, label, &flat.sketch) == AG_OK);
    }
    const char* first = nullptr;
    REQUIRE(ag_template_label(made.get, 0, &first) == AG_OK);
    REQUIRE(ag_remove_template(made.get, 0) == AG_OK);
    CHECK(std::string{first} == "tent");
    CHECK(made.read(built_in("tent")) != "tent");

    const TemporaryFolder folder;
    std::size_t size = 0;
    REQUIRE(ag_save(made.get, (folder / "é猫.jsonl").string().c_str()) == AG_OK);
    REQUIRE(ag_save_to_memory(made.get, nullptr, 0, &size) == AG_OK);
    std::string bytes(size, '\0');
    CHECK(ag_save_to_memory(made.get, bytes.data(), size - 1, &size) == AG_INVALID_ARGUMENT);
    REQUIRE(ag_save_to_memory(made.get, bytes.data(), size, &size) == AG_OK);

    Handle from_file;
    Handle from_memory;
    REQUIRE(ag_create_from_file((folder / "é猫.jsonl").string().c_str(), nullptr, &from_file.get) ==
            AG_OK);
    REQUIRE(ag_create_from_memory(bytes.data(), size, nullptr, &from_memory.get) == AG_OK);
    CHECK(from_file.read(built_in("fish")) == "fish");
    CHECK(from_memory.read(built_in("cup")) == "cup");
}

TEST_CASE("failures are statuses with a message, and differ from no match") {
    Handle handle;
    const ag_options unknown{.recognizer = "magic"};
    CHECK(ag_create_empty(&unknown, &handle.get) == AG_BAD_DATA);
    CHECK(ag_create_from_file("/none/t.jsonl", nullptr, &handle.get) == AG_BAD_DATA);
    CHECK_CONTAINS(std::string{ag_last_error()}, "/none/t.jsonl");
    CHECK(ag_create_from_memory("{\"strokes\":[", 12, nullptr, &handle.get) == AG_BAD_DATA);
    CHECK(ag_create_from_memory("", 0, nullptr, &handle.get) == AG_BAD_DATA);
    CHECK(ag_create_built_in(nullptr, nullptr) == AG_INVALID_ARGUMENT);
    CHECK(handle.read(built_in("cup")) == "the recogniser is null");

    REQUIRE(ag_create_built_in(nullptr, &handle.get) == AG_OK);
    const Flat dot{{.strokes = {{{1, 1}}}}};
    CHECK(ag_add_template(handle.get, "dot", &dot.sketch) == AG_BAD_DATA);
    CHECK(ag_remove_template(handle.get, 100'000) == AG_INVALID_ARGUMENT);
    CHECK(handle.read({}) == "the sketch is empty");
}

TEST_CASE("recognising does not allocate once it is warm") {
    for (const std::string& name : recognizer_names()) {
        INFO(name);
        Handle handle;
        const ag_options options{.recognizer = name.c_str()};
        REQUIRE(ag_create_built_in(&options, &handle.get) == AG_OK);
        std::vector<Flat> sketches;
        for (const Sketch& sketch : built_in_sketches()) sketches.emplace_back(sketch);
        const auto allocations_of_a_round = [&] {
            const std::size_t before = allocations();
            std::array<ag_guess, 3> guesses{};
            ag_answer answer{};
            for (const Flat& flat : sketches)
                ag_recognize(handle.get, &flat.sketch, guesses.data(), 3, &answer);
            return allocations() - before;
        };
        allocations_of_a_round();
        CHECK(allocations_of_a_round() == 0);
    }
}

TEST_CASE("several threads can recognise while another changes the templates") {
    Handle handle;
    REQUIRE(ag_create_built_in(nullptr, &handle.get) == AG_OK);
    const std::vector<Sketch> ten = built_in_sketches();
    std::atomic<int> wrong{0};
    {
        std::vector<std::jthread> threads;
        while (threads.size() < 4) {
            threads.emplace_back([&] {
                for (std::size_t i = 0; i < 3000; ++i)
                    wrong += handle.read(ten[i % 10]) == ten[i % 10].label ? 0 : 1;
            });
        }
        const Flat line{{.strokes = {{{0, 0}, {1, 0}}}}};
        for (int change = 0; change < 5; ++change)
            CHECK(ag_add_template(handle.get, "line", &line.sketch) == AG_OK);
    }
    CHECK(wrong == 0);
}

TEST_CASE("a sketch comes to the same canvas from OpenXR's axes and from Unity's") {
    const Pose head{{1, 1.6F, 2}, glm::angleAxis(2.0F, kUp) * glm::angleAxis(-0.4F, kRight)};
    const Sketch chair = built_in("chair");
    for (const double flip : {1.0, -1.0}) {
        Flat flat{mapped(chair, [&](Point p) {
            const glm::vec3 at = head.to_world(glm::vec3{p.x, p.y, -1});
            return Point{at.x, at.y, flip * at.z};
        })};
        const glm::quat q = head.orientation;
        const ag_pose pose{1, 1.6, flip * 2, flip * q.x, flip * q.y, q.z, q.w};
        REQUIRE(ag_to_canvas(&flat.sketch, &pose, flip > 0 ? AG_AXES_OPENXR : AG_AXES_UNITY,
                             flat.points.data()) == AG_OK);
        CHECK(flat.points.back().x - flat.points.front().x == doctest::Approx(0.48).epsilon(1e-4));
        CHECK(flat.points.back().y - flat.points.front().y == doctest::Approx(-1).epsilon(1e-4));
    }
}

TEST_CASE("a motion keeps its hands, wrists and plane, from the world to a file and back") {
    // On a table, half a metre in front of someone in Unity's axes, whose wrist is turned right.
    const std::array<ag_point, 4> points{
        {{0, 1, 0.6, 0}, {0, 1, 0.4, 1}, {-0.1, 1, 0.5, 0}, {0.1, 1, 0.5, 1}}};
    const std::array<std::size_t, 2> sizes{2, 2};
    const std::array hands{AG_HAND_LEFT, AG_HAND_RIGHT};
    const std::vector turns(4, ag_rotation{0, 0.6, 0, 0.8});
    const ag_pose head{.y = 1.6, .qw = 1};
    ag_motion motion{sizeof motion, {points.data(), sizes.data(), 2},
                     hands.data(),  turns.data(),
                     &head,         AG_AXES_UNITY};
    Handle made;
    REQUIRE(ag_create_empty(nullptr, &made.get) == AG_OK);
    REQUIRE(ag_add_motion(made.get, "cross", &motion) == AG_OK);
    std::array<char, 4096> bytes{};
    std::size_t size = 0;
    REQUIRE(ag_save_to_memory(made.get, bytes.data(), bytes.size(), &size) == AG_OK);
    CHECK(std::string{bytes.data()}.find("eyes") == std::string::npos);

    Handle loaded;
    REQUIRE(ag_create_from_memory(bytes.data(), size, nullptr, &loaded.get) == AG_OK);
    ag_motion kept{sizeof kept};
    REQUIRE(ag_template_motion(loaded.get, 0, &kept) == AG_OK);
    CHECK(std::ranges::equal(std::span{kept.hands, 2}, hands));
    CHECK(kept.sketch.points[0].y == doctest::Approx(0.1));
    const auto [x, y, z, qx, qy, qz, qw] = *kept.canvas;
    CHECK(glm::distance(glm::dvec3{x, y, z}, {0, -0.6, -0.5}) < 1e-9);
    const ag_rotation wrist = kept.orientations[3];
    const glm::dquat in_body =
        glm::dquat{qw, qx, qy, qz} * glm::dquat{wrist.w, wrist.x, wrist.y, wrist.z};
    CHECK(in_body.y * in_body.w == doctest::Approx(-0.48));

    ag_guess guess{};
    ag_answer answer{};
    REQUIRE(ag_recognize_motion(loaded.get, &motion, &guess, 1, &answer) == AG_OK);
    CHECK(answer.accepted == 1);
    motion.size = 0;
    CHECK(ag_add_motion(made.get, "cross", &motion) == AG_INVALID_ARGUMENT);
}

TEST_CASE("features come as rows, into a buffer that must be large enough") {
    const std::array<ag_point, 3> points{{{0, 0, 0, 0}, {3, 0, 0, 1}, {3, 4, 0, 2}}};
    std::array<std::array<double, AG_FEATURE_COUNT>, 3> rows{};
    REQUIRE(ag_features(points.data(), 3, nullptr, rows[0].data(), 3) == AG_OK);
    CHECK(std::string{ag_feature_name(3)} == "velocity");
    CHECK(rows[1][3] == 3.5);
    const ag_feature_options more{.resample = 4};
    CHECK(ag_features(points.data(), 3, &more, rows[0].data(), 3) == AG_INVALID_ARGUMENT);
}

}  // namespace
}  // namespace airglyph::testing
