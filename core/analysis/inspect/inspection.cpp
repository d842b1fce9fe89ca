#include "core/analysis/inspect/inspection.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include "core/formats/sketch_jsonl.h"
#include "core/recognizers/registry.h"
#include "core/session/plan.h"
#include "core/system/parallel.h"

namespace airglyph {
namespace {

using Indices = std::vector<std::size_t>;
using Classes = std::map<std::string, Indices>;

void flag(Inspection& inspection, std::size_t index, std::string kind, std::string what) {
    inspection.findings.push_back({std::move(kind), inspection.sketches[index].subject,
                                   std::move(what), inspection.names[index], index});
}

void find_missing_trials(Inspection& inspection, const SessionOutline& session) {
    const std::size_t reached = session.progress.reached();
    std::vector<const Step*> unreached;
    for (std::size_t i = 0; i < session.enrolment->plan.size(); ++i) {
        const Step& step = session.enrolment->plan[i];
        const Progress::State state = session.progress.state(i);
        if (!step.is_trial() || state == Progress::State::done) continue;
        if (i >= reached) {
            unreached.push_back(&step);
            continue;
        }
        inspection.findings.push_back(
            {"missing", session.name.participant,
             fmt::format(
                 "trial {} ({}) was {}", step.drawing()->number, step.drawing()->label,
                 state == Progress::State::skipped ? "skipped" : "lost; --resume asks for it"),
             session.name.trial(step)});
    }
    if (unreached.empty()) return;
    inspection.findings.push_back(
        {"missing", session.name.participant,
         fmt::format("{} trials, from trial {} on, are not done", unreached.size(),
                     unreached.front()->drawing()->number),
         session.name.trial(*unreached.front())});
}

void check_sessions(Inspection& inspection) {
    std::set<std::string> people;
    for (const SessionOutline& session : inspection.sessions) {
        const std::string& person = session.name.participant;
        for (const DamagedRecord& each : session.damage)
            inspection.findings.push_back(
                {"damaged", person, each.what, Place{each.file, each.line}.text()});
        if (session.is_abandoned) {
            inspection.findings.push_back({"abandoned", person,
                                           "the study was begun again, so this session is left out",
                                           session.path});
        } else if (session.enrolment) {
            find_missing_trials(inspection, session);
        }
        if (!people.insert(person).second) continue;
        for (const std::string& other : people) {
            if (other != person && is_same_person(person, other))
                inspection.findings.push_back(
                    {"alike IDs", person, "may be the same person as " + other, session.path});
        }
    }
}

/// Without a plan, a design shows in the counts: most people drew most classes equally often.
void find_uneven_counts(Inspection& inspection, const std::map<std::string, Classes>& people) {
    std::set<std::string> labels;
    std::map<std::size_t, std::size_t> cells_by_count;
    for (const auto& [subject, classes] : people) {
        for (const auto& [label, indices] : classes) {
            labels.insert(label);
            ++cells_by_count[indices.size()];
        }
    }
    if (cells_by_count.empty()) return;
    const auto [usual, cells] = *std::ranges::max_element(
        cells_by_count, {}, [](const auto& entry) { return entry.second; });
    if (4 * cells < 3 * people.size() * labels.size()) return;
    for (const auto& [subject, classes] : people) {
        for (const std::string& label : labels) {
            const std::size_t count = classes.contains(label) ? classes.at(label).size() : 0;
            if (count >= usual) continue;
            inspection.findings.push_back(
                {"missing", subject,
                 fmt::format("{} of {}, where most have {}", count, label, usual)});
        }
    }
}

void find_duplicates(Inspection& inspection) {
    std::map<std::size_t, std::size_t> by_points;
    std::set<std::pair<std::string_view, std::string_view>> trials;
    for (std::size_t i = 0; i < inspection.sketches.size(); ++i) {
        const Sketch& sketch = inspection.sketches[i];
        if (find_flaw(sketch)) continue;
        std::string points;
        append_sketch_line(points, {.strokes = sketch.strokes});
        const std::size_t twin =
            by_points.try_emplace(std::hash<std::string>{}(points), i).first->second;
        if (twin != i) {
            flag(inspection, i, "duplicated", "the same points as " + inspection.names[twin]);
            continue;
        }
        const std::string_view id = trial_id(sketch);
        if (!id.empty() && !trials.emplace(sketch.subject, id).second)
            flag(inspection, i, "duplicated", "another sketch has the same id");
    }
}

using Misreadings = std::map<std::size_t, std::string>;

/// Recognises the sketches that `is_query` picks, with some of the others as templates.
template <class IsQuery>
void add_misreadings(const std::vector<Sketch>& sketches, const Classes& classes,
                     const IsQuery& is_query, Misreadings& out) {
    constexpr std::size_t kMostTemplates = 16;
    std::vector<Sketch> templates;
    Indices queries;
    for (const auto& [label, indices] : classes) {
        const std::size_t before = templates.size();
        Indices own;
        for (std::size_t n = 0; n < indices.size(); ++n) {
            if (is_query(n, indices[n])) {
                own.push_back(indices[n]);
            } else if (templates.size() - before < kMostTemplates) {
                templates.push_back(sketches[indices[n]]);
            }
        }
        // With no classmate to be near to, a sketch cannot be judged.
        if (templates.size() > before) queries.insert(queries.end(), own.begin(), own.end());
    }
    if (queries.empty()) return;
    const auto recognizer =
        make_recognizer(recognizer_names().front(), templates, {.prepare_on_demand = true});
    Answer answer;
    for (const std::size_t index : queries) {
        recognizer->recognize(sketches[index], 1, answer);
        if (!answer.guesses.empty() && answer.guesses.front().label != sketches[index].label)
            out[index] = answer.guesses.front().label;
    }
}

void find_strays(Inspection& inspection, const Classes& classes) {
    constexpr std::size_t kFolds = 5;
    if (classes.size() < 2) return;
    std::array<Misreadings, kFolds> by_fold;
    in_parallel(kFolds, [&](std::size_t fold) {
        add_misreadings(
            inspection.sketches, classes,
            [&](std::size_t n, std::size_t) { return n % kFolds == fold; }, by_fold[fold]);
    });
    Misreadings suspects;
    for (Misreadings& each : by_fold) suspects.merge(each);
    // One stray among the templates casts suspicion on the class that it looks like.
    Misreadings strays;
    add_misreadings(
        inspection.sketches, classes,
        [&](std::size_t, std::size_t index) { return suspects.contains(index); }, strays);
    for (const auto& [index, label] : strays) {
        flag(inspection, index, "nearer to another class",
             fmt::format("{} looks like {}", inspection.sketches[index].label, label));
    }
}

}  // namespace

void find_problems(Inspection& inspection) {
    std::map<std::string, Classes> people;
    for (std::size_t i = 0; i < inspection.sketches.size(); ++i) {
        const Sketch& sketch = inspection.sketches[i];
        if (const auto flaw = find_flaw(sketch)) {
            flag(inspection, i, "unusable", std::string{describe(*flaw)});
        } else if (!sketch.label.empty()) {
            people[sketch.subject][sketch.label].push_back(i);
        }
        if (const std::string_view gaps = meta_value(sketch, "gaps");
            !gaps.empty() && gaps != "0") {
            flag(inspection, i, "tracking gap", fmt::format("gaps in {}: {}", sketch.label, gaps));
        }
    }
    check_sessions(inspection);
    if (inspection.sessions.empty()) find_uneven_counts(inspection, people);
    find_duplicates(inspection);

    // People are held to their own way of drawing, where they drew enough to have one.
    Classes pooled;
    for (const auto& [subject, classes] : people) {
        std::size_t count = 0;
        for (const auto& [label, indices] : classes) count += indices.size();
        if (count >= 3 * classes.size()) {
            find_strays(inspection, classes);
            continue;
        }
        for (const auto& [label, indices] : classes)
            std::ranges::copy(indices, std::back_inserter(pooled[label]));
    }
    find_strays(inspection, pooled);
    std::ranges::stable_sort(inspection.findings, {}, [](const Finding& f) {
        return std::tie(f.kind, f.subject, f.sketch);
    });
}

}  // namespace airglyph
