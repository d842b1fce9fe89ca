#include "core/formats/table_layout.h"

#include <algorithm>
#include <map>

#include "core/formats/delimited.h"
#include "core/formats/limits.h"
#include "core/formats/numbers.h"

namespace airglyph {
namespace {

using Role = TableLayout::Role;

constexpr std::size_t kLongestTitle = 50;  // Lines.

struct Meaning {
    Role role;
    int rank = 0;  // Of two columns for one role, the lower wins.
    std::optional<double> seconds_per_unit;
};

/// Letters and digits only, so that "Pos. X" and "pos_x" are one name.
std::string bare(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char c) {
        return (c & 0x80) == 0 && (c < '0' || c > '9') && (c < 'a' || c > 'z');
    });
    return letters;
}

std::optional<Meaning> meaning_of(std::string_view heading) {
    static const auto meanings = [] {
        std::map<std::string, Meaning> all;
        const auto add = [&](Role role, std::initializer_list<std::string> names) {
            int rank = 0;
            for (const std::string& name : names) all.emplace(name, Meaning{role, rank++});
        };
        for (const Role axis : {Role::x, Role::y, Role::z}) {
            const std::string a(1, "xyz"[axis]);
            add(axis,
                {a, "pos" + a, "position" + a, a + "pos", a + "m", a + "cm", a + "mm", a + "px"});
        }
        add(Role::t, {"t", "time", "timestamp"});
        for (const std::string stem : {"t", "time", "timestamp", ""}) {
            for (const auto& [unit, seconds] : std::map<std::string, double>{{"s", 1},
                                                                             {"sec", 1},
                                                                             {"seconds", 1},
                                                                             {"ms", 1e-3},
                                                                             {"milliseconds", 1e-3},
                                                                             {"us", 1e-6},
                                                                             {"ns", 1e-9}}) {
                // Alone, "s" could be anything, and "ts" is a timestamp in any unit.
                if ((stem + unit).size() > 1)
                    all.emplace(stem + unit, Meaning{Role::t, 3,
                                                     stem + unit == "ts" ? std::nullopt
                                                                         : std::optional{seconds}});
            }
        }
        add(Role::stroke, {"stroke", "strokeid", "strokeindex"});
        add(Role::sketch, {"sketch", "sketchid", "gestureid", "drawing", "trial", "trialid",
                           "repetition", "rep"});
        add(Role::label, {"label", "class", "gesture", "word", "shape", "name"});
        add(Role::subject,
            {"subject", "participant", "person", "user", "subjectid", "participantid", "userid"});
        add(Role::pen_down, {"pendown"});
        add(Role::point, {"point"});
        add(Role::frame, {"frame"});
        return all;
    }();
    const auto found = meanings.find(bare(heading));
    return found == meanings.end() ? std::nullopt : std::optional{found->second};
}

void assign_roles(const Cells& names, const Place& place, TableLayout& layout) {
    std::array<int, Role::role_count> ranks{};
    for (std::size_t column = 0; column < names.size(); ++column) {
        const auto meaning = meaning_of(names[column]);
        if (!meaning) continue;
        const std::optional<std::size_t> rival = layout.columns[meaning->role];
        if (rival && ranks[meaning->role] == meaning->rank) {
            fail("{}: two columns are called {}; say what each holds with --columns", place.text(),
                 names[column]);
        }
        if (rival && ranks[meaning->role] < meaning->rank) continue;
        layout.columns[meaning->role] = column;
        ranks[meaning->role] = meaning->rank;
        if (meaning->role == Role::t) layout.seconds_per_unit = meaning->seconds_per_unit;
    }
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (std::ranges::count(layout.columns, column) == 0 && !bare(names[column]).empty())
            layout.others.push_back({column, names[column]});
    }
    if (layout.others.size() > kMostFacts)
        fail("{}: the table has more than the limit of {} columns", place.text(), kMostFacts);
    layout.width = names.size();
}

bool names_axes(const Cells& cells) {
    const auto has = [&](Role role) {
        return std::ranges::any_of(cells, [&](const std::string& cell) {
            return meaning_of(cell).value_or(Meaning{Role::role_count}).role == role;
        });
    };
    return has(Role::x) && has(Role::y);
}

/// Without empty cells at its end; none if it cannot be a row by itself.
Cells cells_of(std::string_view line, char delimiter) try {
    Cells cells = split_row(line, delimiter, {});
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
} catch (const Error&) {
    return {};
}

/// Calls `fits(cells, delimiter)` for the first lines, split in each way, until it is true.
template <class Fits>
bool find_row(std::string_view text, const Place& place, TableLayout& layout, const Fits& fits) {
    for (std::size_t number = 1; number <= kLongestTitle && !text.empty(); ++number) {
        for (const char delimiter : {';', '\t', ',', ' '}) {
            layout.delimiter = delimiter;
            layout.body = text;
            layout.body_start = {place.file, number};
            if (fits(cells_of(text.substr(0, line_length(text)), delimiter))) return true;
        }
        text.remove_prefix(line_length(text));
    }
    return false;
}

}  // namespace

TableLayout find_layout(std::string_view text, const Place& place, const TableOptions& options) {
    TableLayout layout;
    Cells found;
    const auto is_number = [&](const std::string& cell) {
        return parse_number(cell, layout.delimiter != ',').has_value();
    };
    if (!options.columns.empty()) {
        assign_roles(options.columns, place, layout);
        if (!names_axes(options.columns)) fail("--columns must name an x and a y");
        const bool fits = find_row(text, place, layout, [&](const Cells& cells) {
            const auto holds_number = [&](Role role) {
                return layout.columns[role] < cells.size() &&
                       is_number(cells[layout.columns[role].value_or(0)]);
            };
            return holds_number(Role::x) && holds_number(Role::y);
        });
        if (!fits)
            throw NotSketches{place.text() + ": no row has numbers where --columns puts x and y"};
        return layout;
    }
    if (find_row(text, place, layout,
                 [&](const Cells& cells) { return names_axes(found = cells); })) {
        assign_roles(found, layout.body_start, layout);
        layout.body.remove_prefix(line_length(layout.body));
        ++layout.body_start.line;
        return layout;
    }
    const bool has_numbers = find_row(text, place, layout, [&](const Cells& cells) {
        found = cells;
        return cells.size() > 1 && std::ranges::all_of(cells, is_number);
    });
    // A line above the numbers with as many cells is a header, which says that they are not points.
    const std::string_view above = trimmed(text.substr(0, layout.body.data() - text.data()));
    const Cells heading = cells_of(above.substr(above.find_last_of("\r\n") + 1), layout.delimiter);
    if (!has_numbers || found.size() > 4 ||
        (heading.size() == found.size() && !above.starts_with('#'))) {
        throw NotSketches{
            place.text() +
            ": no columns are called x and y; say what each holds, as in --columns x,y,z,t"};
    }
    const Cells usual{"x", "y", "z", "t"};
    assign_roles({usual.begin(), usual.begin() + std::ssize(found)}, place, layout);
    return layout;
}

}  // namespace airglyph
