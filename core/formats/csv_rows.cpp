#include "core/formats/csv_rows.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/formats/limits.h"
#include "core/json/json_text.h"

namespace airglyph {

namespace {

bool is_formula(std::string_view text) {
    const std::size_t lead = text.find_first_not_of(" \t\r\n'");
    return lead != std::string_view::npos &&
           std::string_view{"=+-@"}.find(text[lead]) != std::string_view::npos;
}

}  // namespace

std::string_view csv_text_of(std::string_view cell) {
    return cell.substr(cell.starts_with('\'') && is_formula(cell) ? 1 : 0);
}

void append_csv_text(std::string& out, std::string_view text) {
    // Semicolons and tabs are quoted too, since some spreadsheets split cells there.
    const bool quoted =
        text.find_first_of(",;\t\"\r\n") != std::string_view::npos || trimmed(text) != text;
    if (quoted) out += '"';
    if (is_formula(text)) out += '\'';
    for (const char letter : text) out.append(letter == '"' ? 2 : 1, letter);
    if (quoted) out += '"';
}

void append_csv_number(std::string& out, double number) {
    out += ',';
    if (!std::isnan(number)) append_number(out, number + 0.0);  // Never "-0".
}

std::string csv_names(const Sketch& sketch) {
    std::string names = ",";
    append_csv_text(names, sketch.label);
    append_csv_text(names += ',', sketch.subject);
    return names;
}

void append_csv_point(std::string& out, PointIndex index, std::string_view names,
                      const Point& point, bool timed) {
    append_number(out, index.sketch);
    append_number(out += ',', index.stroke);
    append_number(out += ',', index.point);
    out += names;
    for (const double number : {point.x, point.y, point.z, timed ? point.t : NAN})
        append_csv_number(out, number);
}

void MetaColumns::include(const Sketch& sketch) {
    for (const Fact& fact : sketch.meta) {
        if (std::ranges::count(names_, fact.name) == 0) names_.push_back(fact.name);
        if (names_.size() > kMostFacts)
            fail("the sketches' meta would take more than the limit of {} columns", kMostFacts);
    }
}

std::string MetaColumns::header(std::string_view taken) const {
    const std::string others = fmt::format(",{},", taken);
    std::string out;
    for (const std::string& name : names_) {
        const bool clashes = others.find(fmt::format(",{},", name)) != std::string::npos;
        append_csv_text(out += ',', clashes ? "meta_" + name : name);
    }
    return out;
}

std::string MetaColumns::cells(const Sketch& sketch) const {
    std::string out;
    for (const std::string& name : names_) {
        out += ',';
        const auto fact = std::ranges::find(sketch.meta, name, &Fact::name);
        if (fact == sketch.meta.end() || (!fact->is_text && fact->value == "null")) continue;
        if (fact->is_text || fact->value.starts_with('[') || fact->value.starts_with('{')) {
            append_csv_text(out, fact->value);
        } else if (fact->value == "true" || fact->value == "false") {
            out += fact->value == "true" ? "TRUE" : "FALSE";  // As both R and pandas read them.
        } else {
            out += fact->value;
        }
    }
    return out;
}

}  // namespace airglyph
