#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <glm/gtc/quaternion.hpp>
#include <simdjson.h>

#include "core/base/error.h"
#include "core/base/schema.h"
#include "core/base/time.h"
#include "core/system/line_reader.h"

namespace airglyph {

static_assert(LineReader::kPadding >= simdjson::SIMDJSON_PADDING);

/// Says why some text is not the record that it should be, but not where that text is.
class BadRecord : public Error {
public:
    using Error::Error;
};

/// Reads records that have a schema (see schema.h) from a JSON object. Unknown keys are passed
/// over. Throws a BadRecord that names the key at fault.
class RecordReader {
public:
    explicit RecordReader(simdjson::dom::object object) : object_{object} {}

    template <class Value>
    void operator()(std::string_view key, Value& value) {
        key_ = key;
        simdjson::dom::element json;
        require(object_[key].get(json) == simdjson::SUCCESS);
        read(json, value);
    }

    template <class Value>
    void optional(std::string_view key, Value& value) {
        key_ = key;
        simdjson::dom::element json;
        if (object_[key].get(json) == simdjson::SUCCESS) read(json, value);
    }

    template <class Value>
    [[nodiscard]] Value get(std::string_view key) {
        Value value{};
        (*this)(key, value);
        return value;
    }

    template <class Record>
    [[nodiscard]] Record whole() {
        Record record{};
        fields(*this, record);
        return record;
    }

    /// Blames the last key that was read.
    void require(bool holds) const {
        if (!holds) throw BadRecord{fmt::format("\"{}\" is missing or has a wrong value", key_)};
    }

private:
    using Json = simdjson::dom::element;

    template <class Type>
    [[nodiscard]] Type as(Json json) const {
        Type value{};
        require(json.get(value) == simdjson::SUCCESS);
        return value;
    }

    template <class Value>
    void read(Json json, Value& value) {
        if constexpr (std::is_same_v<Value, bool>) {
            value = as<bool>(json);
        } else if constexpr (std::is_integral_v<Value>) {
            const auto wide =
                as<std::conditional_t<std::is_signed_v<Value>, int64_t, uint64_t>>(json);
            require(std::in_range<Value>(wide));
            value = static_cast<Value>(wide);
        } else if constexpr (std::is_floating_point_v<Value>) {
            value = json.is_null() ? NAN : static_cast<Value>(as<double>(json));
        } else if constexpr (std::is_enum_v<Value>) {
            const auto names = names_of(value);
            const auto found = std::ranges::find(names, as<std::string_view>(json));
            require(found != names.end());
            value = static_cast<Value>(found - names.begin());
        } else {
            RecordReader inner{as<simdjson::dom::object>(json)};
            fields(inner, value);
        }
    }

    void read(Json json, Time& time) {
        time = Time{Duration{as<std::int64_t>(json)}};
        require(time >= Time{-kLongestTime} && time <= Time{kLongestTime});
    }

    void read(Json json, std::string& text) { text = as<std::string_view>(json); }

    template <class Value>
    void read(Json json, std::optional<Value>& value) {
        if (json.is_null()) return;
        Value present{};
        read(json, present);
        value = std::move(present);
    }

    template <class Value>
    void read(Json json, std::vector<Value>& list) {
        const auto items = as<simdjson::dom::array>(json);
        list.clear();
        list.reserve(items.size());
        for (const Json item : items) read(item, list.emplace_back());
    }

    template <class Value, std::size_t Size>
    void read(Json json, std::array<Value, Size>& list) {
        const auto items = as<simdjson::dom::array>(json);
        require(items.size() == Size);
        auto next = list.begin();
        for (const Json item : items) read(item, *next++);
    }

    template <class Value>
    void read(Json json, std::map<std::string, Value>& map) {
        for (const auto [key, item] : as<simdjson::dom::object>(json))
            read(item, map[std::string{key}]);
    }

    template <class Number>
    void read(Json json, glm::vec<3, Number>& v) {
        std::array<Number, 3> xyz{};
        read(json, xyz);
        v = {xyz[0], xyz[1], xyz[2]};
    }

    template <class Number>
    void read(Json json, glm::qua<Number>& q) {
        std::array<Number, 4> xyzw{};
        read(json, xyzw);
        q = {xyzw[3], xyzw[0], xyzw[1], xyzw[2]};
    }

    simdjson::dom::object object_;
    std::string_view key_;
};

/// Why simdjson would not take a line, in words for the user.
[[nodiscard]] inline std::string json_problem(simdjson::error_code error) {
    switch (error) {
    case simdjson::UTF8_ERROR:
        return "the text is not UTF-8; save the file as UTF-8";
    case simdjson::DEPTH_ERROR:
        return fmt::format("the JSON nests deeper than the limit of {} levels",
                           simdjson::DEFAULT_MAX_DEPTH);
    case simdjson::MEMALLOC:
        return "there is not enough memory to read the line";
    default:
        return fmt::format("the line is not valid JSON ({})", simdjson::error_message(error));
    }
}

/// Parses part of a LineReader's line, which must be a JSON object. The result lasts until this
/// thread's next call. Throws BadRecord, or Error if it is past a limit.
[[nodiscard]] inline RecordReader parse_record(std::string_view text, const Place& place) {
    thread_local simdjson::dom::parser parser;
    simdjson::dom::object object;
    const auto error = parser.parse(text.data(), text.size(), false).get(object);
    if (error == simdjson::DEPTH_ERROR || error == simdjson::MEMALLOC)
        fail("{}: {}", place.text(), json_problem(error));
    if (error != simdjson::SUCCESS) throw BadRecord{json_problem(error)};
    return RecordReader{object};
}

}  // namespace airglyph
