#include <cmath>

#include <fmt/format.h>

#include "core/analysis/evaluate/reports.h"
#include "core/analysis/report/chart.h"
#include "core/analysis/report/html.h"
#include "core/recognizers/recognizer.h"
#include "core/session/trial_id.h"

namespace airglyph {
namespace {

constexpr const char* kAcross = "templates a class";

/// One curve for each part, named by `prefix` and the part.
void add_accuracy_curves(Chart& chart, const Evaluation& evaluation, const Performance& performance,
                         const Splitter& part_of, const std::string& prefix) {
    std::map<std::string, Chart::Curve> curves;
    for (std::size_t count = 1; count <= performance.tallies.size(); ++count) {
        for (const auto& [part, people] : split_accuracy(evaluation, performance, part_of, count)) {
            const Estimate accuracy = mean_over_people(people);
            curves[part].name = prefix + part;
            curves[part].points.push_back(
                {count, 100 * accuracy.mean, 100 * accuracy.low(), 100 * accuracy.high()});
        }
    }
    for (auto& [part, curve] : curves) chart.curves.push_back(std::move(curve));
}

std::string charts(const Evaluation& evaluation, const std::vector<std::string>& facts) {
    Chart accuracy{"Accuracy (%)", kAcross};
    Chart time{"Time for a query (µs)", kAcross, true};
    for (const Performance& performance : evaluation.performances) {
        add_accuracy_curves(accuracy, evaluation, performance, all_together,
                            performance.recognizer);
        Chart::Curve& curve = time.curves.emplace_back(Chart::Curve{performance.recognizer});
        for (const double taken : performance.microseconds)
            curve.points.push_back({curve.points.size() + 1, taken, taken, taken});
    }
    std::string html = accuracy.to_html() + time.to_html();
    for (const std::string& fact : facts) {
        for (const Performance& performance : evaluation.performances) {
            Chart chart{fmt::format("{}: accuracy (%) by {}", performance.recognizer, fact),
                        kAcross};
            add_accuracy_curves(chart, evaluation, performance, by_fact(fact), "");
            if (chart.curves.size() <= Chart::kMostCurves) html += chart.to_html();
        }
    }
    return "<div class=charts>" + html + "</div>\n";
}

std::string confusion_matrix(const Evaluation& evaluation, const Performance& performance) {
    constexpr std::size_t kMostClasses = 100;
    const auto tallies = class_tallies(evaluation, performance);
    if (tallies.size() > kMostClasses) return {};
    auto counts = confusions(evaluation, performance);
    std::vector<std::string> columns;
    for (const auto& [label, tally] : tallies) {
        columns.push_back(label);
        counts[{label, label}] = tally.right;
    }
    columns.emplace_back(kNoResult);

    std::string html =
        "<p class=note>Per cent of each row's trials that were read as each column.</p>\n<div "
        "class=scroll><table class=matrix><tr><th></th>";
    for (const std::string& label : columns)
        html += fmt::format("<th><span>{}</span></th>", escape_markup(label));
    for (const auto& [label, tally] : tallies) {
        html += fmt::format("</tr>\n<tr><th>{}</th>", escape_markup(label));
        for (const std::string& answer : columns) {
            const double share =
                tally.asked == 0 ? 0 : Tally{counts[{label, answer}], tally.asked}.share();
            // A root, so that the small shares that matter here still show.
            html +=
                share < 0.0005
                    ? "<td></td>"
                    : fmt::format("<td style=\"background:rgb({}/{:.2f})\">{:.1f}</td>",
                                  answer == label ? "10 143 122" : "220 60 40",
                                  answer == label ? 0.25 : std::min(1.5 * std::sqrt(share), 0.7),
                                  100 * share);
        }
    }
    return html + "</tr></table></div>\n";
}

std::string misread_gallery(const Evaluation& evaluation, const Performance& performance) {
    constexpr std::size_t kShown = 28;
    std::map<std::size_t, std::size_t> times;
    std::map<std::size_t, std::pair<std::size_t, std::size_t>> usual_winner;
    for (const auto& [pair, count] : performance.misreadings) {
        times[pair.first] += count;
        usual_winner[pair.first] = std::max(usual_winner[pair.first], {count, pair.second});
    }
    if (times.empty()) return "<p>It misread nothing.</p>\n";
    std::string html =
        "<p class=note>The sketches most often misread, each beside, in grey, the template that "
        "most often won.</p>\n<div class=gallery>\n";
    for (const auto& [query, count] : most_frequent(times, kShown)) {
        const Sketch& sketch = evaluation.sketches[query];
        const std::size_t index = usual_winner[query].second;
        const Sketch winner = index == PreparedSketches::kNoAnswer ? Sketch{.label = kNoResult}
                                                                   : evaluation.sketches[index];
        const std::string id{trial_id(sketch)};
        html += fmt::format(
            "<figure>{}{}<figcaption>{}</figcaption></figure>\n", thumbnail(sketch.strokes),
            thumbnail(winner.strokes),
            escape_markup(fmt::format("{} as {} ({}, misread {} times)", sketch.label, winner.label,
                                      id.empty() ? "person " + sketch.subject : id, count)));
    }
    return html + "</div>\n";
}

}  // namespace

std::string evaluation_page(const Evaluation& evaluation, const Factors& factors,
                            std::string_view command) {
    std::string body = fmt::format("<p>{}</p>\n", evaluation_overview(evaluation));
    for (const std::string& note : evaluation.notes)
        body += fmt::format("<p class=note>{}</p>\n", escape_markup(note));
    body += charts(evaluation, factors.shown);
    for (const Table& table : evaluation_tables(evaluation, factors)) body += table.to_html();
    for (const Performance& performance : evaluation.performances) {
        body += fmt::format("<h2>What {} confuses</h2>\n", performance.recognizer);
        body +=
            confusion_matrix(evaluation, performance) + misread_gallery(evaluation, performance);
    }
    return html_page("Recogniser evaluation", command, body);
}

}  // namespace airglyph
