#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "core/analysis/inspect/inspection.h"
#include "core/analysis/report/html.h"
#include "core/analysis/report/table.h"
#include "core/features/summary.h"
#include "core/formats/built_in.h"
#include "core/session/plan.h"

namespace airglyph {
namespace {

using Groups = std::map<std::string, std::vector<const Sketch*>>;

std::string or_dash(const std::string& name) {
    return name.empty() ? "-" : name;
}

Groups group_by(const Inspection& inspection, std::string Sketch::* name) {
    Groups groups;
    for (const Sketch& sketch : inspection.sketches)
        groups[or_dash(sketch.*name)].push_back(&sketch);
    return groups;
}

/// The median, then the least and the greatest.
std::string spread(std::vector<double> values, int decimals) {
    if (values.empty()) return "-";
    std::ranges::sort(values);
    const double median = (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
    return fmt::format("{1:.{0}f} [{2:.{0}f}, {3:.{0}f}]", decimals, median, values.front(),
                       values.back());
}

Table timing_table(const std::string& of, const Groups& groups) {
    Table table{"By " + of,
                {{of, "sketches", "strokes", "seconds", "samples a second", "with gaps"}},
                "Medians, then the least and the greatest."};
    for (const auto& [name, sketches] : groups) {
        std::vector<double> strokes;
        std::vector<double> seconds;
        std::vector<double> rates;
        std::size_t with_gaps = 0;
        for (const Sketch* sketch : sketches) {
            strokes.push_back(static_cast<double>(count_strokes(*sketch)));
            const std::string_view gaps = meta_value(*sketch, "gaps");
            if (!gaps.empty() && gaps != "0") ++with_gaps;
            if (!sketch->timed || find_flaw(*sketch)) continue;
            const FeatureSummary summary =
                summarise(*sketch, extract_features(*sketch, {.smooth_seconds = 0}));
            seconds.push_back(summary.duration);
            if (summary.moving_time > 0)
                rates.push_back((summary.points - strokes.back()) / summary.moving_time);
        }
        table.rows.push_back({name, std::to_string(sketches.size()), spread(strokes, 0),
                              spread(seconds, 2), spread(rates, 0), std::to_string(with_gaps)});
    }
    return table;
}

Table count_table(const Groups& people, const Groups& classes) {
    Table table{"Sketches by person and class", {{"person"}}};
    for (const auto& [label, sketches] : classes) table.rows.front().push_back(label);
    for (const auto& [person, sketches] : people) {
        std::map<std::string, int> counts;
        for (const Sketch* sketch : sketches) ++counts[or_dash(sketch->label)];
        auto& row = table.rows.emplace_back(1, person);
        for (const auto& [label, unused] : classes) row.push_back(std::to_string(counts[label]));
    }
    return table;
}

Table session_table(const Inspection& inspection) {
    Table table{
        "Sessions",
        {{"log", "study", "order", "attempts left out", "focus lost", "recentres", "notes"}}};
    for (const SessionOutline& session : inspection.sessions) {
        const auto count = [&](EventKind kind) {
            return std::to_string(std::ranges::count(session.events, kind, &Event::kind));
        };
        std::vector<std::string> notes;
        for (const Event& event : session.events) {
            if (event.kind != EventKind::note) continue;
            const bool in_plan =
                session.enrolment && event.step && *event.step < session.enrolment->plan.size();
            const Step step = in_plan ? session.enrolment->plan[*event.step] : Step{Break{}};
            notes.push_back(step.drawing() != nullptr
                                ? fmt::format("{} (at {})", event.text, session.name.trial(step))
                                : event.text);
        }
        table.rows.push_back(
            {session.path, session.enrolment ? study_name(*session.enrolment) : "-",
             or_dash(session.enrolment ? condition_order(session.enrolment->plan) : ""),
             std::to_string(session.attempts_left_out), count(EventKind::focus_lost),
             count(EventKind::recentre), fmt::format("{}", fmt::join(notes, "; "))});
    }
    return table;
}

Table findings_table(const Inspection& inspection) {
    Table table{fmt::format("Worth a look: {}", inspection.findings.size()),
                {{"why", "person", "what", "where"}}};
    for (const Finding& finding : inspection.findings)
        table.rows.push_back({finding.kind, or_dash(finding.subject), finding.what, finding.where});
    return table;
}

std::string overview(const Inspection& inspection) {
    return fmt::format("Sketches: {}; people: {}; classes: {}", inspection.sketches.size(),
                       group_by(inspection, &Sketch::subject).size(),
                       group_by(inspection, &Sketch::label).size());
}

std::vector<Table> tables_of(const Inspection& inspection) {
    const Groups people = group_by(inspection, &Sketch::subject);
    const Groups classes = group_by(inspection, &Sketch::label);
    std::vector tables{count_table(people, classes), timing_table("person", people),
                       timing_table("class", classes), session_table(inspection),
                       findings_table(inspection)};
    std::erase_if(tables, [](const Table& table) { return table.rows.size() == 1; });
    return tables;
}

std::string figure(const Inspection& inspection, std::size_t index, const std::string& flags) {
    const Sketch& sketch = inspection.sketches[index];
    const std::vector<Stroke> nothing;
    const auto& strokes = find_flaw(sketch) == Flaw::not_finite ? nothing : sketch.strokes;
    const std::string_view id = trial_id(sketch);
    const std::string caption =
        (id.empty() ? fmt::format("{} #{}", or_dash(sketch.subject), index) : std::string{id}) +
        flags;
    return fmt::format("<figure{} title=\"{}\">{}{}<figcaption>{}</figcaption></figure>\n",
                       flags.empty() ? "" : " class=flagged",
                       escape_markup(inspection.names[index]), thumbnail(strokes),
                       thumbnail(strokes, Side::right), escape_markup(caption));
}

}  // namespace

std::string inspection_text(const Inspection& inspection) {
    std::string text = overview(inspection) + '\n';
    for (const Table& table : tables_of(inspection)) text += '\n' + table.to_text();
    return inspection.findings.empty() ? text + "\nNothing looks wrong.\n" : text;
}

std::string inspection_page(const Inspection& inspection, std::string_view command) {
    std::string body = fmt::format("<p>{}</p>\n", overview(inspection));
    for (const Table& table : tables_of(inspection)) body += table.to_html();

    std::vector<std::string> flags(inspection.sketches.size());
    for (const Finding& finding : inspection.findings) {
        if (finding.sketch) flags[*finding.sketch] += ": " + finding.kind;
    }
    body +=
        "<h2>Gallery</h2>\n<p class=note>Each sketch from the front, then in grey from its right. "
        "The dot is where it starts.</p>\n";
    for (const auto& [label, sketches] : group_by(inspection, &Sketch::label)) {
        body += fmt::format("<h3>{}</h3>\n<div class=gallery>\n", escape_markup(label));
        for (const Sketch* sketch : sketches) {
            const std::size_t index = sketch - inspection.sketches.data();
            body += figure(inspection, index, flags[index]);
        }
        body += "</div>\n";
    }
    return html_page("Dataset inspection", command, body);
}

}  // namespace airglyph
