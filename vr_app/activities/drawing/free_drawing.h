#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>

#include "vr_app/activities/drawing/live_analyzer.h"
#include "vr_app/activities/drawing/saved_panel.h"
#include "vr_app/activities/drawing/teacher.h"
#include "vr_app/app/activity.h"
#include "vr_app/ui/changed.h"

namespace airglyph {

/// Drawing whatever one likes, with live guesses and features, and teaching.
class FreeDrawing final : public Activity {
public:
    /// Keeps the templates for good, or throws. It is called off the frame's thread.
    using Save = std::function<void(std::span<const Sketch* const>)>;

    FreeDrawing(LogWriter& log, TemplateStore& templates, Save save = [](auto) {});

    void update(const FrameState& state) override { now_ = state.now; }
    void follow(const FrameInput& input, Host& host) override;
    void strokes_changed(const Capture& capture) override;
    bool perform(Action action, Host& host) override;
    void finish(Attempt attempt) override;
    void saved(const SavedAttempt& attempt) override;
    [[nodiscard]] SharedPanel first_menu_page(const Capture& capture) const override;
    void show(Host& host) override;
    void wait() override;
    [[nodiscard]] std::optional<std::string> close() override;

private:
    [[nodiscard]] bool is_teaching(Host& host) const {
        return teacher_page_ && host.menu() == teacher_page_;
    }
    void show_teacher(Host& host) { host.menu() = teacher_page_ = teacher_.panel(); }
    void begin_teaching(Host& host);
    void use_teacher(Action action, Host& host);
    void save(const RecognizerSet& recognizers);
    void warn_later(std::string text);
    void take_live_view(Ink& ink);

    LogWriter& log_;
    TemplateStore& templates_;
    Save save_;
    Time now_;

    LiveAnalyzer analyzer_{templates_};
    Time next_live_guess_;
    std::shared_ptr<const LiveView> live_ = std::make_shared<LiveView>();
    Tint tint_ = Tint::speed;
    std::size_t tinted_strokes_ = 0;
    Changed<Tint, Hints, Notice> settings_changed_;

    std::deque<SavedSketch> recent_;
    std::size_t saved_count_ = 0;
    SharedPanel saved_panel_;
    Changed<std::size_t, Hints> saved_changed_;

    Teacher teacher_{templates_};
    SharedPanel teacher_page_;
    std::optional<Sketch> last_confirmed_;     // While it may still be corrected.
    std::optional<std::string> save_problem_;  // The saver's own.
    std::mutex mutex_;
    std::vector<std::string> warnings_;
    Worker saver_;
};

}  // namespace airglyph
