#include <chrono>
#include <functional>
#include <optional>

#include "cli/console.h"
#include "cli/subcommands.h"
#include "vr_app/desktop/window.h"
#include "vr_app/render/offscreen_renderer.h"
#include "vr_app/xr/headset.h"
#include "vr_app/xr/runtime.h"

namespace airglyph::cli {
namespace {

/// Prints what `check` finds, or why it failed. Returns whether it passed.
bool report(std::string_view subject, const std::function<std::string()>& check) {
    bool passed = true;
    std::string finding;
    try {
        finding = check();
    } catch (const std::exception& error) {
        passed = false;
        finding = error.what();
    }
    fmt::print("{:<12} {:<8} {}\n", subject, passed ? "ok" : "MISSING", printable(finding));
    std::fflush(stdout);
    return passed;
}

/// Runtimes name controllers only to a session that has the focus.
std::string find_controllers(FrontEnd& headset) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{5};
    PerHand<std::string> profiles;
    FrameInput input;
    const FrameOutput nothing;
    std::string found;
    while (found.empty() && std::chrono::steady_clock::now() < deadline && headset.read(input)) {
        headset.show(nothing);
        for (const Event& event : input.events) {
            if (event.hand) profiles[*event.hand] = event.text;
        }
        for (const Hand hand : kHands) {
            if (!input.hands[hand].active) continue;
            found +=
                fmt::format("{}{}: {}", found.empty() ? "" : "; ", name_of(hand), profiles[hand]);
        }
    }
    if (found.empty()) {
        fail("{}", input.focused
                       ? "none is active; switch one on and hold it in view"
                       : "put the headset on and close its menu, so that they can be seen");
    }
    return found;
}

bool check_headset() {
    std::optional<xr::Runtime> runtime;
    const bool found = report("Runtime",
                              [&] {
                                  const xr::Runtime& opened = runtime.emplace();
                                  return fmt::format("{} {}", opened.name(), opened.version());
                              }) &&
                       report("Headset", [&] {
                           runtime.value().find_headset();
                           return runtime.value().headset_name();
                       });
    runtime.reset();  // The loader allows one connection at a time.

    std::unique_ptr<FrontEnd> headset;
    return found &&
           report("Tracking",
                  [&] {
                      headset = open_headset({.mirror = false, .notify = tell});
                      const Source source = headset->source();
                      return fmt::format(
                          "{} space; {}", source.space,
                          source.rate_hz > 0
                              ? "measured poses"
                              : "forecast poses only, as the runtime cannot tell the time");
                  }) &&
           report("Controllers", [&] { return find_controllers(*headset); });
}

void examine() {
    const bool vulkan = report("GPU", [] { return OffscreenRenderer{{1, 1}}.device(); });
    const bool display = report("Display", [] {
        require_display();
        return std::string{"windows can be opened"};
    });
    if (check_headset() && vulkan) return;
    if (!vulkan) fail("without Vulkan, only the subcommands that read files work");
    fail("drawing in a headset will not work yet; {} will",
         display ? "`airglyph draw --desktop`" : "`airglyph demo`");
}

}  // namespace

void add_doctor(Command& root) {
    root.subcommand("doctor", "Check the GPU, runtime, headset and controllers",
                    "It says what to do about whatever is missing, and fails unless drawing in a\n"
                    "headset will work.")
        .on_run(examine);
}

}  // namespace airglyph::cli
