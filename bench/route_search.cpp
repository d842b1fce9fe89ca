// How often n-protractor's search over stroke orders gives the label that trying them all would.
// usage: route_search_bench SKETCHES   (any labelled input with many five-stroke sketches)
#include <map>

#include "core/base/random.h"
#include "core/formats/templates.h"
#include "core/recognizers/registry.h"
#include "tests/support/plain_n_protractor.h"

namespace {

using namespace airglyph;
namespace plain = testing::plain;

void compare(const std::string& input) {
    std::vector<Sketch> sketches = read_templates(input, ignore_message);
    std::erase_if(sketches, [](const Sketch& sketch) { return sketch.strokes.size() != 5; });
    Random random{1};
    double same = 0;
    double asked = 0;
    double microseconds = 0;
    for (int round = 0; round < 4; ++round) {
        random.shuffle(sketches);
        std::vector<Sketch> templates;
        std::vector<Sketch> queries;
        std::map<std::string, int> seen;
        for (const Sketch& sketch : sketches)
            (seen[sketch.label]++ < 2 ? templates : queries).push_back(sketch);
        std::vector<std::vector<plain::Unistroke>> paths;
        for (const Sketch& sketch : templates) paths.push_back(plain::all_paths(sketch, true));
        const auto recognizer = make_recognizer("n-protractor", templates);

        Answer answer;
        for (const Sketch& query : queries) {
            std::vector<double> distances;
            for (const auto& all : paths)
                distances.push_back(
                    plain::distance(all, plain::prepare(plain::joined(query.strokes), true)));
            const Sketch& nearest =
                templates[std::ranges::min_element(distances) - distances.begin()];
            microseconds += microseconds_of([&] { recognizer->recognize(query, 1, answer); });
            same +=
                !answer.guesses.empty() && answer.guesses.front().label == nearest.label ? 1 : 0;
            ++asked;
        }
    }
    fmt::print("the same label for {:.1f}% of {} queries, at {:.0f} µs each\n", 100 * same / asked,
               asked, microseconds / asked);
}

}  // namespace

int main(int argc, char** argv) {
    for (int i = 1; i < argc; ++i) compare(argv[i]);
}
