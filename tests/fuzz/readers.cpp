#include <cmath>
#include <sstream>

#include <zip.h>

#include "core/analysis/inspect/inspection.h"
#include "core/features/features.h"
#include "core/formats/features_csv.h"
#include "core/formats/format.h"
#include "core/formats/sketch_jsonl.h"
#include "core/formats/study_file.h"
#include "core/recognizers/registry.h"
#include "core/session/participant_folder.h"
#include "core/session/plan.h"
#include "tests/fuzz/targets.h"
#include "tests/support/temporary_folder.h"
#include "vr_app/input/simulation.h"

namespace airglyph::fuzz {
namespace {

void check_answers(const Sketch& sketch) {
    static const auto recognizers = [] {
        std::vector<std::unique_ptr<Recognizer>> all;
        const std::vector<Sketch> ten = built_in_sketches();
        for (const std::string& name : recognizer_names())
            all.push_back(make_recognizer(name, std::span{ten}.first(2)));
        return all;
    }();
    Answer answer;
    for (const auto& recognizer : recognizers) {
        recognizer->recognize(sketch, 1, answer);
        require(answer.guesses.empty() ? !answer.reason.empty()
                                       : std::isfinite(answer.guesses[0].distance),
                "a sketch gets a distance or a reason");
    }
}

void check_features(const Sketch& sketch) {
    for (const FeatureOptions options : {FeatureOptions{}, FeatureOptions{0.03, 8}}) {
        const std::vector<StrokeFeatures> strokes = extract_features(sketch, options);
        for (const StrokeFeatures& stroke : strokes) {
            for (const PointFeatures& point : stroke.values) {
                for (const auto& column : kFeatureColumns)
                    require(std::isfinite(point.*column.value), "features are finite");
            }
        }
        std::string rows;
        FeatureTable{FeatureRow::sketch}.append(rows, 0, sketch, strokes);
    }
}

void check_exports(const Sketch& sketch) {
    std::string text;
    append_sketch_line(text, sketch);
    std::istringstream stream{text};
    LineReader lines{stream, "export"};
    Sketch again;
    try {
        if (lines.next()) SketchParser{}.parse(lines, again);
    } catch (const Error& error) {
        require(false, error.what());
    }
    require(again.strokes == sketch.strokes, "points come back from JSON Lines");

    for (const char* name : {"export.csv", "export.xml", "export.glb"}) {
        const fs::path path = scratch_file(name, "");
        remove(path);  // Replacing a file waits for the disk.
        const auto exporter = make_exporter(path);
        exporter->preview(sketch);
        exporter->add(sketch);
        exporter->finish();
    }
}

/// Reads a file, and does with its first sketches what the subcommands would.
void read_and_use(const fs::path& path, ReadOptions options = {}) {
    Inspection inspection;
    options.on_session = [&](const SessionOutline& session) { inspection.sessions = {session}; };
    read_sketches(std::vector<InputFile>{{path}}, options, [&](Sketch& sketch, const Place& place) {
        if (inspection.sketches.size() == 3) return;
        inspection.sketches.push_back(sketch);
        inspection.names.push_back(place.text());
        check_answers(sketch);
        if (find_flaw(sketch) == Flaw::not_finite) return;
        check_features(sketch);
        check_exports(sketch);
    });
    find_problems(inspection);
    require(!inspection_page(inspection, "").empty(), "there is a report");
}

/// As a .tilt file holds it.
std::string zipped(std::string_view strokes) {
    const fs::path path = scratch_file("strokes.zip", "");
    zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    zip_file_add(archive, "data.sketch",
                 zip_source_buffer(archive, strokes.data(), strokes.size(), 0), 0);
    zip_set_file_compression(archive, 0, ZIP_CM_STORE, 0);
    zip_close(archive);
    return std::string{"tilT\x08\0\0\0", 8} + testing::read_file(path);
}

void begin_study(const Enrolment& enrolment, const Progress& progress) {
    Simulation hand;
    hand.press(&HandInput::confirm);
    play(hand, &enrolment, &progress);
}

}  // namespace

void read_json_lines(std::string_view bytes) {
    read_and_use(scratch_file("input.jsonl", bytes));
}

void read_xml(std::string_view bytes) {
    read_and_use(scratch_file("input.xml", bytes));
}

void read_table(std::string_view bytes) {
    ReadOptions options;
    if (bytes.starts_with('!')) options.table.columns = {"t", "-", "x", "y", "stroke"};
    read_and_use(scratch_file("input.csv", bytes), options);
}

void read_tilt_file(std::string_view bytes) {
    // No mutation would get past the archive's checksum.
    read_and_use(scratch_file("input.tilt", bytes.starts_with("tilT") ? bytes : zipped(bytes)));
}

void read_study(std::string_view bytes) {
    // Such a study would have the fuzzer read the machine's files.
    if (bytes.find_first_of("/\\") != std::string_view::npos ||
        bytes.find("..") != std::string_view::npos)
        return;
    const Enrolment enrolment =
        enrol(read_study_file(scratch_file("study/input.toml", bytes)).study, "p1");
    begin_study(enrolment, Progress{enrolment.plan.size()});
}

void read_session(std::string_view bytes) {
    const fs::path log = scratch_file("p1/session-01/session.jsonl", bytes);
    const bool in_full = bytes.size() % 2 == 0;
    read_and_use(log, {.all_attempts = in_full, .view = {.head = in_full, .pen_up = in_full}});

    const ParticipantFolder folder{log.parent_path().parent_path().parent_path(), "p1"};
    StudyLog resumed = folder.reopen_session(1, ignore_message);
    if (resumed.history.enrolment)
        begin_study(*resumed.history.enrolment, resumed.history.settle());
}

}  // namespace airglyph::fuzz
