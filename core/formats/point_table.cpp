// CSV, or any other table with one point a row.
#include <algorithm>
#include <cmath>
#include <unordered_set>

#include <simdjson.h>

#include "core/formats/csv_rows.h"
#include "core/formats/delimited.h"
#include "core/formats/features_csv.h"
#include "core/formats/format.h"
#include "core/formats/limits.h"
#include "core/formats/motion_columns.h"
#include "core/formats/numbers.h"
#include "core/formats/table_layout.h"
#include "core/json/json_text.h"

namespace airglyph {
namespace {

using Role = TableLayout::Role;

/// Works out the unit of a time column that does not name one, from a sketch's times.
double seconds_per_unit(const Sketch& sketch, const Place& place, const Notify& notify) {
    std::vector<double> steps;
    double latest = 0;
    for (const Stroke& stroke : sketch.strokes) {
        for (std::size_t i = 0; i < stroke.size(); ++i) {
            latest = std::max(latest, stroke[i].t);
            if (i > 0 && stroke[i].t > stroke[i - 1].t)
                steps.push_back(stroke[i].t - stroke[i - 1].t);
        }
    }
    std::ranges::sort(steps);
    const double step = steps.empty() ? 0 : steps[steps.size() / 2];
    // Only one unit gives a rate that any device has: from 3 to 500 points a second.
    for (const auto& [name, unit] :
         {std::pair{"", 1.0}, std::pair{"milliseconds", 1e-3}, std::pair{"microseconds", 1e-6},
          std::pair{"nanoseconds", 1e-9}}) {
        const bool since_1970 = latest * unit > 6e8 && latest * unit < 4e9;
        if (step * unit > 0.33 || (unit < 1 && step * unit < 0.002 && !since_1970)) continue;
        if (unit < 1)
            notify(
                fmt::format("times in tables were taken as {}; --time-unit says otherwise", name));
        return unit;
    }
    fail("{}: times go up by {:g} a point, so their unit is in doubt; give --time-unit",
         place.text(), step);
}

class TableReader {
public:
    TableReader(const TableLayout& layout, const Sketch& names, const ReadOptions& options,
                const TakeSketch& take)
        : layout_{layout}, names_{names}, options_{options}, take_{take} {
        unit_ = options.table.seconds_per_unit ? options.table.seconds_per_unit
                                               : layout.seconds_per_unit;
        if (!unit_ && is_ours()) unit_ = 1;
        if (is_ours() && !options.table.y_down) motion_.emplace(layout);
    }

    void add_row(const Cells& cells, const Place& place) {
        row_ = &cells;
        place_ = place;
        if (cells.front().starts_with('#') && !is_ours()) return;
        check_width();
        if (!sketch_ || changed(Role::sketch) || changed(Role::label) || changed(Role::subject) ||
            restarts())
            begin_sketch();
        Sketch& sketch = *sketch_;
        const bool pen_up = has(Role::pen_down) && (cell(Role::pen_down) == "0" ||
                                                    lower_case(cell(Role::pen_down)) == "false");
        in_stroke_ = in_stroke_ && !changed(Role::stroke);
        if (!pen_up) {
            if (has(Role::stroke) && cell(Role::stroke).empty())
                fail("{}: this row belongs to no stroke", place.text());
            if (!in_stroke_) {
                size_.add_stroke();
                sketch.strokes.emplace_back();
            }
            size_.add_points(1);
            if (sketch.strokes.size() == 1 && sketch.strokes[0].empty())
                sketch.timed = !cell(Role::t).empty();
            const double y = number(Role::y);
            sketch.strokes.back().push_back({number(Role::x), options_.table.y_down ? 0 - y : y,
                                             cell(Role::z).empty() && flat_ ? 0 : number(Role::z),
                                             sketch.timed ? number(Role::t) : 0});
            flat_ = cell(Role::z).empty();
            if (motion_) motion_->add_point(cells, sketch);
        }
        in_stroke_ = !pen_up;
        for (std::size_t i = 0; i < constant_.size(); ++i) {
            constant_[i] = constant_[i] && at(cells, layout_.others[i].column) ==
                                               at(first_, layout_.others[i].column);
        }
        last_ = cells;
    }

    void finish() {
        if (!sketch_) return;
        Sketch sketch = std::move(*sketch_);
        sketch_.reset();
        for (std::size_t i = 0; i < constant_.size(); ++i) {
            const std::string_view value = at(first_, layout_.others[i].column);
            if (constant_[i] && !value.empty())
                sketch.meta.push_back(fact_of(layout_.others[i].name, value));
        }
        if (sketch.strokes.size() == 1 && sketch.strokes.front().size() == 1 && !is_ours()) {
            options_.notify(began_.text() +
                            ": this row is a sketch by itself; is its label or subject mistyped?");
        }
        if (sketch.timed) put_in_seconds(sketch);
        try {
            if (motion_) motion_->finish(first_, sketch);
        } catch (const Error& error) {
            fail("{}: {}", began_.text(), error.what());
        }
        require_utf8_names(sketch, began_);
        take_(sketch, began_);
    }

private:
    static std::string_view at(const Cells& cells, std::size_t column) {
        return column < cells.size() ? std::string_view{cells[column]} : std::string_view{};
    }
    [[nodiscard]] bool has(Role role) const { return layout_.columns[role].has_value(); }
    [[nodiscard]] std::string_view cell(Role role, const Cells& cells) const {
        return at(cells, layout_.columns[role].value_or(cells.size()));
    }
    [[nodiscard]] std::string_view cell(Role role) const { return cell(role, *row_); }
    [[nodiscard]] bool changed(Role role) const { return cell(role) != cell(role, last_); }
    [[nodiscard]] bool is_ours() const {
        return has(Role::sketch) && has(Role::stroke) && has(Role::point);
    }
    [[nodiscard]] std::optional<double> parse(std::string_view text) const {
        return parse_number(text, layout_.delimiter != ',');
    }

    /// Without a column for sketches, a new one shows in the strokes' numbers starting again.
    [[nodiscard]] bool restarts() const {
        return !has(Role::sketch) && parse(cell(Role::stroke)) < parse(cell(Role::stroke, last_));
    }

    void check_width() const {
        for (std::size_t column = layout_.width;
             column < row_->size() && options_.table.columns.empty(); ++column) {
            if ((*row_)[column].empty()) continue;
            fail("{}: this row has more than the table's {} cells{}", place_.text(), layout_.width,
                 layout_.delimiter == ',' ? "; with decimal commas, part the cells with semicolons"
                                          : "");
        }
    }

    /// Whether `mark` may be grouping thousands, as in 1,234.
    static bool may_group(std::string_view text, char mark) {
        const std::size_t at = text.find(mark);
        return at != std::string_view::npos && text.size() - at == 4 && !text.starts_with('0') &&
               !text.starts_with("-0");
    }

    [[nodiscard]] double number(Role role) {
        const std::string_view text = cell(role);
        const auto doubt = [&] {
            return fmt::format("{}: {} is \"{}\", which is not plainly a number", place_.text(),
                               "xyzt"[role], text);
        };
        // Among commas, a decimal comma comes in quotes; but "1,234" may as well be a thousand.
        const auto value = parse_number(text, layout_.delimiter != ',' || !may_group(text, ','));
        if (!value) throw Error{doubt()};
        has_decimal_commas_ = has_decimal_commas_ || text.find(',') != std::string_view::npos;
        if (doubtful_point_.empty() && may_group(text, '.')) doubtful_point_ = doubt();
        if (has_decimal_commas_ && !doubtful_point_.empty())
            fail("{} among decimal commas", doubtful_point_);
        return *value;
    }

    [[nodiscard]] Fact fact_of(std::string name, std::string_view value) const {
        if (name.starts_with("meta_") && is_ours()) name.erase(0, 5);
        if (const std::string word = lower_case(value); word == "true" || word == "false")
            return {name, word, false};
        // An ID such as 007 is not the number 7.
        const auto amount = parse(value);
        if (!amount || !std::isfinite(*amount) || value.size() > 15 ||
            (value.size() > 1 && value[0] == '0' && value[1] >= '0')) {
            return {name, std::string{csv_text_of(value)}};
        }
        Fact fact{name, "", false};
        append_number(fact.value, *amount);
        return fact;
    }

    void begin_sketch() {
        finish();
        const std::string identity =
            fmt::format("{}\n{}\n{}", cell(Role::sketch), cell(Role::label), cell(Role::subject));
        if (has(Role::sketch) && !seen_.insert(std::hash<std::string>{}(identity)).second) {
            fail(
                "{}: the rows of sketch {} are not together; sort the table by sketch, then by "
                "time",
                place_.text(), cell(Role::sketch));
        }
        const bool one_file_one_sketch = !has(Role::sketch) || !has(Role::label);
        sketch_ = {
            .label = has(Role::label) ? std::string{csv_text_of(cell(Role::label))} : names_.label,
            .subject = has(Role::subject) || !one_file_one_sketch
                           ? std::string{csv_text_of(cell(Role::subject))}
                           : names_.subject};
        for (const Frame frame : {Frame::body, Frame::world}) {
            if (lower_case(cell(Role::frame)) == name_of(frame)) sketch_->placement.frame = frame;
        }
        first_ = *row_;
        began_ = place_;
        constant_.assign(layout_.others.size(), true);
        in_stroke_ = false;
        flat_ = true;
        size_ = SketchSize{place_};
    }

    void put_in_seconds(Sketch& sketch) {
        if (!unit_) unit_ = seconds_per_unit(sketch, began_, options_.notify);
        const double start = is_ours() ? 0 : sketch.strokes.front().front().t;
        const double per_second = std::round(1 / *unit_);
        for (Stroke& stroke : sketch.strokes) {
            for (Point& point : stroke) point.t = (point.t - start) / per_second;
        }
    }

    const TableLayout& layout_;
    const Sketch& names_;
    const ReadOptions& options_;
    const TakeSketch& take_;
    std::optional<double> unit_;
    std::optional<MotionColumnReader> motion_;
    std::unordered_set<std::size_t> seen_;  // Hashes of the sketches so far, to keep it small.

    bool has_decimal_commas_ = false;
    std::string doubtful_point_;

    const Cells* row_ = nullptr;
    Place place_;
    Cells last_;

    std::optional<Sketch> sketch_;
    SketchSize size_{place_};
    Cells first_;
    Place began_;
    std::vector<bool> constant_;  // Which other columns say something about the whole sketch.
    bool in_stroke_ = false;
    bool flat_ = true;
};

/// The complete lines at the start of `text`. A carriage return at its very end may
/// be half of a line's end.
std::string_view whole_lines(std::string_view text) {
    if (text.ends_with('\r')) text.remove_suffix(1);
    return text.substr(0, text.find_last_of("\r\n") + 1);
}

void read_point_table(Input& input) {
    std::string& text = input.start;
    const Place& place = input.place;
    const ReadOptions& options = input.options;
    // A file of one sketch is named after it, and often lies in a folder named after its person.
    const Sketch names{
        .label = input.path.stem().string(),
        .subject = input.in_folder ? input.path.parent_path().filename().string() : ""};
    const auto next_lines = [&] {
        const bool has_more =
            read_up_to(RowSplitter::kLongestRow + 2, input.stream, place.file, text);
        const std::string_view lines = has_more ? whole_lines(text) : text;
        return lines.empty() ? std::string_view{text}
                             : lines;  // Too long, as the splitter will say.
    };
    const auto require_utf8 = [&](std::string_view lines) {
        if (!simdjson::validate_utf8(lines.data(), lines.size()))
            fail("{}: the text is not UTF-8; save the file as UTF-8", place.text());
    };
    std::string_view lines = next_lines();
    if (input.in_folder && is_features_table(lines)) throw NotSketches{"a table of features"};
    // In UTF-16 no header would be found; but other text need be UTF-8 only if it is a table.
    if (lines.find('\0') != std::string_view::npos) require_utf8(lines);
    const TableLayout layout = find_layout(lines, place, options.table);
    require_utf8(lines);

    TableReader reader{layout, names, options, input.take};
    RowSplitter rows{layout.delimiter, layout.body_start,
                     [&](const Cells& cells, const Place& where) { reader.add_row(cells, where); }};
    for (rows.add(layout.body); !lines.empty(); rows.add(lines)) {
        text.erase(0, lines.size());
        lines = next_lines();
        require_utf8(lines);
    }
    rows.finish();
    reader.finish();
}

}  // namespace

extern const Format kPointTable{{".csv", ".tsv", ".txt"}, nullptr, read_point_table};

}  // namespace airglyph
