#include "vr_app/app/app.h"

#include <utility>

#include "vr_app/ui/menu_panel.h"
#include "vr_app/ui/pens.h"

namespace airglyph {

static_assert(Capture::kMostSamples <= Ink::kRoom);

App::App(const Source& source, LogWriter& log, Activity& activity, Reports reports)
    : log_{log},
      activity_{activity},
      reports_{std::move(reports)},
      capture_{*this, source.device != Device::mouse},
      controls_{source.device},
      placer_{source.device == Device::mouse},
      health_{source.device},
      tab_{menu_tab(source.device != Device::mouse)} {
    scene().floor_height = source.floor_height;
}

const FrameOutput& App::step(const FrameInput& input) {
    state_.now = input.time;
    output_->tick = {};
    scene().props.clear();
    take_events(input);
    for (const ExperimenterInput& each : input.desk) take_experimenter_input(each);
    update_activity();

    controls_.update(input, scene().panels, capture_.is_drawing(), requests_);
    for (const Hand hand : kHands) {
        const bool may_begin = state_.focused && taking_ink_ && !controls_.press_is_click(hand);
        for (const Sample& sample : input.hands[hand].samples)
            capture_.add(hand, sample, may_begin);
    }
    take_recentres();
    activity_.follow(input, *this);
    // Samples lag behind buttons, so a request waits for the stroke before it to be complete.
    if (!capture_.is_drawing()) perform_requests();
    update_activity();
    for (const Hand hand : kHands) {
        if (capture_.open_stroke(hand) || !state_.focused)
            output_->tick[hand] = false;  // It would shake the pen.
    }

    placer_.follow(input.head, state_.now, capture_.is_drawing());
    health_.update(input, capture_);
    show();
    output_->over = activity_.is_over();
    add_pens(input, capture_, scene());
    controls_.add_props(input, scene().props);
    return *output_;
}

const FrameOutput& App::settle() {
    // Results can change the live panels, which takes a second round.
    for (int round = 0; round < 2; ++round) {
        log_.wait();
        activity_.wait();
        show();
    }
    return *output_;
}

void App::stop() {
    last_output_ = std::exchange(output_, std::make_unique<FrameOutput>(*output_));
    capture_.interrupt(StrokeEnd::stopped);
    perform_requests();  // A confirm that was waiting for its stroke to end still counts.
    end_attempt(AttemptStatus::interrupted);
    settle();
}

void App::take_events(const FrameInput& input) {
    if (std::exchange(state_.focused, input.focused) != input.focused) {
        log_.add(
            Event{input.focused ? EventKind::focus_gained : EventKind::focus_lost, input.time});
        capture_.interrupt(StrokeEnd::focus_lost);
        requests_.clear();
        if (input.focused) placer_.reset();
    }
    for (const Event& event : input.events) {
        log_.add(event);
        if (event.kind == EventKind::recentre) recentres_.push_back(event.time);
        if (event.kind != EventKind::profile || !event.hand) continue;
        if (capture_.open_stroke(*event.hand))
            capture_.interrupt(StrokeEnd::controller_changed, event.hand);
        controls_.set_profile(*event.hand, event.text);
    }
}

void App::take_recentres() {
    std::erase_if(recentres_, [this](Time time) {
        if (time > state_.now) return false;
        placer_.reset();
        if (capture_.recentre(time)) {
            requests_.clear();
            end_attempt(AttemptStatus::interrupted);
            warn("The view was recentred in mid-sketch. Please draw it again.");
        }
        return true;
    });
}

void App::take_experimenter_input(const ExperimenterInput& input) {
    using enum ExperimenterInput::Kind;
    if (input.kind == redo || input.kind == skip) {
        const bool has_ink = !capture_.strokes().empty();
        capture_.interrupt(StrokeEnd::stopped);
        requests_.clear();
        end_attempt(input.kind == redo ? AttemptStatus::cleared : AttemptStatus::interrupted);
        if (input.kind == redo && has_ink) return;  // It was this sketch that was meant.
    }
    activity_.take_experimenter_input(input);
}

void App::update_activity() {
    state_.can_save = !notices_.has_alarm();
    activity_.update(state_);
    if (std::exchange(taking_ink_, activity_.takes_ink()) == taking_ink_) return;
    capture_.interrupt(StrokeEnd::stopped);
    end_attempt(AttemptStatus::interrupted);
    capture_.forget_hover();
}

void App::stroke_began() {
    menu_.reset();
    notices_.dismiss_warning();
}

void App::stroke_reached(std::size_t stroke, glm::vec3 position) {
    scene().ink.add_point(stroke, position);
}

void App::stroke_ended(const RecordedStroke& stroke) {
    activity_.strokes_changed(capture_);
    output_->tick[stroke.hand] = true;
    if (const std::string_view trouble = trouble_with(stroke); !trouble.empty()) {
        warn(std::string{trouble});
    } else if (capture_.is_full()) {
        warn("This sketch is full. Confirm or clear it.");
    }
}

void App::perform_requests() {
    for (const auto& [hand, action] : requests_) {
        output_->tick[hand] = true;
        if (!activity_.perform(action, *this) && activity_.takes_ink()) perform(action);
    }
    requests_.clear();
}

void App::perform(Action action) {
    using enum Action::Kind;
    if (action.kind == undo && capture_.undo()) drop_ink();
    if (action.kind == clear) end_attempt(AttemptStatus::cleared);
    if (action.kind == confirm && capture_.strokes().empty()) {
        warn("There is nothing to confirm: the sketch is empty.");
    } else if (action.kind == confirm) {
        end_attempt(AttemptStatus::confirmed);
    } else if (action.kind == toggle_menu) {
        placer_.bring_menu();
        menu_ = menu_ ? nullptr : activity_.first_menu_page(capture_);
    }
}

void App::end_attempt(AttemptStatus status) {
    menu_.reset();
    if (capture_.is_blank()) return;
    activity_.finish(capture_.take(status, state_.now));
    drop_ink();
}

/// That of the strokes which the capture no longer has.
void App::drop_ink() {
    scene().ink.keep_strokes(capture_.strokes().size());
    activity_.strokes_changed(capture_);
    notices_.dismiss_warning();
}

Status App::status() const {
    return {capture_.finished_strokes() > 0, controls_.hints(), notices_.current(),
            health_.reading()};
}

void App::show() {
    for (const SavedAttempt& attempt : log_.take_saved()) {
        activity_.saved(attempt);
        reports_.saved(attempt);
    }
    notices_.update(state_.now, log_.problem());
    log_.retry_if_due(state_.now);

    scene().panels.clear();
    activity_.show(*this);
    if (taking_ink_) place(tab_, PanelPlace::tab);
    place(menu_, PanelPlace::menu);
}

void App::place(const SharedPanel& panel, PanelPlace place) {
    if (panel) scene().panels.push_back(placer_.place(panel, place));
}

}  // namespace airglyph
