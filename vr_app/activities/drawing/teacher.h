#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/recognizers/template_store.h"
#include "vr_app/scene/panel.h"

namespace airglyph {

/// The menu pages that add templates to a store, and remove them.
class Teacher {
public:
    explicit Teacher(TemplateStore& templates) : templates_{templates} {}

    /// Asks which class `sketch` is an example of.
    void begin_teaching(Sketch sketch);
    void begin_removing();

    /// Returns the label, if this action has just taught the sketch. Throws Error if it is unfit.
    std::optional<std::string> perform(Action action);

    /// Takes letters from a real keyboard.
    void type(std::string_view letters);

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

    TemplateStore& templates_;
    std::optional<Page> page_;
    std::size_t screen_ = 0;
    std::optional<Sketch> lesson_;  // Absent when removing.
    std::string name_;              // Being typed, or of the class whose examples are shown.
    std::vector<const Sketch*> marked_;
};

}  // namespace airglyph
