#include <set>

#include <fmt/format.h>

#include "core/analysis/evaluate/reports.h"
#include "core/json/record_writer.h"

namespace airglyph {
namespace {

std::string percent(const Estimate& estimate) {
    if (!estimate.margin) return fmt::format("{:.2f}", 100 * estimate.mean);
    return fmt::format("{:.2f} [{:.1f}, {:.1f}]", 100 * estimate.mean, 100 * estimate.low(),
                       100 * estimate.high());
}

Table curve_table(const Evaluation& evaluation) {
    Table table{"Accuracy and time, by templates a class",
                {{"templates"}},
                "Per cent right, as the mean over people with its 95% confidence interval. Times "
                "are of one query."};
    for (const Performance& performance : evaluation.performances) {
        table.rows.resize(performance.tallies.size() + 1);
        table.rows[0].insert(table.rows[0].end(), {performance.recognizer, "µs"});
        for (std::size_t count = 1; count <= performance.tallies.size(); ++count) {
            auto& row = table.rows[count];
            if (row.empty()) row.push_back(std::to_string(count));
            row.push_back(
                percent(mean_over_people(people_accuracy(evaluation, performance, count))));
            row.push_back(fmt::format("{:.1f}", performance.microseconds[count - 1]));
        }
    }
    return table;
}

Table split_table(const Evaluation& evaluation, const std::string& name, const Splitter& part_of) {
    Table table{"Accuracy by " + name + ", over all template counts", {{name}}};
    for (const Performance& performance : evaluation.performances) {
        table.rows[0].push_back(performance.recognizer);
        std::size_t row = 0;
        for (const auto& [part, people] : split_accuracy(evaluation, performance, part_of)) {
            if (++row == table.rows.size()) table.rows.push_back({part.empty() ? "-" : part});
            table.rows[row].push_back(percent(mean_over_people(people)));
        }
    }
    return table;
}

Table confusion_table(const Evaluation& evaluation) {
    Table table{"Most confused pairs", {{"recogniser", "drawn", "taken for", "% of its trials"}}};
    for (const Performance& performance : evaluation.performances) {
        const auto tallies = class_tallies(evaluation, performance);
        for (const auto& [pair, count] : most_frequent(confusions(evaluation, performance), 5)) {
            table.rows.push_back(
                {performance.recognizer, pair.first, pair.second,
                 fmt::format("{:.2f}", 100 * Tally{count, tallies.at(pair.first).asked}.share())});
        }
    }
    return table;
}

}  // namespace

std::string evaluation_overview(const Evaluation& evaluation) {
    std::set<std::string_view> people;
    std::set<std::string_view> classes;
    for (const Sketch& sketch : evaluation.sketches) {
        people.insert(sketch.subject);
        classes.insert(sketch.label);
    }
    Tally total;
    for (const auto& [label, tally] : class_tallies(evaluation, evaluation.performances.front()))
        total += tally;
    return fmt::format(
        "Protocol: {}; sketches: {}; people: {}; classes: {}; trials for each recogniser: {}",
        evaluation.protocol == Protocol::random_100 ? "random-100" : "new-person",
        evaluation.sketches.size(), people.size(), classes.size(), total.asked);
}

std::vector<Table> evaluation_tables(const Evaluation& evaluation, const Factors& factors) {
    std::vector tables{curve_table(evaluation), significance_table(evaluation, factors),
                       confusion_table(evaluation)};
    for (const std::string& fact : factors.shown)
        tables.push_back(split_table(evaluation, fact, by_fact(fact)));
    tables.push_back(split_table(evaluation, "class", &Sketch::label));
    tables.push_back(split_table(evaluation, "person", &Sketch::subject));
    std::erase_if(tables,
                  [](const Table& table) { return table.rows.size() == 1 && table.note.empty(); });
    return tables;
}

std::string evaluation_lines(const Evaluation& evaluation) {
    std::string lines;
    for (const Performance& performance : evaluation.performances) {
        for (std::size_t count = 1; count <= performance.tallies.size(); ++count) {
            const auto people = people_accuracy(evaluation, performance, count);
            const Estimate accuracy = mean_over_people(people);
            Tally total;
            for (const Tally& tally : performance.tallies[count - 1]) total += tally;
            RecordWriter writer{lines += '{'};
            writer("recognizer", performance.recognizer);
            writer("templates", count);
            writer("accuracy", accuracy.mean);
            if (accuracy.margin) writer("interval", std::array{accuracy.low(), accuracy.high()});
            writer("trials", total.asked);
            writer("microseconds", performance.microseconds[count - 1]);
            writer("people", people);
            lines += "}\n";
        }
    }
    return lines;
}

}  // namespace airglyph
