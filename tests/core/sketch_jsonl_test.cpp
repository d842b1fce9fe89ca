#include "core/formats/sketch_jsonl.h"

#include "core/formats/csv_rows.h"
#include "tests/support/helpers.h"

namespace airglyph::testing {
namespace {

std::vector<Sketch> parse(const std::string& text) {
    std::istringstream input{text};
    LineReader lines{input, "f.jsonl"};
    SketchParser parser;
    std::vector<Sketch> sketches;
    for (Sketch reused; lines.next(); sketches.push_back(reused)) parser.parse(lines, reused);
    return sketches;
}

TEST_CASE("a sketch survives writing and reading") {
    const Sketch sketch{
        .label = "\"猫\"\n=1",
        .subject = "007",
        .meta = {{"speed", "fast"}, {"age", "31", false}, {"tags", "[1,{}]", false}},
        .extras = {{"id", "12345678901234567890", false}},
        .strokes = {{{0.1, -1e-7, 1.0 / 3, 1e9 + 0.001}}, {}},
        .timed = true};
    std::string text;
    append_sketch_line(text, sketch);
    append_sketch_line(text, built_in("cat"));
    append_sketch_line(text, {});
    CHECK(parse(text) == std::vector{sketch, built_in("cat"), Sketch{}});
}

TEST_CASE("a file as people save it reads like a clean one") {
    const auto clean = parse(R"({"label":"7","strokes":[[[1,2,0],[3,4,0]]]})");
    CHECK(parse("\xEF\xBB\xBF\r\n { \"strokes\" : [[[1.0, 2e0], [3 , 4]]], \"label\": 7 , "
                "\"subject\": null, \"meta\": null} \r\n\r\n") == clean);
}

TEST_CASE("a line longer than the first buffer is read whole") {
    const Sketch sketch{.strokes = {Stroke(50'000, {1, 2, 3})}};
    std::string text;
    append_sketch_line(text, sketch);
    CHECK(parse(text + text) == std::vector{sketch, sketch});
}

TEST_CASE("numbers that JSON lacks are read as such, not as an error") {
    for (const char* number : {"NaN", "Infinity", "-Infinity", "null", "1e999"}) {
        const auto sketches = parse(fmt::format(R"({{"strokes":[[[0,0],[{},1]]]}})", number));
        CHECK(find_flaw(sketches.at(0)) == Flaw::not_finite);
    }
}

TEST_CASE("a malformed line is named, with its cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"strokes":[[[0,0],[1,)", "not valid JSON"},
        {R"({"strokes":[],"id":tru})", "not valid JSON"},
        {R"({"strokes":[],"meta":{"a":[1,,2]}})", "not valid JSON"},
        {R"({"label":"x"})", "no \"strokes\""},
        {R"([{"strokes":[]}])", "one sketch a line"},
        {R"({"strokes":[]} {"strokes":[]})", "line of its own"},
        {R"({"strokes":[[0,0],[1,1]]})", "list of strokes"},
        {R"({"strokes":[[[0,0]],[[0,0],[1]]]})", "point 2 of stroke 2"},
        {R"({"strokes":[[[0,0,0,0,0]]]})", "[x, y, z, t]"},
        {R"({"strokes":[[["0",0]]]})", "not a number"},
        {R"({"strokes":[[[0,0,0,0],[1,1]]]})", "has no time"},
        {R"({"strokes":[],"label":["x"]})", "\"label\" must be text"},
        {"{\"strokes\":[],\"label\":\"caf\xE9\"}", "UTF-8"},
    };
    for (const auto& bad : cases) {
        const std::string error = error_of([&] { parse("{\"strokes\":[]}\n\n" + bad.first); });
        CHECK_CONTAINS(error, "f.jsonl:3: ");
        CHECK_CONTAINS(error, bad.second);
    }
}

TEST_CASE("text stays text in a spreadsheet") {
    const auto cell = [](std::string_view text) {
        std::string out;
        append_csv_text(out, text);
        return out;
    };
    CHECK(cell("bow-tie") == "bow-tie");
    CHECK(cell("=1+1") == "'=1+1");
    CHECK(cell(" @x") == "\"' @x\"");
    CHECK(cell("a,\"b\"") == "\"a,\"\"b\"\"\"");
}

}  // namespace
}  // namespace airglyph::testing
