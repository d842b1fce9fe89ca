#include "vr_app/activities/drawing/free_drawing.h"

#include <array>
#include <deque>
#include <mutex>
#include <utility>

#include "core/formats/templates.h"
#include "core/session/live_answers.h"
#include "core/session/session_folder.h"
#include "vr_app/activities/drawing/live_analyzer.h"
#include "vr_app/activities/drawing/panels.h"
#include "vr_app/activities/drawing/teacher.h"
#include "vr_app/ui/changed.h"
#include "vr_app/ui/menu_panel.h"
#include "vr_app/ui/widgets.h"

namespace airglyph {
namespace {

class FreeDrawing final : public Activity {
public:
    FreeDrawing(LogWriter& log, TemplateStore& templates, SaveTemplates save)
        : log_{log}, templates_{templates}, save_{std::move(save)} {}

    void update(const FrameState& state) override { now_ = state.now; }

    void follow(const FrameInput& input, Host& host) override {
        const bool is_due = now_ >= next_live_guess_ && host.capture().is_drawing();
        if (is_due) analyzer_.follow(host.capture());
        // Any faster could not be read.
        if (is_due || !host.capture().is_drawing()) next_live_guess_ = now_ + 100ms;
        if (input.typed.empty() || !is_teaching(host)) return;
        teacher_.type(input.typed);
        show_teacher(host);
    }

    void strokes_changed(const Capture& capture) override {
        analyzer_.follow(capture);
        tinted_strokes_ = std::min(tinted_strokes_, capture.strokes().size());
    }

    bool perform(Action action, Host& host) override {
        if (is_teaching(host)) {
            use_teacher(action, host);
        } else if (action.kind == Action::Kind::tint) {
            tint_ = static_cast<Tint>(action.value);
            host.menu() = first_menu_page(host.capture());
        } else if (action.kind == Action::Kind::teach) {
            begin_teaching(host);
        } else if (action.kind == Action::Kind::forget) {
            teacher_.begin_removing();
            show_teacher(host);
        } else {
            return false;
        }
        return true;
    }

    void finish(Attempt attempt) override {
        if (attempt.status == AttemptStatus::confirmed)
            last_confirmed_ = to_sketch(attempt.strokes);
        log_.add(std::move(attempt));
    }

    void saved(const SavedAttempt& attempt) override {
        ++saved_count_;
        recent_.push_back({attempt.answer.in_words(), attempt.sketch.strokes});
        if (recent_.size() > kSavedSketchesShown) recent_.pop_front();
    }

    [[nodiscard]] SharedPanel first_menu_page(const Capture& capture) const override {
        const auto panel = menu_panel("Clear", 270);
        add_text(*panel, {kMargin, 164, kMenuInnerWidth, 44}, "Colour along the stroke", kBodySize,
                 palette::kQuiet);
        constexpr std::array kTints{"Plain", "Speed", "Curvature"};
        for (int i = 0; i < std::ssize(kTints); ++i) {
            add_button(*panel, grid_cell({kMargin, 212, kMenuInnerWidth, 94}, 3, 1, i), kTints[i],
                       {Action::Kind::tint, i},
                       i == static_cast<int>(tint_) ? palette::kChosen : palette::kButton);
        }
        const Rect teaching{kMargin, 326, kMenuInnerWidth, 94};
        if (const bool has_ink = !capture.strokes().empty(); has_ink || last_confirmed_) {
            add_button(*panel, grid_cell(teaching, 2, 1, 0),
                       has_ink ? "Teach this sketch" : "Correct the last", {Action::Kind::teach});
        }
        add_button(*panel, grid_cell(teaching, 2, 1, 1), "Remove examples", {Action::Kind::forget});
        return panel;
    }

    void show(Host& host) override {
        {
            const std::scoped_lock lock{mutex_};
            for (std::string& warning : std::exchange(warnings_, {})) host.warn(std::move(warning));
        }
        const Status status = host.status();
        if (settings_changed_(tint_, status.hints, status.notice))
            analyzer_.set_settings({tint_, status.hints, status.notice});
        if (saved_changed_(saved_count_, status.hints))
            saved_panel_ = saved_panel(recent_, saved_count_, status.hints);
        take_live_view(host.scene().ink);
        host.scene().ink_is_hidden = is_teaching(host);  // It would stand in front of the keys.
        host.place(saved_panel_, PanelPlace::left);
        host.place(live_->features, PanelPlace::right);
        host.place(live_->guesses, PanelPlace::top);
    }

    void wait() override {
        saver_.wait();
        analyzer_.wait();
    }

    [[nodiscard]] std::optional<std::string> close() override try {
        wait();
        if (save_problem_) save(*templates_.snapshot());
        if (!save_problem_) return std::nullopt;
        const fs::path path = make_rescue_folder() / "templates.jsonl";
        save_templates(templates_.snapshot()->templates(), path);
        return fmt::format("the templates were not saved: {}; they are in {}", *save_problem_,
                           path.string());
    } catch (const std::exception&) {
        return fmt::format(
            "the templates were not saved: {}; the log has the sketches that were taught",
            save_problem_.value_or(""));
    }

private:
    [[nodiscard]] bool is_teaching(Host& host) const {
        return teacher_page_ && host.menu() == teacher_page_;
    }
    void show_teacher(Host& host) { host.menu() = teacher_page_ = teacher_.panel(); }

    void begin_teaching(Host& host) {
        const std::span strokes = host.capture().strokes();
        Sketch sketch = strokes.empty() ? last_confirmed_.value_or(Sketch{}) : to_sketch(strokes);
        if (find_flaw(sketch) || is_tremor(sketch))
            return host.warn("A dot cannot be taught. Draw something larger.");
        teacher_.begin_teaching(std::move(sketch));
        show_teacher(host);
    }

    void use_teacher(Action action, Host& host) {
        const Snapshot before = templates_.snapshot();
        std::optional<std::string> taught;
        try {
            taught = teacher_.perform(action);
        } catch (const Error& error) {
            host.warn(fmt::format("That cannot be taught: {}.", error.what()));
        }
        show_teacher(host);
        const Snapshot after = templates_.snapshot();
        if (after == before) return;
        if (taught) {
            last_confirmed_.reset();
            host.end_attempt(AttemptStatus::taught);
            log_.add(Event{.kind = EventKind::taught, .time = now_, .text = *taught});
            host.warn(fmt::format("Learned an example of {}.", *taught));
        }
        analyzer_.follow(host.capture());
        saver_.post([this, after, has_new = taught.has_value()] {
            if (auto alike =
                    has_new ? after->warn_if_alike(*after->templates().back()) : std::nullopt)
                warn_later(std::move(*alike));
            save(*after);
        });
    }

    void save(const RecognizerSet& recognizers) try {
        save_(recognizers.templates());
        save_problem_.reset();
    } catch (const std::exception& error) {
        save_problem_ = error.what();
        warn_later(fmt::format("The templates were NOT SAVED: {}", error.what()));
    }

    void warn_later(std::string text) {
        const std::scoped_lock lock{mutex_};
        warnings_.push_back(std::move(text));
    }

    void take_live_view(Ink& ink) {
        auto fresh = analyzer_.take_fresh();
        if (!fresh) return;
        if (fresh->tint != live_->tint) tinted_strokes_ = 0;
        live_ = std::move(fresh);
        // Each stroke is tinted once, so that the renderer has only that stroke to upload.
        for (; tinted_strokes_ < live_->colours.size(); ++tinted_strokes_)
            ink.colour_stroke(tinted_strokes_, live_->colours[tinted_strokes_]);
    }

    LogWriter& log_;
    TemplateStore& templates_;
    SaveTemplates save_;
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

}  // namespace

std::unique_ptr<Activity> free_drawing(LogWriter& log, TemplateStore& templates,
                                       SaveTemplates save) {
    return std::make_unique<FreeDrawing>(log, templates, std::move(save));
}

}  // namespace airglyph
