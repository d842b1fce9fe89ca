#include "core/recognizers/template_set.h"

#include <bit>
#include <cmath>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "core/files/output.h"
#include "core/formats/inputs.h"
#include "core/formats/sketch_jsonl.h"
#include "core/recognizers/registry.h"

namespace airglyph {

TemplateSet::TemplateSet(std::string name, std::vector<Sketch> templates,
                         const RecognizerOptions& options)
    : name_{std::move(name)}, options_{options}, templates_{std::move(templates)} {
    if (const double threshold = options.threshold.value_or(0);
        std::isnan(threshold) || threshold < 0 || threshold > 1) {
        throw std::invalid_argument{"the threshold must be from 0 to 1"};
    }
    for (const Sketch& sketch : templates_)
        labels_.push_back(&*all_labels_.insert(sketch.label).first);
    // Even with nothing to match, a wrong name or option should fail now.
    const std::vector<Sketch> stand_in{{.label = "line", .strokes = {{{0, 0}, {1, 0}}}}};
    auto made = make_recognizer(name_, templates_.empty() ? stand_in : templates_, options_);
    if (!templates_.empty()) recognizer_ = std::move(made);
}

void TemplateSet::add(Sketch sketch) {
    // This one only checks the sketch, so it need not be ready for queries.
    RecognizerOptions checking = options_;
    checking.prepare_on_demand = true;
    const auto trial = make_recognizer(name_, {&sketch, 1}, checking);
    const std::scoped_lock lock{mutex_};
    templates_.reserve(std::bit_ceil(templates_.size() + 1));  // So that both grow, or neither.
    labels_.push_back(&*all_labels_.insert(sketch.label).first);
    templates_.push_back(std::move(sketch));
    recognizer_.reset();
}

void TemplateSet::require_index(std::size_t index) const {
    if (index < templates_.size()) return;
    throw std::invalid_argument{
        fmt::format("there is no template {} among {}", index, templates_.size())};
}

void TemplateSet::remove(std::size_t index) {
    const std::scoped_lock lock{mutex_};
    require_index(index);
    templates_.erase(templates_.begin() + static_cast<std::ptrdiff_t>(index));
    labels_.erase(labels_.begin() + static_cast<std::ptrdiff_t>(index));
    recognizer_.reset();
}

const std::string& TemplateSet::label(std::size_t index) const {
    const std::shared_lock lock{mutex_};
    require_index(index);
    return *labels_[index];
}

std::size_t TemplateSet::size() const {
    const std::shared_lock lock{mutex_};
    return templates_.size();
}

std::string TemplateSet::to_jsonl() const {
    const std::shared_lock lock{mutex_};
    std::string text;
    for (const Sketch& sketch : templates_) append_sketch_line(text, as_template(sketch));
    return text;
}

void TemplateSet::save(const std::filesystem::path& path) const {
    refuse_to_overwrite(path, {});
    write_whole(path, to_jsonl());
}

void TemplateSet::recognize(const Sketch& sketch, std::size_t wanted, Answer& answer) const {
    std::shared_lock reading{mutex_};
    while (!recognizer_ && !templates_.empty()) {
        reading.unlock();
        {
            const std::scoped_lock writing{mutex_};
            if (!recognizer_ && !templates_.empty())
                recognizer_ = make_recognizer(name_, templates_, options_);
        }
        reading.lock();
    }
    if (!recognizer_) {
        answer = {.reason = "there are no templates"};
        return;
    }
    recognizer_->recognize(sketch, wanted, answer);
    for (Guess& guess : answer.guesses) guess.label = *labels_[guess.template_index];
}

}  // namespace airglyph
