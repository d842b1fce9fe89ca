#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <utility>

#include <simdjson.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/limits.h"
#include "core/formats/motion_keys.h"
#include "core/formats/sketch_jsonl.h"
#include "core/json/record_reader.h"

namespace airglyph {
namespace {

namespace json = simdjson::ondemand;

/// Numbers that JSON lacks, as Python and JavaScript write them, and those beyond a double.
std::optional<double> irregular_number(std::string_view token) {
    if (token == "null") return NAN;
    double number = 0;
    const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), number);
    if (token.empty() || end != token.data() + token.size()) return std::nullopt;
    return error == std::errc::result_out_of_range ? HUGE_VAL : number;
}

/// One line's parse. simdjson throws where the JSON itself is broken.
class LineParse {
public:
    LineParse(const LineReader& lines, simdjson::dom::parser& validator, Sketch& sketch)
        : place_{lines.where()}, validator_{validator}, sketch_{sketch} {}

    void read(json::document& document) {
        if (document.type() != json::json_type::object)
            reject(R"(expected one sketch a line, like {"strokes":[[[0,0],[1,1]]]})");
        bool has_strokes = false;
        for (json::field field : document.get_object()) {
            const std::string_view spelling = field.unescaped_key();
            const std::string key = lower_case(spelling);
            if (key == "strokes") {
                read_strokes(field.value());
                has_strokes = true;
            } else if (key == "drawing" && !has_strokes &&
                       field.value().type() == json::json_type::array) {
                read_drawing(field.value());
                has_strokes = true;
            } else if (key == "label") {
                sketch_.label = read_name(key, field.value());
            } else if (key == "subject") {
                sketch_.subject = read_name(key, field.value());
            } else if (key == "meta") {
                read_meta(field.value());
            } else if (key == "world") {
                read_world(field.value());
            } else {
                sketch_.extras.push_back(read_fact(spelling, field.value()));
            }
        }
        if (document.current_location().error() != simdjson::OUT_OF_BOUNDS)
            reject("more text follows the sketch; put each on a line of its own");
        if (!has_strokes) reject(R"(the sketch has no "strokes")");
        if (is_doodle_) name_doodle();
        if (!sketch_.extras.empty()) blame_line([&] { absorb_extras(sketch_); });
    }

private:
    [[noreturn]] void reject(std::string_view cause) const { fail("{}: {}", place_.text(), cause); }

    Fact read_fact(std::string_view key, json::value value) {
        size_.add_fact();
        if (value.type() == json::json_type::string)
            return {std::string{key}, std::string{value.get_string().value()}};
        // Skipping over a value does not check it, and this one may be written back.
        const std::string_view text = trimmed(simdjson::to_json_string(value));
        if (!std::isfinite(irregular_number(text).value_or(0)))
            return {std::string{key}, "null", false};
        if (const auto error = validator_.parse(text.data(), text.size()).error())
            throw simdjson::simdjson_error{error};
        return {std::string{key}, std::string{text}, false};
    }

    /// Digits and participant numbers are often stored as numbers.
    std::string read_name(std::string_view key, json::value value) {
        const json::json_type type = value.type();
        if (type == json::json_type::array || type == json::json_type::object)
            reject(fmt::format("\"{}\" must be text or a number", key));
        Fact fact = read_fact(key, value);
        return !fact.is_text && fact.value == "null" ? std::string{} : std::move(fact.value);
    }

    void read_meta(json::value value) {
        if (value.is_null()) return;
        if (value.type() != json::json_type::object) reject(R"("meta" must be an object)");
        for (json::field field : value.get_object()) {
            const std::string_view key = field.unescaped_key();
            sketch_.meta.push_back(read_fact(key, field.value()));
        }
    }

    void read_world(json::value value) {
        if (value.type() != json::json_type::object) reject(R"("world" must be an object)");
        const Fact world = read_fact("world", value);
        blame_line([&] { read_placement(world.value, sketch_); });
    }

    void blame_line(const auto& work) const try { work(); } catch (const Error& error) {
        reject(error.what());
    }

    /// It stops at one more than `most`.
    static std::vector<double> read_numbers(json::value list, std::size_t most) {
        std::vector<double> numbers;
        for (const double number : list.get_array()) {
            numbers.push_back(number);
            if (numbers.size() > most) break;
        }
        return numbers;
    }

    json::array read_list(json::value value) {
        json::array list;
        if (value.get_array().get(list) != simdjson::SUCCESS)
            reject(R"("strokes" must be a list of strokes, each a list of points like [x, y])");
        return list;
    }

    void read_strokes(json::value value) {
        for (json::value item : read_list(value)) {
            size_.add_stroke();
            if (stroke_ == sketch_.strokes.size()) sketch_.strokes.emplace_back();
            Stroke& stroke = sketch_.strokes[stroke_++];
            stroke.clear();
            for (json::value point : read_list(item)) {
                size_.add_points(1);
                stroke.push_back(read_point(point, stroke.size() + 1));
            }
        }
        sketch_.strokes.resize(stroke_);
        if (!sketch_.orientations.empty()) sketch_.orientations.resize(stroke_);
        sketch_.timed = timed_.value_or(false);
    }

    /// Quick, Draw! gives each stroke as lists of x, of y pointing down, and maybe of milliseconds.
    void read_drawing(json::value value) {
        is_doodle_ = true;
        sketch_.strokes.clear();
        for (json::value item : value.get_array()) {
            std::vector<std::vector<double>> lists;
            for (json::value list : item.get_array()) {
                lists.push_back(read_numbers(list, kMostPoints));
                if (lists.size() > 3) break;
            }
            timed_ = timed_.value_or(lists.size() == 3);
            const auto is_short = [&](const std::vector<double>& list) {
                return list.size() != lists.front().size();
            };
            if (lists.size() != (*timed_ ? 3 : 2) || std::ranges::any_of(lists, is_short))
                reject("each stroke of a drawing must be two or three lists of the same length");
            size_.add_stroke();
            Stroke& stroke = sketch_.strokes.emplace_back();
            for (std::size_t i = 0; i < lists.front().size(); ++i) {
                size_.add_points(1);
                stroke.push_back(
                    {lists[0][i], 0 - lists[1][i], 0, *timed_ ? lists[2][i] / 1000 : 0});
            }
        }
        sketch_.timed = timed_.value_or(false);
    }

    void name_doodle() {
        for (Fact& fact : std::exchange(sketch_.extras, {})) {
            if (lower_case(fact.name) == "word") {
                sketch_.label = std::move(fact.value);
            } else {
                sketch_.meta.push_back(std::move(fact));
            }
        }
    }

    Point read_point(json::value value, std::size_t number) {
        const auto reject_point = [&](std::string_view cause) {
            reject(fmt::format("point {} of stroke {} {}", number, stroke_, cause));
        };
        constexpr std::string_view kWrongSize =
            "must be [x, y], [x, y, z], [x, y, z, t] or [x, y, z, t, qx, qy, qz, qw]";
        std::array<double, 8> numbers{};
        std::size_t count = 0;
        for (json::value item : read_list(value)) {
            if (count == numbers.size()) reject_point(kWrongSize);
            if (item.get_double().get(numbers[count]) != simdjson::SUCCESS) {
                const auto irregular = irregular_number(trimmed(item.raw_json_token()));
                if (!irregular) reject_point("holds something that is not a number");
                numbers[count] = irregular.value_or(0);
            }
            ++count;
        }
        if (count < 2 || (count > 4 && count < 8)) reject_point(kWrongSize);
        const bool oriented = count == 8;
        if (timed_ && oriented == sketch_.orientations.empty())
            reject_point("must have an orientation if, and only if, those before it have");
        if (oriented) {
            sketch_.orientations.resize(stroke_);
            const glm::dquat& turn = sketch_.orientations.back().emplace_back(
                numbers[7], numbers[4], numbers[5], numbers[6]);
            if (!is_moderate(glm::length(turn)))
                numbers[0] = NAN;  // So that it is the sketch's flaw.
        }
        const bool timed = count >= 4;
        if (timed_.value_or(timed) != timed) {
            reject_point(timed ? "has a time, but those before it have none"
                               : "has no time, but those before it have");
        }
        timed_ = timed;
        return {numbers[0], numbers[1], numbers[2], numbers[3]};
    }

    Place place_;
    simdjson::dom::parser& validator_;
    Sketch& sketch_;
    SketchSize size_{place_};
    std::size_t stroke_ = 0;
    std::optional<bool> timed_;
    bool is_doodle_ = false;
};

}  // namespace

struct SketchParser::Engine {
    json::parser parser;
    simdjson::dom::parser validator;
};

SketchParser::SketchParser() : engine_{std::make_unique<Engine>()} {}
SketchParser::~SketchParser() = default;

void SketchParser::parse(const LineReader& lines, Sketch& sketch) try {
    sketch = {.strokes = std::move(sketch.strokes)};
    const std::string_view line = lines.line();
    json::document document =
        engine_->parser.iterate(line.data(), line.size(), line.size() + LineReader::kPadding);
    LineParse{lines, engine_->validator, sketch}.read(document);
} catch (const simdjson::simdjson_error& error) {
    fail("{}: {}", lines.where().text(), json_problem(error.error()));
}

}  // namespace airglyph
