#include "core/session/session_log.h"

#include <array>

#include "core/json/record_reader.h"
#include "core/json/record_writer.h"

namespace airglyph {
namespace {

constexpr std::array<std::string_view, std::variant_size_v<Record>> kKinds{"session", "attempt",
                                                                           "event"};

template <std::size_t Index = 0>
Record read_record(RecordReader& reader, std::string_view kind, const LineReader& lines) {
    if constexpr (Index == kKinds.size()) {
        fail("{}: \"{}\" is no kind of record in a session log", lines.place(), kind);
    } else {
        if (kind == kKinds[Index]) return reader.whole<std::variant_alternative_t<Index, Record>>();
        return read_record<Index + 1>(reader, kind, lines);
    }
}

}  // namespace

std::string to_log_line(const Record& record) {
    return std::visit([&](const auto& body) { return record_line(kKinds[record.index()], body); },
                      record);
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

std::optional<std::uintmax_t> read_session_log(LineReader& lines, const Notify& notify,
                                               const std::function<void(Record&)>& take) {
    simdjson::dom::parser parser;
    bool has_header = false;
    do {
        auto reader = parse_record(parser, lines);
        if (!reader) {
            notify(
                fmt::format("{}: the last record was cut short, and is left out", lines.place()));
            return lines.offset();
        }
        const auto kind = reader->get<std::string>("record");
        if (kind == kKinds.front()) {
            if (const int version = reader->get<int>("version"); version > kSessionVersion) {
                fail("{}: this log has format version {}; update airglyph, which reads up to {}",
                     lines.place(), version, kSessionVersion);
            }
            has_header = true;
        }
        if (!has_header) fail("{}: a session log must start with its header", lines.place());
        Record record = read_record(*reader, kind, lines);
        take(record);
    } while (lines.next());
    return std::nullopt;
}

}  // namespace airglyph
