#include "core/analysis/evaluate/trials.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/error.h"
#include "core/base/random.h"

namespace airglyph {
namespace {

using Group = TrialPlan::Group;

constexpr std::size_t kMostTemplates = 9;

std::vector<Indices> by_class(std::span<const Sketch> sketches, const Indices& members) {
    std::map<std::string_view, Indices> classes;
    for (const std::size_t index : members) classes[sketches[index].label].push_back(index);
    std::vector<Indices> lists;
    for (auto& [label, list] : classes) lists.push_back(std::move(list));
    return lists;
}

std::string choose_split(std::span<const Sketch> sketches, std::string asked) {
    if (asked == "none") return {};
    if (asked.empty())
        return any_has(sketches, "speed")       ? "speed"
               : any_has(sketches, "condition") ? "condition"
                                                : "";
    if (!any_has(sketches, asked))
        fail("no sketch has \"{}\" in its meta, so it cannot group them", asked);
    return asked;
}

std::vector<Group> sittings(std::span<const Sketch> sketches, const std::string& split) {
    std::map<std::pair<std::string_view, std::string_view>, Indices> members;
    for (std::size_t i = 0; i < sketches.size(); ++i)
        members[{sketches[i].subject, meta_value(sketches[i], split)}].push_back(i);
    std::vector<Group> groups;
    for (const auto& [key, list] : members) groups.push_back({list, by_class(sketches, list)});
    return groups;
}

std::vector<Group> people_left_out(std::span<const Sketch> sketches) {
    std::vector<Group> groups = sittings(sketches, "");
    if (groups.size() < 2) fail("new-person needs at least two people, told apart by \"subject\"");
    for (Group& group : groups) {
        Indices others;
        for (std::size_t i = 0; i < sketches.size(); ++i) {
            if (sketches[i].subject != sketches[group.queries.front()].subject) others.push_back(i);
        }
        group.classes = by_class(sketches, others);
        std::set<std::string_view> known;
        for (const Indices& list : group.classes) known.insert(sketches[list.front()].label);
        std::erase_if(group.queries,
                      [&](std::size_t index) { return !known.contains(sketches[index].label); });
    }
    return groups;
}

}  // namespace

TrialPlan::TrialPlan(std::span<const Sketch> sketches, Protocol protocol, std::string group_by,
                     std::uint32_t seed, std::vector<std::string>& notes)
    : protocol_{protocol}, seed_{seed} {
    std::set<std::string_view> labels;
    for (const Sketch& sketch : sketches) labels.insert(sketch.label);
    if (labels.size() < 2) fail("an evaluation needs labelled sketches of at least two classes");
    const auto note_if = [&](std::size_t count, std::string_view text) {
        if (count > 0) notes.push_back(fmt::format("{}: {}.", text, count));
    };
    note_if(std::ranges::count(sketches, "", &Sketch::subject),
            "Sketches without a person, taken as one person's");

    const std::size_t held_back = protocol == Protocol::random_100 ? 1 : 0;
    if (protocol == Protocol::random_100) {
        const std::string split = choose_split(sketches, std::move(group_by));
        if (!split.empty())
            notes.push_back(
                fmt::format("Each person's sketches are split into sittings by {}.", split));
        groups_ = sittings(sketches, split);
        note_if(std::erase_if(groups_,
                              [](const Group& group) {
                                  return group.classes.size() < 2 ||
                                         group.classes.size() == group.queries.size();
                              }),
                "Sittings left out, having one class or no class twice");
    } else {
        groups_ = people_left_out(sketches);
        std::size_t tested = 0;
        for (const Group& group : groups_) tested += group.queries.size();
        note_if(sketches.size() - tested, "Sketches not tested, as nobody else drew their class");
        std::erase_if(groups_, [](const Group& group) { return group.queries.empty(); });
        repeats_ = std::clamp<std::size_t>(200 / std::max<std::size_t>(groups_.size(), 1), 1, 10);
    }
    if (groups_.empty()) {
        fail("{}", held_back == 1 ? "random-100 needs a person who drew a class twice, and another "
                                    "class; try --protocol new-person"
                                  : "no class was drawn by two people");
    }

    Indices sizes;
    std::size_t missing = 0;
    for (const Group& group : groups_) {
        missing += labels.size() - group.classes.size();
        for (const Indices& list : group.classes) sizes.push_back(list.size() - held_back);
    }
    std::ranges::sort(sizes);
    most_templates_ = std::clamp<std::size_t>(sizes[sizes.size() / 2], 1, kMostTemplates);
    note_if(missing,
            "Times that a class was missing from a person's trials, and was left out of them");
    note_if(std::ranges::lower_bound(sizes, most_templates_) - sizes.begin(),
            fmt::format("Times that a class could not give {} templates, and gave what it had",
                        most_templates_));
}

void TrialPlan::for_each_trial(std::size_t group, std::size_t per_class,
                               const std::function<void(const Indices&, const Indices&)>& run,
                               std::size_t limit) const {
    Random random{seed_from(fmt::format("{} {} {}", seed_, group, per_class))};
    std::vector<Indices> classes = groups_[group].classes;
    Indices templates;
    Indices queries = groups_[group].queries;
    for (std::size_t repeat = 0; repeat < std::min(repeats_, limit); ++repeat) {
        templates.clear();
        if (protocol_ == Protocol::random_100) queries.clear();
        for (Indices& list : classes) {
            const std::size_t tested = protocol_ == Protocol::random_100 && list.size() > 1 ? 1 : 0;
            for (std::size_t n = 0; n < std::min(per_class + tested, list.size()); ++n) {
                std::swap(list[n], list[n + random.below(list.size() - n)]);
                (n < tested ? queries : templates).push_back(list[n]);
            }
        }
        run(templates, queries);
    }
}

}  // namespace airglyph
