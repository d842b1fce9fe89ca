// The mean microseconds that plain C++ $N-Protractor takes a query: baseline_bench TEMPLATES
// QUERIES
#include "core/formats/templates.h"
#include "tests/support/plain_n_protractor.h"

int main(int argc, char** argv) {
    using namespace airglyph;
    using namespace testing::plain;
    if (argc != 3) return 2;
    std::vector<Unistroke> paths;
    for (const Sketch& sketch : read_templates(argv[1], ignore_message))
        std::ranges::copy(all_paths(sketch, true), std::back_inserter(paths));
    const std::vector<Sketch> queries = read_templates(argv[2], ignore_message);
    [[maybe_unused]] volatile double kept = 0;
    const double total = microseconds_of([&] {
        for (const Sketch& query : queries)
            kept = distance(paths, prepare(joined(query.strokes), true));
    });
    fmt::print("{}\n", total / static_cast<double>(queries.size()));
}
