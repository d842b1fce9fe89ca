#pragma once

#include "vr_app/teaching/teacher.h"
#include "vr_app/ui/menu_panel.h"

namespace airglyph {

/// The panel that opens on request: its first page, and behind it the teacher's.
class Menu {
public:
    explicit Menu(Library& library) : teacher_{library} {}

    [[nodiscard]] const SharedPanel& panel() const { return panel_; }  ///< Null while it is closed.
    [[nodiscard]] bool is_teaching() const { return teacher_.is_open(); }

    void open(const MenuOffer& offer) { panel_ = menu_panel(offer); }

    void close() {
        teacher_.close();
        panel_.reset();
    }

    /// Lets `use` work the teacher, and then shows the page that it is on.
    template <class Use>
    void with_teacher(const Use& use) {
        use(teacher_);
        panel_ = teacher_.panel();
    }

private:
    Teacher teacher_;
    SharedPanel panel_;
};

}  // namespace airglyph
