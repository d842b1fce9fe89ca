#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <mutex>
#include <set>
#include <shared_mutex>
#include <string>
#include <vector>

#include "core/recognizers/recognizer.h"

namespace airglyph {

/// A recogniser whose templates can change, for any number of threads. It is remade at the first
/// recognition after a change, so adding many templates costs no more than adding them at once.
class TemplateSet {
public:
    /// Throws Error if the name is unknown, or it or a template does not suit the options, and
    /// std::invalid_argument if the threshold is out of range.
    TemplateSet(std::string name, std::vector<Sketch> templates, const RecognizerOptions& options);

    /// Throws Error if the sketch is unusable.
    void add(Sketch sketch);

    /// These throw std::invalid_argument if there is no such template.
    void remove(std::size_t index);
    [[nodiscard]] const std::string& label(std::size_t index) const;

    [[nodiscard]] std::size_t size() const;

    /// The templates as a sketch file.
    [[nodiscard]] std::string to_jsonl() const;

    /// Writes that file, whole or not at all, but never over a session log.
    void save(const std::filesystem::path& path) const;

    /// The guesses' labels end in a zero, and last as long as this does.
    void recognize(const Sketch& sketch, std::size_t wanted, Answer& answer) const;

private:
    void require_index(std::size_t index) const;

    std::string name_;
    RecognizerOptions options_;
    mutable std::shared_mutex mutex_;
    std::vector<Sketch> templates_;
    std::set<std::string> all_labels_;
    std::vector<const std::string*> labels_;          // One for each template.
    mutable std::unique_ptr<Recognizer> recognizer_;  // Null after a change.
};

}  // namespace airglyph
