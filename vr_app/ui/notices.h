#pragma once

#include <optional>
#include <string>
#include <utility>

#include "core/base/error.h"
#include "core/base/time.h"

namespace airglyph {

/// Something that the user should know now; nothing if the text is empty.
struct Notice {
    enum class Level { warning, alarm };

    std::string text;
    Level level = Level::warning;

    bool operator==(const Notice&) const = default;
};

/// Tells both the person drawing and the one at the desk. An alarm hides any warning.
class Notices {
public:
    explicit Notices(Notify notify) : notify_{std::move(notify)} {}

    void warn(std::string text, Time now) {
        notify_(text);
        warning_.text = std::move(text);
        warning_ends_ = now + 6s;
    }

    void dismiss_warning() { warning_.text.clear(); }

    /// `problem` is why the log cannot be written, while that lasts.
    void update(Time now, const std::optional<std::string>& problem) {
        if (now >= warning_ends_) dismiss_warning();
        if (problem.has_value() == has_alarm()) return;
        alarm_.text = problem ? "NOT SAVED: " + *problem : "";
        notify_(problem ? alarm_.text + "; trying again" : "saving works again");
    }

    [[nodiscard]] bool has_alarm() const { return !alarm_.text.empty(); }
    [[nodiscard]] const Notice& current() const { return has_alarm() ? alarm_ : warning_; }

private:
    Notify notify_;
    Notice warning_;
    Time warning_ends_;
    Notice alarm_{.level = Notice::Level::alarm};
};

}  // namespace airglyph
