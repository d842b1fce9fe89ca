#include <map>
#include <set>

#include "core/formats/study_file.h"
#include "core/session/plan.h"
#include "tests/support/helpers.h"

namespace airglyph::testing {
namespace {

StudyFile read_study(const std::string& text) {
    const TemporaryFolder folder;
    std::ofstream{folder / "s.toml", std::ios::binary} << text;
    return read_study_file(folder / "s.toml");
}

TEST_CASE("the default study is ten shuffled blocks of the ten, and starts with a prompt") {
    const std::vector<Step> plan = enrol(default_study(), "p07").plan;
    REQUIRE(plan.size() == 100);
    std::map<int, std::set<std::string>> blocks;
    for (std::size_t i = 0; i < plan.size(); ++i) {
        REQUIRE(plan[i].is_trial());
        CHECK(plan[i].drawing()->number == i + 1);
        if (i > 0) CHECK(plan[i].drawing()->label != plan[i - 1].drawing()->label);
        blocks[plan[i].block].insert(plan[i].drawing()->label);
    }
    for (int block = 1; block <= 10; ++block) CHECK(blocks[block].size() == 10);
    CHECK(plan == enrol(default_study(), "p07").plan);
    CHECK(plan != enrol(default_study(), "p08").plan);
}

TEST_CASE("a Williams design balances places and successors") {
    for (std::size_t count = 2; count <= 7; ++count) {
        const std::size_t rows = count % 2 == 0 ? count : 2 * count;
        std::map<std::pair<std::size_t, std::size_t>, std::size_t> places;
        std::map<std::pair<std::size_t, std::size_t>, std::size_t> successors;
        for (std::size_t number = 1; number <= rows; ++number) {
            const auto order = williams_order(count, number);
            for (std::size_t i = 0; i < count; ++i) {
                ++places[{i, order[i]}];
                if (i > 0) ++successors[{order[i - 1], order[i]}];
            }
        }
        CHECK(places.size() == count * count);
        CHECK(successors.size() == count * (count - 1));
        for (const auto& [pair, times] : successors) CHECK(times == rows / count);
    }
}

TEST_CASE("a plan puts practice, instructions, questions and breaks in their places") {
    const Study study = read_study(R"(
        instructions = "Hello"
        repetitions = 2
        practice = 1
        break_every = 2
        questions_every = 2
        prompts.words = ["a", "b"]
        conditions = [{name = "slow", instruction = "Slowly"}, {name = "fast"}]
        questions = [{name = "tired", text = "Tired?"}])")
                            .study;
    const auto outline = [&](const std::string& id) {
        std::string kinds;
        for (const Step& step : enrol(study, id).plan)
            kinds += step.is_trial() ? step.condition.front() : kind_of(step.what).front();
        return kinds;
    };
    CHECK(outline("p1") == "mpmmssssqbffffq");
    CHECK(outline("lab7-p02b") == "mpmffffqbmssssq");
    CHECK_CONTAINS(error_of([&] { return enrol(study, "pilot"); }), "has none");
    CHECK(outline("p01-s2") == outline("p1"));
    CHECK(outline("p02-s2") == outline("p2"));
    CHECK_CONTAINS(error_of([&] { return enrol(study, "2027-07"); }), "has several");
    CHECK(condition_order(enrol(study, "pilot", 2).plan) == "fast, slow");
}

TEST_CASE("IDs that differ only in letter case, zeros and punctuation are one person's") {
    for (const char* id : {"P07", "p7", "p-007", "P_7"}) CHECK(is_same_person("p07", id));
    for (const char* id : {"p70", "p07b", "q07", "p0-7"}) CHECK_FALSE(is_same_person("p07", id));
}

TEST_CASE("an ID cannot lead out of its folder") {
    for (const char* id : {"", ".", "..", "../x", "/x", "a/b", "a\\b", "c:x", "-x", "a b", "a\n"})
        CHECK_CONTAINS(error_of([&] { check_participant_id(id); }), "cannot be a participant ID");
    CHECK(error_of([] { check_participant_id("Zoë_2.b-1"); }).empty());
}

TEST_CASE("each mistake in a study file is reported with its line") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"repetitons = 3", "means nothing here"},
        {"repetitions = \"3\"", "whole number"},
        {"repetitions = 0", "from 1 to"},
        {"repetitions = 2.5", "whole number"},
        {"repetitions = 4e31", "whole number"},
        {"repetitions = nan", "whole number"},
        {"practice = ", "s.toml:3"},
        {"show_answer = \"yes\"", "true or false"},
        {"prompts.built_in = [\"dog\"]", "not built in"},
        {"prompts.words = [\"a\", \"a\"]", "used twice"},
        {"prompts.words = []", "no prompts"},
        {"prompts = [\"cat\"]", "part of its own"},
        {"prompts.pictures = \"none.png\"", "does not exist"},
        {"prompts.sketches = \"none.jsonl\"", "no such file"},
        {"[[conditions]]", "needs a name"},
        {"questions = [{name = \"q\", text = \"?\", most = 1}]", "from 2 to"},
        {"show_answer = true\nprompts.words = \"a\"", "every prompt is a sketch"},
    };
    for (const auto& bad : cases) {
        const std::string error =
            error_of([&] { return read_study("# A study\n\n" + bad.first + "\n"); });
        CHECK_CONTAINS(error, "s.toml:3: ");
        CHECK_CONTAINS(error, bad.second);
    }
}

TEST_CASE("a study file from Notepad, in other letter case, reads like a clean one") {
    CHECK(read_study("\xEF\xBB\xBFRepetitions = 2\r\n\r\n[Prompts]\r\nBuilt_In = \"Cat\"\r\n")
              .study == read_study("repetitions = 2\n[prompts]\nbuilt_in = [\"cat\"]").study);
}

}  // namespace
}  // namespace airglyph::testing
