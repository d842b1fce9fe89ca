#include "core/session/trial_id.h"

#include <charconv>
#include <random>

#include <fmt/core.h>

#include "core/base/random.h"

namespace airglyph {
namespace {

/// Takes "-", a letter and a number off the end of `id`, if it ends so.
bool remove_count(std::string_view& id, std::string_view letters) {
    const std::size_t letter = id.find_last_not_of("0123456789");
    if (letter == std::string_view::npos || letter == 0 || letter + 1 == id.size() ||
        id[letter - 1] != '-' || letters.find(id[letter]) == std::string_view::npos) {
        return false;
    }
    id = id.substr(0, letter - 1);
    return true;
}

bool ends_in_tag(std::string_view id) {
    return id.size() > 9 && id.find_last_not_of("0123456789abcdef") == id.size() - 9 &&
           id[id.size() - 9] == '-';
}

}  // namespace

std::string new_session_tag() {
    return fmt::format("{:08x}", std::random_device{}());
}

std::string implied_session_tag(std::string_view participant, std::string_view started) {
    return fmt::format("{:08x}", seed_from(fmt::format("{} {}", participant, started)));
}

std::string SessionName::text() const {
    return fmt::format("{}-{}", participant.empty() ? "draw" : participant, tag);
}

std::string SessionName::trial(const Step& step) const {
    return fmt::format("{}-{}{:03}", text(), step.is_trial() ? 't' : 'p', step.drawing()->number);
}

std::string SessionName::attempt(std::size_t number, const Step* step) const {
    return fmt::format("{}-a{}", step != nullptr ? trial(*step) : text(), number);
}

std::string_view trial_id(const Sketch& sketch) {
    const std::string_view id = meta_value(sketch, "id");
    std::string_view session = id;
    const bool is_ours =
        remove_count(session, "tpa") &&
        (ends_in_tag(session) || (remove_count(session, "tp") && ends_in_tag(session)));
    return is_ours ? id : std::string_view{};
}

std::string_view without_attempt(std::string_view id) {
    remove_count(id, "a");
    return id;
}

bool is_from_session(const Sketch& sketch) {
    return !meta_value(sketch, "session").empty() && !meta_value(sketch, "device").empty() &&
           !meta_value(sketch, "status").empty();
}

void imply_trial_id(Sketch& sketch) {
    if (meta_value(sketch, "status") != "confirmed" || !is_from_session(sketch) ||
        !meta_value(sketch, "id").empty()) {
        return;
    }
    const std::string_view number = meta_value(sketch, "trial");
    Trial trial;
    std::from_chars(number.data(), number.data() + number.size(), trial.number);
    if (trial.number <= 0) return;
    const Step step =
        meta_value(sketch, "practice") == "true" ? Step{Practice{trial}} : Step{trial};
    const SessionName name{sketch.subject,
                           implied_session_tag(sketch.subject, meta_value(sketch, "session"))};
    sketch.meta.push_back({"id", name.trial(step)});
}

}  // namespace airglyph
