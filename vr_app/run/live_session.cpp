#include "vr_app/run/live_session.h"

#include <exception>
#include <mutex>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "core/session/session_folder.h"
#include "core/system/platform.h"
#include "vr_app/input/recording.h"

namespace airglyph {

namespace {

class Runner : Immovable {
public:
    Runner(const LiveSession& session, const RunSetup& setup)
        : session_{session},
          setup_{setup},
          writer_{[&log = session.log](std::string_view line) { log.append(line); },
                  session.templates,
                  {session.header.enrolment ? session.header.enrolment->participant : "",
                   session.header.session},
                  session.last_attempt},
          activity_{session.make_activity(writer_)},
          app_{session.header.source, writer_, *activity_, reports()} {
        if (!setup.record.empty())
            recorder_.emplace(setup.record, session.header.source, reports().notify);
        setup.watchdog.set_last_duty([this] { finish(); });
    }

    ~Runner() { setup_.watchdog.set_last_duty({}); }

    void run_frames() {
        FrameInput input;
        bool announced = false;
        while (!platform::stop_requested() && setup_.front_end.read(input)) {
            std::unique_lock lock{mutex_};
            if (finished_) return;
            if (recorder_) recorder_->add(input);
            const FrameOutput& output = app_.step(input);
            lock.unlock();
            if (session_.header.source.replayed) catch_up();
            setup_.front_end.show(output);
            if (output.over) return;
            if (input.focused && !std::exchange(announced, true))
                speak(fmt::format("ready; logging to {}", session_.log.path().string()));
        }
    }

    /// Stores what is left. It works from any thread, even while the front end is stuck.
    void finish() {
        const std::scoped_lock lock{mutex_};
        if (!std::exchange(finished_, true)) {
            app_.stop();
            recorder_.reset();
            close_log();
            app_.settle();
            if (auto unsaved = activity_->close()) failures_.push_back(std::move(*unsaved));
        }
        if (!failures_.empty()) fail("{}", fmt::join(failures_, ". "));
    }

private:
    /// A replay has no pace of its own, and would pile up records faster than they are written.
    void catch_up() {
        writer_.wait();
        const std::scoped_lock lock{mutex_};
        if (recorder_) recorder_->wait();
    }

    void close_log() {
        std::string unsaved = writer_.close();
        std::optional<std::string> problem = writer_.problem();
        try {
            session_.log.restore();
        } catch (const Error& error) {
            problem = error.what();
            unsaved.insert(0, session_.log.contents());
        }
        if (problem)
            failures_.push_back(
                fmt::format("{}; the records that it lacks are {}", *problem, rescue(unsaved)));
    }

    /// Returns where the lines went.
    [[nodiscard]] std::string rescue(std::string_view lines) const try {
        return "in " + rescue_records(session_.header, lines).string();
    } catch (const std::exception&) {
        return write_all(stderr, lines) ? "printed above" : "lost";
    }

    void speak(std::string message) {
        console_.post([this, text = std::move(message)] { setup_.reports.notify(text); });
    }

    Reports reports() {
        return {[this](std::string_view message) { speak(std::string{message}); },
                [this](const SavedAttempt& saved) {
                    console_.post([this, saved] { setup_.reports.saved(saved); });
                }};
    }

    const LiveSession& session_;
    const RunSetup& setup_;
    Worker console_;  // A reader that stops reading must stall neither frames nor the log.
    LogWriter writer_;
    std::unique_ptr<Activity> activity_;
    App app_;
    std::optional<InputRecorder> recorder_;
    std::mutex mutex_;
    bool finished_ = false;
    std::vector<std::string> failures_;
};

}  // namespace

void run_session(const LiveSession& session, const RunSetup& setup) {
    Runner runner{session, setup};
    std::exception_ptr error;
    try {
        runner.run_frames();
    } catch (const std::exception&) {
        error = std::current_exception();
    }
    runner.finish();
    if (error) std::rethrow_exception(error);
}

}  // namespace airglyph
