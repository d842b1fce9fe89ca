#include "cli/live_session.h"

#include <exception>
#include <mutex>
#include <optional>
#include <utility>

#include "cli/console.h"
#include "core/json/record_writer.h"
#include "core/platform/platform.h"
#include "vr_app/app/session_folder.h"
#include "vr_app/input/recording.h"

namespace airglyph::cli {

namespace {

class Runner {
public:
    Runner(const LiveSession& session, const MakeActivity& make_activity)
        : session_{session},
          journal_{[&log = session.log](std::string_view line) { log.append(line); },
                   session.library},
          activity_{make_activity(journal_)},
          app_{session.header.source, session.library, journal_, *activity_, reports()} {
        if (!session.record.empty()) recorder_.emplace(session.record, session.header.source, tell);
        session.watchdog.set_last_duty([this] { finish(); });
    }

    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner() { session_.watchdog.set_last_duty({}); }

    void run_frames() {
        FrameInput input;
        bool announced = false;
        while (!platform::stop_requested() && session_.front_end.read(input)) {
            std::unique_lock lock{mutex_};
            if (recorder_) recorder_->add(input);
            const FrameOutput& output = app_.step(input);
            lock.unlock();
            if (session_.header.source.replayed) catch_up();
            session_.front_end.show(output);
            if (output.over) return;
            if (input.focused && !std::exchange(announced, true)) {
                speak(fmt::format("ready; logging to {}", session_.log.path().string()));
            }
        }
    }

    /// Stores what is left. It works from any thread, even while the front end is stuck.
    void finish() {
        const std::scoped_lock lock{mutex_};
        if (!std::exchange(finished_, true)) {
            app_.stop();
            recorder_.reset();
            if (const std::string unsaved = journal_.close(); !unsaved.empty()) {
                failure_ = fmt::format("{}; the records that it lacks are {}",
                                       journal_.problem().value_or(""), rescue(unsaved));
            }
            app_.settle();
        }
        if (!failure_.empty()) throw Error{failure_};
    }

private:
    /// A replay has no pace of its own, and would pile up records faster than they are written.
    void catch_up() {
        journal_.wait();
        const std::scoped_lock lock{mutex_};
        if (recorder_) recorder_->wait();
    }

    /// Returns where the lines went.
    [[nodiscard]] std::string rescue(std::string_view lines) const try {
        return "in " + rescue_records(session_.header, lines).string();
    } catch (const std::exception&) {
        return write_all(stderr, lines) ? "printed above" : "lost";
    }

    void speak(std::string message) {
        console_.post([text = std::move(message)] { tell(text); });
    }

    Reports reports() {
        return {[this](std::string_view message) { speak(std::string{message}); },
                [this](const Receipt& receipt) {
                    console_.post([this, receipt] { session_.on_saved(receipt); });
                }};
    }

    const LiveSession& session_;
    Worker console_;  // A reader that stops reading must stall neither frames nor the log.
    Journal journal_;
    std::unique_ptr<Activity> activity_;
    App app_;
    std::optional<InputRecorder> recorder_;
    std::mutex mutex_;
    bool finished_ = false;
    std::string failure_;
};

}  // namespace

void print_receipt(const Receipt& receipt, std::size_t number, std::string_view drawn,
                   bool as_table, bool is_first) {
    std::string line;
    if (as_table) {
        line =
            (is_first ? answer_heading() + '\n' : "") + answer_row(number, drawn, receipt.verdict);
    } else {
        RecordWriter writer{line = "{"};
        writer.optional("step", receipt.step);
        writer.optional("prompt", drawn);
        writer("answers", receipt.answers);
        line += '}';
    }
    // If the reader has gone, drawing and logging go on.
    if (write_all(stdout, line + '\n')) std::fflush(stdout);
}

void run_session(const LiveSession& session, const MakeActivity& make_activity) {
    Runner runner{session, make_activity};
    std::exception_ptr error;
    try {
        runner.run_frames();
    } catch (const std::exception&) {
        error = std::current_exception();
    }
    runner.finish();
    if (error) std::rethrow_exception(error);
}

}  // namespace airglyph::cli
