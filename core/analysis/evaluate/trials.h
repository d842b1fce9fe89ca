#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/sketch/sketch.h"

namespace airglyph {

enum class Protocol {
    random_100,  ///< The $N papers': templates and queries come from one person's sitting.
    new_person,  ///< Queries come from one person, and templates from all the others.
};

using Indices = std::vector<std::size_t>;

/// Who is tested with what. The same seed gives every recogniser the same trials.
class TrialPlan {
public:
    /// The sketches that a set of trials draws on.
    struct Group {
        Indices queries;
        std::vector<Indices> classes;  ///< Where templates come from.
    };

    /// All sketches must have labels. `group_by` is the meta field that splits a person's sketches
    /// into sittings; if empty, speed or condition where present. Throws Error if there is too
    /// little to evaluate, and appends to `notes` how it made do.
    TrialPlan(std::span<const Sketch> sketches, Protocol protocol, std::string group_by,
              std::uint32_t seed, std::vector<std::string>& notes);

    [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }
    [[nodiscard]] std::size_t most_templates() const { return most_templates_; }

    /// Calls `run(templates, queries)` for up to `limit` of a group's trials with `per_class`
    /// templates a class. Any thread may.
    void for_each_trial(std::size_t group, std::size_t per_class,
                        const std::function<void(const Indices&, const Indices&)>& run,
                        std::size_t limit = SIZE_MAX) const;

private:
    Protocol protocol_;
    std::uint32_t seed_;
    std::vector<Group> groups_;
    std::size_t most_templates_ = 0;
    std::size_t repeats_ = 100;
};

}  // namespace airglyph
