#pragma once

#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "core/base/ownership.h"
#include "vr_app/input/window_event.h"

struct GLFWwindow;

namespace airglyph {

/// Throws an Error that says why, if no window could be opened.
void require_display();

/// The program's one window. Use it from the main thread only.
class Window : Immovable {
public:
    /// Throws an Error that says why, if there is no display.
    Window(const std::string& title, glm::ivec2 size);
    ~Window();

    /// Appends what has happened. It waits up to `patience` for something to.
    void poll(std::vector<WindowEvent>& events, Duration patience = {});

    /// The clock of the events.
    [[nodiscard]] static Time now();

    [[nodiscard]] bool is_closed() const;
    void hide();

    /// In pixels; zero while it cannot be seen.
    [[nodiscard]] glm::uvec2 size() const;

    [[nodiscard]] float aspect() const;

    /// The Vulkan instance extensions that drawing to it takes; none if Vulkan cannot.
    [[nodiscard]] static std::vector<const char*> vulkan_extensions();

    [[nodiscard]] GLFWwindow* handle() const { return handle_; }

private:
    static void report(GLFWwindow* handle, WindowEvent event);

    GLFWwindow* handle_ = nullptr;
    glm::vec2 cursor_{0};
    Time last_polled_ = now();
    std::vector<WindowEvent> pending_;
};

}  // namespace airglyph
