#pragma once

#include <cmath>
#include <map>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>

#include <glm/gtc/quaternion.hpp>

#include "core/base/schema.h"
#include "core/base/time.h"
#include "core/json/json_text.h"

namespace airglyph {

/// Writes records that have a schema (see schema.h) as JSON.
class RecordWriter {
public:
    explicit RecordWriter(std::string& out) : out_{out} {}

    template <class Value>
    void operator()(std::string_view key, const Value& value) {
        append_json_comma(out_);
        out_.append(1, '"').append(key).append("\":");
        write(value);
    }

    template <class Value>
    void optional(std::string_view key, const Value& value) {
        if (is_present(value)) (*this)(key, value);
    }

    /// What a schema demands of a record is checked when it is read.
    static void require(bool /*holds*/) {}

    template <class Value>
    void write(const Value& value) {
        if constexpr (std::is_same_v<Value, bool>) {
            out_ += value ? "true" : "false";
        } else if constexpr (std::is_arithmetic_v<Value>) {
            write_number(value);
        } else if constexpr (std::is_enum_v<Value>) {
            out_.append(1, '"').append(name_of(value)).append(1, '"');
        } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
            append_json_string(out_, value);
        } else if constexpr (std::ranges::range<Value>) {
            out_ += '[';
            for (const auto& item : value) {
                append_json_comma(out_);
                write(item);
            }
            out_ += ']';
        } else {
            out_ += '{';
            fields(*this, value);
            out_ += '}';
        }
    }

    template <class Value>
    void write(const std::optional<Value>& value) {
        if (value) {
            write(*value);
        } else {
            out_ += "null";
        }
    }

    template <class Value>
    void write(const std::map<std::string, Value>& map) {
        out_ += '{';
        for (const auto& [key, value] : map) {
            append_json_comma(out_);
            append_json_string(out_, key);
            out_ += ':';
            write(value);
        }
        out_ += '}';
    }

    void write(Time time) { write(time.time_since_epoch().count()); }

    template <class Number>
    void write(const glm::vec<3, Number>& v) {
        write(std::array{v.x, v.y, v.z});
    }

    template <class Number>
    void write(const glm::qua<Number>& q) {
        write(std::array{q.x, q.y, q.z, q.w});
    }

private:
    template <class Value>
    static bool is_present(const Value& value) {
        if constexpr (std::ranges::range<Value>) {
            return !value.empty();
        } else {
            return static_cast<bool>(value);
        }
    }

    template <class Number>
    void write_number(Number number) {
        if (std::isfinite(number)) {
            append_number(out_, number);
        } else {
            out_ += "null";
        }
    }

    std::string& out_;
};

/// One line of JSON that holds `record`, led by a "record" key that says what kind it is.
template <class Record>
[[nodiscard]] std::string record_line(std::string_view kind, const Record& record) {
    std::string line = "{";
    RecordWriter writer{line};
    writer("record", kind);
    fields(writer, record);
    return line += "}\n";
}

}  // namespace airglyph
