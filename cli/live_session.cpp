#include "cli/live_session.h"

#include <exception>
#include <mutex>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "cli/console.h"
#include "core/json/record_writer.h"
#include "core/session/session_folder.h"
#include "core/system/platform.h"
#include "vr_app/input/recording.h"
#include "vr_app/teaching/template_file.h"

namespace airglyph::cli {

namespace {

class Runner {
public:
    Runner(const LiveSession& session, const MakeActivity& make_activity)
        : session_{session},
          journal_{[&log = session.log](std::string_view line) { log.append(line); },
                   session.library,
                   {session.header.enrolment ? session.header.enrolment->participant : "",
                    session.header.session},
                   session.last_attempt},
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
            if (finished_) return;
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
            close_log();
            app_.settle();
            close_library();
        }
        if (!failures_.empty()) fail("{}", fmt::join(failures_, ". "));
    }

private:
    /// A replay has no pace of its own, and would pile up records faster than they are written.
    void catch_up() {
        journal_.wait();
        const std::scoped_lock lock{mutex_};
        if (recorder_) recorder_->wait();
    }

    void close_log() {
        std::string unsaved = journal_.close();
        std::optional<std::string> problem = journal_.problem();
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

    void close_library() {
        const std::optional<std::string> problem = session_.library.close();
        if (!problem) return;
        failures_.push_back("the templates were not saved: " + *problem);
        try {
            const std::filesystem::path path = make_rescue_folder() / "templates.jsonl";
            TemplateFile{path, false, ignore_message}.save(
                session_.library.edition().get()->templates());
            failures_.back() += "; they are in " + path.string();
        } catch (const std::exception&) {
            failures_.back() += "; the log has the sketches that were taught";
        }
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
    std::vector<std::string> failures_;
};

}  // namespace

void print_receipt(const Receipt& receipt, std::string_view drawn, bool as_table, bool is_first) {
    std::string line;
    if (as_table) {
        line = (is_first ? answer_heading(receipt.id) + '\n' : "") +
               answer_row(receipt.id, drawn, receipt.verdict);
    } else {
        RecordWriter writer{line = "{"};
        writer.optional("step", receipt.step);
        writer.optional("prompt", drawn);
        writer("answers", receipt.answers);
        if (receipt.step) writer("id", receipt.id);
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
