#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "core/recognizers/recognizer.h"

namespace airglyph {

/// A store's templates as they were at one moment, and its recognisers for them. It never changes,
/// so any thread may use it for as long as the store lasts.
class RecognizerSet {
public:
    [[nodiscard]] std::span<const std::string> names() const { return names_; }
    [[nodiscard]] std::span<const Sketch* const> templates() const { return templates_; }

    /// The recognisers, which the first call makes; none without templates.
    const std::vector<std::unique_ptr<Recognizer>>& prepare() const;

    /// With the recogniser at this place in names(). The guesses' labels end in a zero, and last
    /// as long as the store.
    void recognize(const Sketch& sketch, std::size_t wanted, Answer& answer,
                   std::size_t which = 0) const;

    /// Says which templates each recogniser leaves out.
    void tell_limits(const Notify& notify) const;

    /// A warning if one of the recognisers would take this template for another class.
    [[nodiscard]] std::optional<std::string> warn_if_alike(const Sketch& own_template) const;

private:
    friend class TemplateStore;

    struct Entry {
        std::shared_ptr<const Sketch> sketch;
        const std::string* label;
    };

    std::span<const std::string> names_;
    RecognizerOptions options_;
    std::vector<Entry> entries_;
    std::vector<const Sketch*> templates_;
    mutable std::mutex preparing_;
    mutable std::atomic<bool> is_prepared_ = false;
    mutable std::vector<std::unique_ptr<Recognizer>> recognizers_;
};

using Snapshot = std::shared_ptr<const RecognizerSet>;

/// Templates that can change while any number of threads recognise with them. A change prepares
/// nothing, so adding many templates costs no more than adding them at once.
class TemplateStore {
public:
    /// Throws Error if a recogniser's name is unknown, or it or a template does not suit the
    /// options, and std::invalid_argument if the threshold is out of range.
    TemplateStore(std::vector<std::string> recognizers, std::vector<Sketch> templates,
                  const RecognizerOptions& options);

    /// Throws Error if none of the recognisers can use the sketch.
    void add(Sketch sketch);
    void remove_if(const std::function<bool(const Sketch&)>& is_unwanted);

    /// These throw std::invalid_argument if there is no such template.
    void remove(std::size_t index);
    [[nodiscard]] std::shared_ptr<const Sketch> at(std::size_t index) const;
    [[nodiscard]] const std::string& label(std::size_t index) const;

    [[nodiscard]] std::size_t size() const;

    /// Allocates only at the first call after a change.
    [[nodiscard]] Snapshot snapshot() const;

private:
    void check(const Sketch& sketch) const;
    void append(Sketch sketch);
    void require_index(std::size_t index) const;

    std::vector<std::string> names_;
    RecognizerOptions options_;
    mutable std::mutex mutex_;
    std::set<std::string> all_labels_;
    std::vector<RecognizerSet::Entry> entries_;
    mutable Snapshot snapshot_;  // Null after a change.
};

}  // namespace airglyph
