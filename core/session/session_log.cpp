#include "core/session/session_log.h"

#include "core/json/record_reader.h"
#include "core/json/record_writer.h"

namespace airglyph {
namespace {

LogItem read_item(std::string_view text, const Place& place) try {
    RecordReader reader = parse_record(text, place);
    if (reader.get<std::string>("record") == SessionHeader::kKind &&
        reader.get<int>("version") > kSessionVersion) {
        fail("{}: this log has format version {}; update airglyph, which reads up to {}",
             place.text(), reader.get<int>("version"), kSessionVersion);
    }
    Record record;
    kind_and_fields(reader, "record", record);
    return record;
} catch (const BadRecord& error) {
    return Damage{error.what()};
}

/// How much of `text` comes before the next record, or the next change to or from zeros.
std::size_t piece_length(std::string_view text) {
    const bool zeros = text.front() == '\0';
    std::size_t length = 1;
    while (length < text.size() && (text[length] == '\0') == zeros &&
           !text.substr(length).starts_with(R"({"record":)")) {
        ++length;
    }
    return length;
}

}  // namespace

std::string to_log_line(const Record& record) {
    return std::visit([](const auto& body) { return record_line(body.kKind, body); }, record);
}

std::optional<std::string_view> record_kind(std::string_view line) {
    // Spaces are allowed for, as a log may have been through a script.
    for (const std::string_view token : {"{", "\"record\"", ":", "\""}) {
        line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
        if (!line.starts_with(token)) return std::nullopt;
        line.remove_prefix(token.size());
    }
    return line.substr(0, line.find('"'));
}

void parse_log_line(const LineReader& lines,
                    const std::function<void(LogItem&, std::size_t)>& take) {
    std::string_view rest = lines.line();
    LogItem whole = read_item(rest, lines.where());
    if (std::holds_alternative<Record>(whole)) return take(whole, rest.size());

    if (rest.find('\0') != std::string_view::npos) {
        whole = Damage{"zeros have overwritten it"};
    } else if (!lines.line_is_complete()) {
        whole = Damage{"it was cut short"};
    }
    std::size_t damaged = 0;
    while (!rest.empty()) {
        const std::string_view piece = rest.substr(0, piece_length(rest));
        rest.remove_prefix(piece.size());
        LogItem item = record_kind(piece) ? read_item(piece, lines.where()) : Damage{};
        if (std::holds_alternative<Damage>(item)) {
            damaged += piece.size();
            continue;
        }
        if (damaged > 0) take(whole, std::exchange(damaged, 0));
        take(item, piece.size());
    }
    if (damaged > 0) take(whole, damaged);
}

}  // namespace airglyph
