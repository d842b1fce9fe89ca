#include "vr_app/app/app.h"

#include <algorithm>
#include <utility>

#include "core/session/attempt_sketch.h"

namespace airglyph {
namespace {

static_assert(Capture::kMostSamples <= Ink::kRoom);

constexpr Duration kLiveGuessPeriod = 100ms;  // Any faster could not be read.

/// What to tell someone whose stroke did not come out as they drew it, if it did not.
std::string_view trouble_with(const RecordedStroke& stroke) {
    switch (stroke.end) {
    case StrokeEnd::tracking_lost:
        return "Tracking was lost, which cut the stroke short. Undo to draw it again.";
    case StrokeEnd::focus_lost:
    case StrokeEnd::controller_changed:
        return "The stroke was interrupted. Undo to draw it again.";
    case StrokeEnd::too_long:
        return "This sketch is full. Confirm or clear it.";
    case StrokeEnd::recentred:
    case StrokeEnd::stopped:
        return {};
    case StrokeEnd::released:
        break;
    }
    constexpr Duration kNoticeableGap = 100ms;
    Time last_drawn = stroke.samples.front().time;
    for (const Sample& sample : stroke.samples) {
        if (sample.time - last_drawn > kNoticeableGap && sample.gap) {
            return "Tracking was lost for a moment. Undo to draw the stroke again.";
        }
        if (!sample.gap) last_drawn = sample.time;
    }
    return {};
}

}  // namespace

App::App(const Source& source, Library& library, Journal& journal, Activity& activity,
         Reports reports)
    : device_{source.device},
      library_{library},
      journal_{journal},
      activity_{activity},
      reports_{std::move(reports)},
      capture_{*this, device_ != Device::mouse},
      stage_{device_ == Device::mouse},
      menu_{library},
      health_{device_},
      hints_{hints_for(device_, profiles_)},
      tab_{menu_tab(device_ != Device::mouse)} {
    if (!activity.is_neutral()) analyst_.emplace(library);
    output_->scene.floor_height = source.floor_height;
    output_->scene.pictures = activity.pictures();
}

const FrameOutput& App::step(const FrameInput& input) {
    now_ = input.time;
    output_->tick = {};
    take_events(input);
    for (const DeskInput& each : input.desk) take_desk_input(each);
    update_activity();

    controls_.update(input, output_->scene.panels, capture_.drawing_hand().has_value(), requests_);
    for (const Hand hand : kHands) {
        for (const Sample& sample : input.hands[hand].samples) {
            capture_.add(hand, sample, focused_ && taking_ink_ && !controls_.press_is_click(hand));
        }
    }
    take_recentres();
    follow_open_stroke();
    if (menu_.is_teaching() && !input.typed.empty()) {
        menu_.with_teacher([&](Teacher& teacher) { teacher.type(input.typed); });
    }
    // Samples lag behind buttons, so a request waits for the stroke before it to be complete.
    if (!capture_.drawing_hand()) {
        for (const Controls::Request& request : requests_) perform(request);
        requests_.clear();
    }
    update_activity();
    for (const Hand hand : kHands) {
        // A pulse would shake the pen.
        if (capture_.drawing_hand() || !focused_) output_->tick[hand] = false;
    }

    stage_.follow(input.head, now_, capture_.drawing_hand().has_value());
    if (health_.update(input, capture_) && board_.desk) health_is_stale_ = true;
    // Laying a panel out allocates, so routine changes wait for the stroke to end.
    if (!capture_.drawing_hand()) {
        if (std::exchange(health_is_stale_, false)) board_is_stale_ = true;
        const bool has_ink = !capture_.strokes().empty();
        if (std::exchange(has_ink_, has_ink) != has_ink) board_is_stale_ = true;
    }
    take_results();
    output_->over = activity_.is_over();
    output_->scene.props.clear();
    add_pens(input);
    controls_.add_props(input, output_->scene.props);
    return *output_;
}

void App::wait() {
    library_.wait();
    journal_.wait();
    if (analyst_) analyst_->wait();
}

const FrameOutput& App::settle() {
    // Results can change the live panels, which takes a second round.
    for (int round = 0; round < 2; ++round) {
        wait();
        take_results();
    }
    return *output_;
}

void App::stop() {
    last_output_ = std::exchange(output_, std::make_unique<FrameOutput>(*output_));
    capture_.interrupt(StrokeEnd::stopped);
    // A confirm that was waiting for its stroke to end still counts.
    for (const Controls::Request& request : std::exchange(requests_, {})) perform(request);
    end_attempt(AttemptStatus::interrupted);
    settle();
}

void App::take_events(const FrameInput& input) {
    if (std::exchange(focused_, input.focused) != input.focused) {
        journal_.add(Event{focused_ ? EventKind::focus_gained : EventKind::focus_lost, now_});
        capture_.interrupt(StrokeEnd::focus_lost);
        requests_.clear();
        if (focused_) stage_.reset();
    }
    for (const Event& event : input.events) {
        journal_.add(event);
        if (event.kind == EventKind::recentre) recentres_.push_back(event.time);
        if (event.kind == EventKind::profile && event.hand) {
            if (capture_.drawing_hand() == event.hand) {
                capture_.interrupt(StrokeEnd::controller_changed);
            }
            profiles_[*event.hand] = event.text;
            hints_ = hints_for(device_, profiles_);
            board_is_stale_ = true;
        }
    }
}

void App::take_recentres() {
    std::erase_if(recentres_, [this](Time time) {
        if (time > now_) return false;
        stage_.reset();
        if (capture_.recentre(time)) {
            requests_.clear();
            end_attempt(AttemptStatus::interrupted);
            warn("The view was recentred in mid-sketch. Please draw it again.");
        }
        return true;
    });
}

void App::take_desk_input(const DeskInput& input) {
    using enum DeskInput::Kind;
    board_is_stale_ = true;
    if (input.kind == redo || input.kind == skip) {
        const bool has_ink = !capture_.strokes().empty();
        capture_.interrupt(StrokeEnd::stopped);
        requests_.clear();
        end_attempt(input.kind == redo ? AttemptStatus::cleared : AttemptStatus::interrupted);
        if (input.kind == redo && has_ink) return;  // It was this sketch that was meant.
    }
    activity_.obey(input);
}

void App::update_activity() {
    if (activity_.update({now_, focused_, alarm_.text.empty()})) board_is_stale_ = true;
    if (std::exchange(taking_ink_, activity_.takes_ink()) == taking_ink_) return;
    capture_.interrupt(StrokeEnd::stopped);
    capture_.forget_approaches();
    end_attempt(AttemptStatus::interrupted);
}

void App::stroke_began() {
    output_->scene.ink.begin_stroke();
    next_live_guess_ = now_ + kLiveGuessPeriod;
    menu_.close();
    warning_ends_ = now_;
}

void App::stroke_reached(glm::vec3 position) {
    output_->scene.ink.add_point(position);
}

void App::stroke_ended(const RecordedStroke& stroke) {
    if (analyst_) analyst_->follow(stroke, true);
    output_->tick[stroke.hand] = true;
    if (const std::string_view trouble = trouble_with(stroke); !trouble.empty()) {
        warn(std::string{trouble});
    } else if (capture_.is_full()) {
        warn("This sketch is full. Confirm or clear it.");
    }
}

void App::perform(const Controls::Request& request) {
    output_->tick[request.hand] = true;
    if (!activity_.takes_ink()) {
        activity_.perform(request.action);
        return;
    }
    if (menu_.is_teaching()) {
        use_teacher(request.action);
        return;
    }
    switch (request.action.kind) {
    case Action::Kind::undo:
        if (capture_.undo()) keep_strokes(capture_.strokes().size());
        break;
    case Action::Kind::clear:
        end_attempt(AttemptStatus::cleared);
        break;
    case Action::Kind::confirm:
        if (capture_.strokes().empty()) {
            warn("There is nothing to confirm: the sketch is empty.");
        } else {
            if (!activity_.is_neutral()) last_confirmed_ = to_sketch(capture_.strokes());
            end_attempt(AttemptStatus::confirmed);
        }
        break;
    case Action::Kind::toggle_menu:
        stage_.bring_menu();
        menu_.panel() ? menu_.close() : open_menu();
        break;
    case Action::Kind::tint:
        tint_ = static_cast<Tint>(request.action.value);
        open_menu();
        board_is_stale_ = true;
        break;
    case Action::Kind::teach:
        begin_teaching();
        break;
    case Action::Kind::forget:
        menu_.with_teacher([](Teacher& teacher) { teacher.begin_removing(); });
        break;
    default:  // The rest belong to panels that are not on show.
        break;
    }
}

void App::open_menu() {
    using enum MenuOffer::Lesson;
    const auto lesson = !capture_.strokes().empty() ? this_sketch
                        : last_confirmed_           ? last_sketch
                                                    : none;
    menu_.open(activity_.is_neutral() ? MenuOffer{} : MenuOffer{tint_, lesson});
}

void App::begin_teaching() {
    Sketch sketch = capture_.strokes().empty() ? last_confirmed_.value_or(Sketch{})
                                               : to_sketch(capture_.strokes());
    if (find_flaw(sketch) || is_speck(sketch)) {
        warn("A dot cannot be taught. Draw something larger.");
        return;
    }
    menu_.with_teacher([&](Teacher& teacher) { teacher.begin_teaching(std::move(sketch)); });
}

void App::use_teacher(Action action) {
    std::optional<std::string> taught;
    menu_.with_teacher([&](Teacher& teacher) { taught = teacher.perform(action); });
    if (taught) {
        last_confirmed_.reset();
        end_attempt(AttemptStatus::taught);
        journal_.add(Event{.kind = EventKind::taught, .time = now_, .text = *taught});
        warn(fmt::format("Learned an example of {}.", *taught));
    }
    if (analyst_) analyst_->keep_strokes(capture_.strokes().size());
}

void App::follow_open_stroke() {
    if (!capture_.drawing_hand() || now_ < next_live_guess_ || !analyst_) return;
    next_live_guess_ = now_ + kLiveGuessPeriod;
    analyst_->follow(capture_.strokes().back(), false);
}

void App::end_attempt(AttemptStatus status) {
    menu_.close();
    if (capture_.is_blank()) return;
    activity_.finish(capture_.take(status, now_));
    keep_strokes(0);
}

void App::keep_strokes(std::size_t count) {
    output_->scene.ink.keep_strokes(count);
    if (analyst_) analyst_->keep_strokes(count);
    tinted_strokes_ = std::min(tinted_strokes_, count);
    warning_ends_ = now_;
}

void App::warn(std::string text) {
    reports_.notify(text);
    warning_ = {std::move(text), Notice::Level::warning};
    warning_ends_ = now_ + 6s;
    board_is_stale_ = true;
}

void App::take_results() {
    watch_journal();
    for (std::string& warning : library_.take_warnings()) warn(std::move(warning));
    if (!warning_.text.empty() && now_ >= warning_ends_) {
        warning_ = {};
        board_is_stale_ = true;
    }
    if (std::exchange(board_is_stale_, false)) {
        const Notice& notice = alarm_.text.empty() ? warning_ : alarm_;
        board_ = activity_.compose({has_ink_, hints_, notice, health_.latest()});
        output_->scene.desk = board_.desk;
        if (analyst_) analyst_->set_look({tint_, hints_, notice});
    }
    take_live_view();
    place_panels();
}

void App::watch_journal() {
    for (const Receipt& receipt : journal_.take_receipts()) {
        activity_.saved(receipt);
        reports_.saved(receipt);
        board_is_stale_ = true;
    }
    const std::optional<std::string> problem = journal_.problem();
    if (problem.has_value() == alarm_.text.empty()) {
        alarm_ = {problem ? "NOT SAVED: " + *problem : "", Notice::Level::alarm};
        reports_.notify(problem ? alarm_.text + "; trying again" : "saving works again");
        board_is_stale_ = true;
    }
    if (problem && now_ >= next_retry_) {
        journal_.retry();
        next_retry_ = now_ + 1s;
    }
}

void App::take_live_view() {
    auto fresh = analyst_ ? analyst_->take_fresh() : nullptr;
    if (!fresh) return;
    if (fresh->tint != live_->tint) tinted_strokes_ = 0;
    live_ = std::move(fresh);
    // Each stroke is tinted once, so that the renderer has only that stroke to upload.
    for (; tinted_strokes_ < live_->colours.size(); ++tinted_strokes_) {
        output_->scene.ink.colour_stroke(tinted_strokes_, live_->colours[tinted_strokes_]);
    }
}

void App::place_panels() {
    output_->scene.ink_is_hidden = menu_.is_teaching();  // It would stand in front of the keys.
    output_->scene.panels.clear();
    const auto place = [this](const SharedPanel& panel, Spot spot) {
        if (panel) output_->scene.panels.push_back(stage_.place(panel, spot));
    };
    place(board_.left, Spot::left);
    place(live_->features, Spot::right);
    place(analyst_ ? live_->guesses : board_.top, Spot::top);
    if (taking_ink_) place(tab_, Spot::tab);
    place(menu_.panel(), Spot::menu);
}

void App::add_pens(const FrameInput& input) {
    std::vector<Capsule>& props = output_->scene.props;
    for (const Hand hand : kHands) {
        const HandInput& in = input.hands[hand];
        if (!focused_ || !in.active || !in.pen.valid()) continue;
        const Pose& pen = in.pen.pose;
        const bool tracked = in.pen.has(TrackedPose::kPositionTracked);
        const glm::vec3 neck = pen.to_world(glm::vec3{0, 0, 0.035F});
        props.push_back(rod(pen.position, pen.position, 1.25F * Ink::kRadius,
                            tracked ? palette::kAccent : palette::kWarning));
        props.push_back({pen.position, 0.002F, neck, 0.007F, palette::kText, palette::kPen});
        props.push_back(rod(neck, pen.to_world(glm::vec3{0, 0, 0.13F}), 0.007F, palette::kPen));

        // The ink is sampled a little in the past; this closes the distance to the tip.
        if (capture_.drawing_hand() == hand && tracked &&
            !capture_.strokes().back().samples.back().gap) {
            const glm::vec3 end = output_->scene.ink.capsules().back().to;
            if (glm::distance(end, pen.position) < 0.2F) {
                props.push_back(rod(end, pen.position, Ink::kRadius, palette::kInk));
            }
        }
    }
}

}  // namespace airglyph
