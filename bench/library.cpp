// Seconds for calls into the library, a line each: library_bench SKETCHES.jsonl
#include <algorithm>
#include <chrono>
#include <map>
#include <random>

#include <airglyph.h>
#include <simdjson.h>

#include "core/formats/inputs.h"
#include "core/formats/templates.h"
#include "tests/support/flat_sketch.h"
#include "tests/support/sketches.h"
#include "tests/support/temporary_folder.h"

namespace {

using namespace airglyph;
using testing::Flat;

/// Prints the least of five runs, for each of the `items` that a run does.
template <class Work>
void report(std::string_view name, std::size_t items, const Work& work) {
    std::chrono::duration<double> least{HUGE_VAL};
    for (int run = 0; run < 5; ++run) {
        const auto began = std::chrono::steady_clock::now();
        work();
        least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - began);
    }
    fmt::print("{}\t{}\n", name, least.count() / static_cast<double>(items));
}

void must(ag_status status) {
    if (status != AG_OK) fail("{}", ag_last_error());
}

void time_reading(const std::string& path) {
    const simdjson::padded_string text{testing::read_file(path)};
    volatile double kept = 0;
    report("simdjson", 1, [&] {
        simdjson::ondemand::parser parser;
        simdjson::ondemand::document_stream lines = parser.iterate_many(text);
        double sum = 0;
        for (auto line : lines) {
            for (auto stroke : line["strokes"]) {
                for (auto point : stroke) {
                    for (const double number : point) sum += number;
                }
            }
        }
        kept = sum;
    });
    report("read", 1,
           [&] { read_sketches(list_input_files({&path, 1}), {}, [](Sketch&, const Place&) {}); });
}

void time_recognizers(std::string_view name, std::span<const Sketch> templates,
                      std::span<const Sketch> sketches) {
    const std::vector<Flat> queries{sketches.begin(), sketches.end()};
    for (const char* recognizer : {"field", "n-protractor"}) {
        const ag_options options{.recognizer = recognizer};
        ag_recognizer* made = nullptr;
        must(ag_create_empty(&options, &made));
        for (const Sketch& sketch : templates) {
            const Flat flat{sketch};
            must(ag_add_template(made, sketch.label.c_str(), &flat.sketch));
        }
        report(fmt::format("{} {}", recognizer, name), queries.size(), [&] {
            ag_guess guess;
            ag_answer answer;
            for (const Flat& query : queries)
                must(ag_recognize(made, &query.sketch, &guess, 1, &answer));
        });
        ag_destroy(made);
    }
}

void time_templates(std::vector<Sketch> sketches) {
    // As in the paper, no template has more stroke orders than can be listed.
    std::erase_if(sketches, [](const Sketch& sketch) { return sketch.strokes.size() > 4; });
    std::mt19937 random{2027};
    std::ranges::shuffle(sketches, random);
    const auto queries =
        std::span{sketches}.first(std::min<std::size_t>(1000, sketches.size() / 4));
    for (const int each : {1, 9, 100}) {
        std::map<std::string, int> taken;
        std::vector<Sketch> templates;
        for (const Sketch& sketch : std::span{sketches}.subspan(queries.size())) {
            if (taken[sketch.label]++ < each) templates.push_back(sketch);
        }
        time_recognizers(fmt::format("{} a class", each), templates, queries);
    }
    // No public set has so many classes, so these are simulated.
    for (const std::size_t classes : {10, 1000}) {
        std::vector<Sketch> templates;
        for (std::size_t i = 0; i < classes; ++i)
            templates.push_back(testing::scribble(random, 1 + i % 3, std::to_string(i)));
        std::vector<Sketch> drawn;
        for (std::size_t i = 0; i < 1000; ++i)
            drawn.push_back(testing::jittered(templates[i % classes], 0.02, random));
        time_recognizers(fmt::format("{} classes", classes), templates, drawn);
    }
}

void time_geometry(std::string_view name, std::span<const Sketch> sketches) {
    const std::vector<Flat> flats{sketches.begin(), sketches.end()};
    std::size_t points = 0;
    for (const Flat& flat : flats) points += flat.points.size();
    std::vector<double> rows(points * AG_FEATURE_COUNT);
    report(fmt::format("features {}", name), points, [&] {
        for (const Flat& flat : flats) {
            const ag_point* next = flat.points.data();
            for (const std::size_t size : flat.sizes)
                must(ag_features(std::exchange(next, next + size), size, nullptr, rows.data(),
                                 points));
        }
    });
    std::vector<ag_point> moved(points);
    report(fmt::format("canvas {}", name), points, [&] {
        const ag_pose head{.z = 1000, .qw = 1};
        for (const Flat& flat : flats)
            must(ag_to_canvas(&flat.sketch, &head, AG_AXES_OPENXR, moved.data()));
    });
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const std::vector<Sketch> sketches = read_templates(argv[1], ignore_message);
    time_reading(argv[1]);
    time_templates(sketches);
    report("create", 1, [] {
        ag_recognizer* made = nullptr;
        must(ag_create_built_in(nullptr, &made));
        ag_destroy(made);
    });

    time_geometry("small", sketches);
    Sketch joined{.strokes = {{}}};
    for (const Sketch& sketch : sketches) {
        for (Point point : sketch.strokes.front()) {
            point.t = static_cast<double>(joined.strokes[0].size()) / 120;
            joined.strokes[0].push_back(point);
        }
    }
    time_geometry("large", {&joined, 1});
}
