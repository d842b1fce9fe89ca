#include "core/system/append_file.h"
#include "core/system/output.h"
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
    CHECK(std::distance(fs::directory_iterator{folder.path()}, {}) == 1);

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

TEST_CASE("a log that is cut short gets back what it lost, and one that is added to keeps that") {
    const TemporaryFolder folder;
    std::string said;
    AppendFile log{folder / "log", [&](std::string_view message) { said = message; }};
    log.append("one\ntwo\n");
    std::ofstream{folder / "log", std::ios::binary} << "on";
    log.append("three\n");
    CHECK_CONTAINS(said, "cut short");
    std::ofstream{folder / "log", std::ios::binary | std::ios::app} << "theirs\n";
    log.append("four\n");
    CHECK(read_file(folder / "log") == "one\ntwo\nthree\ntheirs\nfour\n");
}

TEST_CASE("a log that says something else is left alone, and takes no record") {
    const TemporaryFolder folder;
    AppendFile log{folder / "log"};
    log.append("one\n");
    std::ofstream{folder / "log", std::ios::binary} << "other\n";
    CHECK_CONTAINS(error_of([&] { log.append("two\n"); }), "changed by another program");
    CHECK(read_file(folder / "log") == "other\n");
    CHECK(log.contents() == "one\n");
}

TEST_CASE("a read-only file is not replaced") {
    const TemporaryFolder folder;
    std::ofstream{folder / "out.csv"} << "old";
    fs::permissions(folder / "out.csv", fs::perms::owner_read);
    CHECK_CONTAINS(error_of([&] { write_whole(folder / "out.csv", "new"); }), "read-only");
    CHECK(read_file(folder / "out.csv") == "old");
}

}  // namespace
}  // namespace airglyph::testing
