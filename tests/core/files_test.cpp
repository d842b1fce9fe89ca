#include "core/files/append_file.h"
#include "core/files/output.h"
#include "tests/support/helpers.h"

namespace airglyph::testing {
namespace {

TEST_CASE("an output that is never committed leaves the old file, and nothing else") {
    const TemporaryFolder folder;
    std::ofstream{folder / "out.csv"} << "old";
    {
        Output output{folder / "out.csv"};
        output.write("half");
        output.flush();
    }
    CHECK(read_file(folder / "out.csv") == "old");
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);

    Output output{folder / "out.csv"};
    output.write("new");
    output.commit();
    CHECK(read_file(folder / "out.csv") == "new");
}

TEST_CASE("a log has one writer at a time") {
    const TemporaryFolder folder;
    {
        AppendFile first{folder / "log"};
        first.append("one\n");
        CHECK_CONTAINS(error_of([&] { return AppendFile{folder / "log"}; }), "in use");
    }
    AppendFile{folder / "log"}.append("two\n");
    CHECK(read_file(folder / "log") == "one\ntwo\n");
}

TEST_CASE("deleting a log does not lose later records in silence") {
    const TemporaryFolder folder;
    AppendFile log{folder / "log"};
    std::error_code refused;  // Windows keeps a file that is open.
    std::filesystem::remove(folder / "log", refused);
    const std::string failure = error_of([&] { log.append("kept\n"); });
    CHECK_CONTAINS((refused ? read_file(folder / "log") : failure), (refused ? "kept" : "deleted"));
}

}  // namespace
}  // namespace airglyph::testing
