#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vr_app/scene/panel.h"
#include "vr_app/teaching/library.h"

namespace airglyph {

/// The menu pages that add templates to the library, and remove them.
class Teacher {
public:
    explicit Teacher(Library& library) : library_{library} {}

    /// Asks which class `sketch` is an example of.
    void begin_teaching(Sketch sketch);
    void begin_removing();
    void close() { page_.reset(); }
    [[nodiscard]] bool is_open() const { return page_.has_value(); }

    /// Returns the label, if this action has just taught the sketch.
    std::optional<std::string> perform(Action action);

    /// Takes letters from a real keyboard. Returns whether they were wanted.
    bool type(std::string_view letters);

    /// Null once it is closed.
    [[nodiscard]] SharedPanel panel() const;

private:
    enum class Page { classes, keyboard, examples };

    /// The sketches on the present page's tiles, on all its screens.
    [[nodiscard]] std::vector<const Sketch*> choices() const;
    void turn_to(Page page);
    std::string teach(std::string label);
    void remove_marked();
    void add_keyboard(Panel& panel) const;
    void add_tiles(Panel& panel) const;

    Library& library_;
    std::optional<Page> page_;
    std::size_t screen_ = 0;
    std::optional<Sketch> lesson_;  // Absent when removing.
    std::string name_;              // Being typed, or of the class whose examples are shown.
    std::vector<const Sketch*> marked_;
};

}  // namespace airglyph
