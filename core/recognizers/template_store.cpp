#include "core/recognizers/template_store.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "core/recognizers/registry.h"

namespace airglyph {
namespace {

void require_usable(std::span<const std::unique_ptr<Recognizer>> recognizers,
                    std::span<const std::string> names) {
    if (!recognizers.empty() &&
        std::ranges::none_of(recognizers, &Recognizer::has_usable_templates))
        fail("{}", recognizers.front()->limit(names.front()).value());
}

}  // namespace

const std::vector<std::unique_ptr<Recognizer>>& RecognizerSet::prepare() const {
    if (is_prepared_) return recognizers_;
    const std::scoped_lock lock{preparing_};
    if (is_prepared_ || templates_.empty()) return recognizers_;
    std::vector<Sketch> sketches;
    for (const Sketch* sketch : templates_) sketches.push_back(*sketch);
    recognizers_.clear();
    for (const std::string& name : names_)
        recognizers_.push_back(make_recognizer(name, sketches, options_));
    is_prepared_ = true;
    return recognizers_;
}

void RecognizerSet::recognize(const Sketch& sketch, std::size_t wanted, Answer& answer,
                              std::size_t which) const {
    if (templates_.empty()) {
        answer = {.reason = "there are no templates"};
        return;
    }
    prepare()[which]->recognize(sketch, wanted, answer);
    for (Guess& guess : answer.guesses) guess.label = *entries_[guess.template_index].label;
}

void RecognizerSet::tell_limits(const Notify& notify) const {
    for (std::size_t i = 0; i < prepare().size(); ++i) {
        if (const auto limit = recognizers_[i]->limit(names_[i])) notify(*limit);
    }
}

std::optional<std::string> RecognizerSet::warn_if_alike(const Sketch& own_template) const {
    for (std::size_t i = 0; i < prepare().size(); ++i) {
        if (const auto alike = find_alike(*recognizers_[i], own_template))
            return alike->warning(names_[i]);
    }
    return std::nullopt;
}

TemplateStore::TemplateStore(std::vector<std::string> recognizers, std::vector<Sketch> templates,
                             const RecognizerOptions& options)
    : names_{std::move(recognizers)}, options_{options} {
    if (const double threshold = options.threshold.value_or(0);
        std::isnan(threshold) || threshold < 0 || threshold > 1) {
        throw std::invalid_argument{"the threshold must be from 0 to 1"};
    }
    // Even with nothing to match, a wrong name or option should fail now.
    if (templates.empty()) check({.label = "line", .strokes = {{{0, 0}, {1, 0}}}});
    for (Sketch& sketch : templates) append(std::move(sketch));
    require_usable(snapshot()->prepare(), names_);
}

void TemplateStore::check(const Sketch& sketch) const {
    RecognizerOptions unprepared = options_;
    unprepared.prepare_on_demand = true;
    std::vector<std::unique_ptr<Recognizer>> made;
    for (const std::string& name : names_)
        made.push_back(make_recognizer(name, {&sketch, 1}, unprepared));
    require_usable(made, names_);
}

void TemplateStore::append(Sketch sketch) {
    const std::scoped_lock lock{mutex_};
    const std::string* label = &*all_labels_.insert(sketch.label).first;
    entries_.push_back({std::make_shared<Sketch>(std::move(sketch)), label});
    snapshot_.reset();
}

void TemplateStore::add(Sketch sketch) {
    check(sketch);
    append(std::move(sketch));
}

void TemplateStore::remove_if(const std::function<bool(const Sketch&)>& is_unwanted) {
    const std::scoped_lock lock{mutex_};
    std::erase_if(entries_, [&](const auto& entry) { return is_unwanted(*entry.sketch); });
    snapshot_.reset();
}

void TemplateStore::require_index(std::size_t index) const {
    if (index >= entries_.size())
        throw std::invalid_argument{
            fmt::format("there is no template {} among {}", index, entries_.size())};
}

void TemplateStore::remove(std::size_t index) {
    const std::scoped_lock lock{mutex_};
    require_index(index);
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
    snapshot_.reset();
}

std::shared_ptr<const Sketch> TemplateStore::at(std::size_t index) const {
    const std::scoped_lock lock{mutex_};
    require_index(index);
    return entries_[index].sketch;
}

const std::string& TemplateStore::label(std::size_t index) const {
    const std::scoped_lock lock{mutex_};
    require_index(index);
    return *entries_[index].label;
}

std::size_t TemplateStore::size() const {
    const std::scoped_lock lock{mutex_};
    return entries_.size();
}

Snapshot TemplateStore::snapshot() const {
    const std::scoped_lock lock{mutex_};
    if (snapshot_) return snapshot_;
    const auto made = std::make_shared<RecognizerSet>();
    made->names_ = names_;
    made->options_ = options_;
    made->entries_ = entries_;
    for (const auto& entry : entries_) made->templates_.push_back(entry.sketch.get());
    return snapshot_ = made;
}

}  // namespace airglyph
