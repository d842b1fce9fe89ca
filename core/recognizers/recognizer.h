#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/ownership.h"
#include "core/recognizers/answer.h"
#include "core/recognizers/ranking.h"
#include "core/sketch/sketch.h"

namespace airglyph {

enum class Rotation {
    bounded,  ///< A sketch's orientation is part of its identity, give or take a slant.
    free,     ///< A sketch is the same however it is turned.
};

struct RecognizerOptions {
    Rotation rotation = Rotation::bounded;
    bool match_stroke_count = false;
    /// $N does not look harder at stroke orders when nothing fits well.
    bool quick_search = false;
    std::optional<double> threshold;  ///< The least score to accept; each has its own default.

    /// Starts sooner, and gives the same answers, but the first ones take longer and allocate.
    bool prepare_on_demand = false;
};

/// Why `sketch` cannot serve as a template, if it cannot.
[[nodiscard]] std::optional<std::string_view> template_problem(const Sketch& sketch) noexcept;

/// The label and the motion alone, since templates go where a participant's data must not.
[[nodiscard]] Sketch as_template(const Sketch& sketch);

/// Names sketches after the templates that it was made with. It never changes once made, so any
/// number of threads may use it.
class Recognizer : public Interface {
public:
    /// Puts up to `wanted` (at least 1) guesses, or the reason for none, in `answer`.
    /// Reusing an answer avoids allocation.
    void recognize(const Sketch& sketch, std::size_t wanted, Answer& answer) const;

    /// Writes the distance to each template; infinity for those that it would not compare in full.
    void measure(const Sketch& sketch, std::span<double> distances) const;

    /// Says which templates it leaves out, being unable to use them, if it leaves out any.
    [[nodiscard]] std::optional<std::string> limit(std::string_view name) const;
    [[nodiscard]] bool has_usable_templates() const { return left_out_.size() < labels_.size(); }

protected:
    static constexpr std::string_view kNoSuchStrokeCount =
        "no template has the same number of strokes";

    /// Throws Error if there are no templates, or one has a template_problem().
    Recognizer(std::span<const Sketch> templates, double threshold, Sight sight);

    /// Offers templates to `ranking`, and says in `answer` what limited the search.
    /// `sketch` has no Flaw.
    virtual void rank(const Sketch& sketch, Ranking& ranking, Answer& answer) const = 0;

    /// For a template that has no ink from the front.
    void leave_out(std::size_t index) { left_out_.push_back(index); }

    [[nodiscard]] std::string_view label_of(std::size_t template_index) const {
        return labels_[template_index];
    }

private:
    std::vector<std::string> labels_;
    std::vector<std::size_t> left_out_;
    double threshold_;
    Sight sight_;
};

/// Two classes that a recogniser can hardly tell apart.
struct AlikeClasses {
    std::string first;
    std::string second;

    [[nodiscard]] std::string warning(std::string_view recognizer) const;
};

/// Checks whether one of the recogniser's own templates would pass for another class.
[[nodiscard]] std::optional<AlikeClasses> find_alike(const Recognizer& recognizer,
                                                     const Sketch& own_template);

/// A recogniser for many trials on the same sketches, which it prepares once.
class PreparedSketches : public Interface {
public:
    static constexpr std::size_t kNoAnswer = SIZE_MAX;

    /// For each query, writes which of the templates is nearest. All are indices of its
    /// sketches. Any number of threads may call this.
    virtual void answer(std::span<const std::size_t> templates,
                        std::span<const std::size_t> queries,
                        std::span<std::size_t> nearest) const = 0;
};

}  // namespace airglyph
