#include "core/formats/repeats.h"

#include "core/session/trial_id.h"

namespace airglyph {
namespace {

template <class... Parts>
std::uint64_t hash_of(const Parts&... parts) {
    return std::hash<std::string>{}((std::string{} + ... + (std::string{parts} + '\n')));
}

/// Without times, which XML rounds.
std::uint64_t hash_points(const Sketch& sketch) {
    std::uint64_t hash = hash_of(sketch.label, sketch.subject);
    std::vector<double> numbers;
    for (const Stroke& stroke : sketch.strokes) {
        numbers.clear();
        for (const Point& p : stroke)
            numbers.insert(numbers.end(), {p.x + 0.0, p.y + 0.0, p.z + 0.0});
        const std::string_view bytes{reinterpret_cast<const char*>(numbers.data()),
                                     numbers.size() * sizeof(double)};
        hash = 31 * hash + std::hash<std::string_view>{}(bytes);
    }
    return hash;
}

/// What an attempt without an id keeps in every frame of reference.
std::uint64_t hash_timing(const Sketch& sketch) {
    const bool has_end = !sketch.strokes.empty() && !sketch.strokes.back().empty();
    return hash_of(sketch.subject, meta_value(sketch, "session"),
                   std::to_string(has_end ? sketch.strokes.back().back().t : 0));
}

}  // namespace

bool RepeatFinder::is_new(const Sketch& sketch, std::size_t file) {
    const std::string_view id = trial_id(sketch);
    if (id.empty() && !compares_points_) return true;
    if (id.empty() && is_from_session(sketch) && logged_.contains(hash_timing(sketch)))
        return false;

    const std::uint64_t points = hash_points(sketch);
    if (!id.empty()) {
        const auto [first, is_first] =
            trials_.try_emplace(hash_of(sketch.subject, id), Trial{file, points});
        // Within a file, other points under the same id were put there on purpose.
        if (!is_first && (first->second.file != file || first->second.points == points))
            return false;
    }
    const Points& first = points_.try_emplace(points, Points{file, !id.empty()}).first->second;
    return first.file == file || (first.has_id && !id.empty());
}

void RepeatFinder::note_timing(const Sketch& attempt) {
    if (compares_points_) logged_.insert(hash_timing(attempt));
}

void RepeatFinder::note_unwanted(const Sketch& attempt, std::size_t file) {
    if (!compares_points_) return;
    note_timing(attempt);
    points_.try_emplace(hash_points(attempt), Points{file, true});
    // It may have been exported under the trial's own id, before it was taken back.
    const std::string_view id = trial_id(attempt);
    for (const std::string_view name : {id, without_attempt(id)})
        trials_.try_emplace(hash_of(attempt.subject, name), Trial{file, 0});
}

}  // namespace airglyph
