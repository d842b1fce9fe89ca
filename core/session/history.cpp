#include "core/session/history.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace airglyph {
namespace {

using Entry = SessionHistory::Entry;

bool has_trial(const SessionHistory& session) {
    return std::ranges::any_of(session.entries, [](const Entry& entry) {
        const auto* attempt = std::get_if<PastAttempt>(&entry.record);
        return attempt != nullptr && attempt->record.status == AttemptStatus::confirmed &&
               attempt->record.task && attempt->record.task->step.is_trial();
    });
}

std::pair<std::string_view, Time> moment_of(const Entry& entry) {
    const auto* event = std::get_if<Event>(&entry.record);
    return {entry.run,
            event != nullptr ? event->time : std::get<PastAttempt>(entry.record).record.time};
}

/// Version 1 gave rescued records only the time of the run that made them, and no numbered folder.
bool is_rescued_from(const SessionHistory& part, const SessionHistory& whole) {
    return part.number == 0 && part.enrolment && part.enrolment == whole.enrolment &&
           part.name.tag == implied_session_tag(part.name.participant, part.started) &&
           whole.runs.contains(part.started);
}

}  // namespace

bool SessionHistory::is_same_session(const SessionHistory& other) const {
    if (name.tag.empty() || name.tag != other.name.tag)
        return is_rescued_from(*this, other) || is_rescued_from(other, *this);
    return name.participant == other.name.participant || name.participant.empty() ||
           other.name.participant.empty();
}

std::size_t SessionHistory::merge(SessionHistory other) {
    if (other.enrolment && (!enrolment || other.started < started)) {
        name = other.name;
        started = other.started;
        enrolment = std::move(other.enrolment);
    }
    is_study = is_study || other.is_study;
    number = std::max(number, other.number);
    last_attempt = std::max(last_attempt, other.last_attempt);
    hidden_attempts = std::max(hidden_attempts, other.hidden_attempts);
    runs.merge(other.runs);
    damage.insert(damage.end(), other.damage.begin(), other.damage.end());

    const std::size_t before = entries.size();
    if (before > 0 && !other.entries.empty() &&
        moment_of(other.entries.front()) < moment_of(entries.front())) {
        entries.swap(other.entries);
    }
    std::unordered_map<std::string_view, std::list<Entry>::iterator> known;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) known[entry->key] = entry;
    // From the end, so that a record which only the other has keeps its place before the next.
    auto next = entries.end();
    for (Entry& entry : other.entries | std::views::reverse) {
        const auto found = known.find(entry.key);
        if (found == known.end()) {
            next = entries.insert(next, std::move(entry));
            continue;
        }
        next = found->second;
        if (auto* attempt = std::get_if<PastAttempt>(&next->record))
            attempt->record.answers.merge(std::get<PastAttempt>(entry.record).record.answers);
    }
    entries.sort([](const Entry& a, const Entry& b) { return a.run < b.run; });
    return entries.size() - before;
}

Progress SessionHistory::settle() {
    Progress progress{enrolment ? enrolment->plan.size() : kMostSteps};
    std::map<std::optional<std::size_t>, Attempt*> counting;
    const auto replace = [&](std::optional<std::size_t> step, Attempt* by) {
        if (Attempt* before = std::exchange(counting[step], by))
            before->status = AttemptStatus::redone;
    };
    for (Entry& entry : entries) {
        if (const auto* event = std::get_if<Event>(&entry.record)) {
            if (progress.apply(*event)) replace(event->step, nullptr);
            continue;
        }
        Attempt& attempt = std::get<PastAttempt>(entry.record).record;
        if (progress.apply(attempt)) replace(attempt.step, &attempt);
        if (!attempt.task && enrolment && attempt.step && *attempt.step < enrolment->plan.size() &&
            enrolment->plan[*attempt.step].drawing() != nullptr)
            attempt.task = {.participant = name.participant,
                            .step = enrolment->plan[*attempt.step]};
    }
    if (enrolment) progress.skip_outdated(enrolment->plan);
    return progress;
}

bool SessionHistory::is_restarted_by(const SessionHistory& other, const Progress& progress) const {
    // Two first sessions under one ID were run in different places, by different people.
    const bool is_later = number > 0 && other.number > 0
                              ? other.number > number && other.started >= started
                              : other.started > started;
    return is_later && enrolment && other.enrolment && name.participant == other.name.participant &&
           enrolment->study == other.enrolment->study && is_unfinished(*this, progress) &&
           has_trial(other);
}

const SessionHistory* merge_into(std::vector<SessionHistory>& sessions, SessionHistory part) {
    for (SessionHistory& session : sessions) {
        if (!session.is_same_session(part)) continue;
        const std::size_t records = part.entries.size();
        return session.merge(std::move(part)) < records ? &session : nullptr;
    }
    sessions.push_back(std::move(part));
    return nullptr;
}

bool is_unfinished(const SessionHistory& session, const Progress& progress) {
    if (!session.enrolment) return false;
    const auto ahead = std::span{session.enrolment->plan}.subspan(progress.reached());
    return std::cmp_greater(std::ranges::count_if(ahead, &Step::is_trial), session.hidden_attempts);
}

}  // namespace airglyph
