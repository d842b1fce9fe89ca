#include "core/session/history_reader.h"

#include <algorithm>
#include <charconv>
#include <deque>
#include <map>
#include <ranges>
#include <utility>

#include "core/session/session_log.h"

namespace airglyph {

namespace {

/// Parts a stream of records into sessions. A header starts one; but headers can be destroyed, so
/// an attempt that cannot belong to the session before it starts one too.
class HistoryReader {
public:
    HistoryReader(const LineReader& lines, const HistoryHandlers& handlers)
        : lines_{lines}, handlers_{handlers} {
        begin_session();
    }

    void take(LogItem& item, std::size_t size) {
        if (auto* record = std::get_if<Record>(&item)) {
            std::visit([&](auto& body) { add(body, size); }, *record);
            return;
        }
        session().damage.push_back(
            {lines_.name(), lines_.where().line,
             "a damaged record is left out: " + std::get<Damage>(item).cause});
        recent_.damaged_bytes += size;
        session().hidden_attempts = 1 + recent_.damaged_bytes / recent_.smallest_attempt;
        correctable_ = nullptr;
    }

    [[nodiscard]] SessionHistory& session() { return sessions_.back(); }

    std::vector<SessionHistory> finish() {
        release(waiting_.size());
        return std::move(sessions_);
    }

private:
    /// What is remembered of the records just before.
    struct Recent {
        std::optional<SessionHeader> header;  // Without its enrolment.
        std::size_t attempts = 0;             // Of this session.
        std::size_t smallest_attempt = SIZE_MAX;
        std::size_t damaged_bytes = 0;  // Since the last attempt.
        std::optional<std::size_t> first_step;
        std::optional<std::size_t> last_step;
        std::map<std::string, int> occurrences;
    };

    void begin_session() {
        release(waiting_.size());
        if (sessions_.empty() || !session().runs.empty() || recent_.attempts > 0)
            sessions_.push_back({.file = lines_.name()});
        session().number = session_number(path_of(lines_.name()).parent_path());
        recent_ = {};
    }

    [[nodiscard]] bool resumes(const SessionHeader& header) {
        if (header.session.empty()) return !header.enrolment && session().is_study;
        return header.resumes &&
               (session().name.tag.empty() || session().name.tag == header.session);
    }

    void add(SessionHeader& header, std::size_t /*size*/) {
        if (!resumes(header)) {
            begin_session();
            if (!header.resumes) session().started = header.started;
        }
        SessionHistory& own = session();
        if (header.enrolment && !own.enrolment) {
            own.is_study = true;
            own.name.participant = header.enrolment->participant;
            own.enrolment = std::move(header.enrolment);
        }
        if (own.name.tag.empty()) {
            own.name.tag = header.session.empty()
                               ? implied_session_tag(own.name.participant, header.started)
                               : header.session;
        }
        if (header.number > 0) own.number = header.number;
        own.runs.insert(header.started);
        header.enrolment.reset();
        recent_.header = std::move(header);
    }

    [[nodiscard]] bool belongs(const Attempt& attempt) {
        const SessionHistory& own = session();
        if (!own.is_study && recent_.attempts == 0) return true;
        if (own.is_study != attempt.step.has_value()) return false;
        if (attempt.task && !own.name.participant.empty() &&
            attempt.task->participant != own.name.participant) {
            return false;
        }
        if (recent_.damaged_bytes == 0 || recent_.attempts == 0) return true;
        if (attempt.number > 0) return attempt.number > own.last_attempt;
        return attempt.step != recent_.first_step || recent_.last_step == recent_.first_step;
    }

    void add(Attempt& attempt, std::size_t size) {
        if (!belongs(attempt)) {
            // In version 1, a header of free drawing looks like one that resumes a study.
            std::optional header = recent_.damaged_bytes == 0 ? recent_.header : std::nullopt;
            begin_session();
            if (header && header->session.empty() && !attempt.step) add(*header, 0);
        }
        SessionHistory& own = session();
        own.is_study = attempt.step.has_value();
        if (attempt.task) own.name.participant = attempt.task->participant;
        own.hidden_attempts = recent_.damaged_bytes = 0;
        recent_.smallest_attempt = std::min(recent_.smallest_attempt, size);
        recent_.last_step = attempt.step;
        if (recent_.attempts++ == 0) recent_.first_step = attempt.step;

        std::string key =
            fmt::format("{} {} {} {}", attempt.number, attempt.time.time_since_epoch().count(),
                        attempt.step.value_or(0), name_of(attempt.status));
        const bool has_answers = attempt.number == 0;
        if (attempt.number == 0) attempt.number = own.last_attempt + 1;
        own.last_attempt = std::max(own.last_attempt, attempt.number);
        PastAttempt past{.sketch = handlers_.make_sketch(attempt, lines_.where()),
                         .file = lines_.name(),
                         .line = lines_.where().line};
        if (recent_.header) past.device = recent_.header->source.device;
        attempt.strokes = std::vector<RecordedStroke>{};
        attempt.undone = std::vector<RecordedStroke>{};
        attempt.stray = std::vector<RecordedStroke>{};
        attempt.hover = {};
        past.record = std::move(attempt);
        if (own.is_study) {
            keep(std::move(past), std::move(key));
        } else {
            hold(std::move(past), has_answers);
        }
    }

    /// Free drawing is passed on as soon as no later record can add to it.
    void hold(PastAttempt attempt, bool has_answers) {
        const AttemptStatus status = attempt.record.status;
        const bool has_ink = !attempt.sketch.strokes.empty();
        PastAttempt& held = waiting_.emplace_back(std::move(attempt));
        if (status == AttemptStatus::confirmed || (status == AttemptStatus::taught && has_ink))
            correctable_ = &held;
        if (has_answers) release_answered(held);
    }

    void release_answered(const PastAttempt& last) {
        const std::size_t number = last.record.number;
        while (!waiting_.empty() && waiting_.front().record.number <= number &&
               (handlers_.at_once || &waiting_.front() != correctable_)) {
            release(1);
        }
    }

    void release(std::size_t count) {
        for (; count > 0; --count, waiting_.pop_front()) {
            if (correctable_ == &waiting_.front()) correctable_ = nullptr;
            handlers_.take_free(session(), waiting_.front());
        }
    }

    void add(AttemptAnswers& answers, std::size_t /*size*/) {
        SessionHistory& own = session();
        if (own.name.tag.empty()) own.name.tag = answers.session;
        if (own.name.tag != answers.session) return;
        const auto take_if_meant = [&](PastAttempt* attempt) {
            if (attempt == nullptr || attempt->record.number != answers.attempt) return false;
            attempt->record.answers = std::move(answers.answers);
            return true;
        };
        for (PastAttempt& attempt : waiting_ | std::views::reverse) {
            if (take_if_meant(&attempt)) return release_answered(attempt);
        }
        for (SessionHistory::Entry& entry : own.entries | std::views::reverse) {
            if (take_if_meant(std::get_if<PastAttempt>(&entry.record))) return;
        }
    }

    void add(Event& event, std::size_t /*size*/) {
        if (event.kind == EventKind::taught && correctable_ != nullptr)
            std::exchange(correctable_, nullptr)->sketch.label = event.text;
        std::string key = fmt::format("{} {} {}", to_log_line(event), session().last_attempt,
                                      recent_.header ? recent_.header->started : "");
        keep(std::move(event), std::move(key));
    }

    void keep(std::variant<PastAttempt, Event> record, std::string key) {
        key += fmt::format(" {}", recent_.occurrences[key]++);
        // The latest, in case the clock was set back between runs.
        const std::set<std::string>& runs = session().runs;
        session().entries.push_back(
            {std::move(record), runs.empty() ? "" : *runs.rbegin(), std::move(key)});
    }

    const LineReader& lines_;
    const HistoryHandlers& handlers_;
    std::vector<SessionHistory> sessions_;
    Recent recent_;
    std::deque<PastAttempt> waiting_;
    PastAttempt* correctable_ = nullptr;
};

}  // namespace

std::vector<SessionHistory> read_histories(LineReader& lines, const HistoryHandlers& handlers) {
    HistoryReader reader{lines, handlers};
    do {
        parse_log_line(lines, [&](LogItem& item, std::size_t size) { reader.take(item, size); });
    } while (lines.next());
    return reader.finish();
}

std::optional<SessionName> peek_session(const fs::path& path) {
    std::ifstream file = open_for_reading(path);
    std::string start;
    skip_byte_order_mark(file);
    read_up_to(64, file, path.string(), start);
    if (record_kind(start) != "session" && path.filename() != kSessionLogName) return std::nullopt;

    file.clear();
    LineReader lines{file.seekg(0), path.string()};
    const HistoryHandlers handlers;
    HistoryReader reader{lines, handlers};
    while (reader.session().name.tag.empty() && lines.next())
        parse_log_line(lines, [&](LogItem& item, std::size_t size) { reader.take(item, size); });
    return reader.session().name;
}

int session_number(const fs::path& folder) {
    constexpr std::string_view kPrefix = "session-";
    const std::string name = folder.filename().string();
    int number = 0;
    if (name.starts_with(kPrefix))
        std::from_chars(name.data() + kPrefix.size(), name.data() + name.size(), number);
    return number;
}

}  // namespace airglyph
