#include "vr_app/desktop/window.h"

#include <chrono>
#include <cstdint>
#include <utility>

#include <GLFW/glfw3.h>
#include <glm/common.hpp>

#include "core/base/error.h"

namespace airglyph {
namespace {

[[noreturn]] void fail_to_open() {
    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string reason = cause != nullptr ? cause : "no reason given";
    glfwTerminate();
    fail("there is no display to open a window on ({})", reason);
}

WindowEvent::Key key_of(int key, int modifiers) {
    using enum WindowEvent::Key;
    if (key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER) return enter;
    if (key == GLFW_KEY_BACKSPACE) return backspace;
    if (key == GLFW_KEY_DELETE) return del;
    if (key == GLFW_KEY_TAB && (modifiers & GLFW_MOD_ALT) == 0) return tab;
    if (key == GLFW_KEY_ESCAPE) return escape;
    return key == GLFW_KEY_HOME ? home : other;
}

Window& owner_of(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

}  // namespace

void require_display() {
    if (glfwInit() == GLFW_FALSE) fail_to_open();
}

Window::Window(const std::string& title, glm::ivec2 size) {
    require_display();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    handle_ = glfwCreateWindow(size.x, size.y, title.c_str(), nullptr, nullptr);
    if (handle_ == nullptr) fail_to_open();

    using enum WindowEvent::Kind;
    glfwSetWindowUserPointer(handle_, this);
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        glm::ivec2 extent{};
        glfwGetWindowSize(handle, &extent.x, &extent.y);
        owner_of(handle).cursor_ =
            2.0F * glm::vec2{x, y} / glm::vec2{glm::max(extent, glm::ivec2{1})} - 1.0F;
        report(handle, {.kind = move});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int) {
        if (button > GLFW_MOUSE_BUTTON_RIGHT) return;
        report(handle, {.kind = button == GLFW_MOUSE_BUTTON_LEFT ? left_button : right_button,
                        .down = action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double, double notches) {
        report(handle, {.kind = wheel, .wheel = static_cast<float>(notches)});
    });
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int code, int, int action, int modifiers) {
        const WindowEvent::Key known = key_of(code, modifiers);
        if (action == GLFW_PRESS && known != WindowEvent::Key::other)
            report(handle, {.kind = key, .key = known});
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned code) {
        report(handle, {.kind = letter, .letter = code});
    });
}

Window::~Window() {
    glfwTerminate();
}

void Window::report(GLFWwindow* handle, WindowEvent event) {
    Window& window = owner_of(handle);
    event.cursor = window.cursor_;
    window.pending_.push_back(event);
}

void Window::poll(std::vector<WindowEvent>& events, Duration patience) {
    if (patience > 0s) {
        glfwWaitEventsTimeout(to_seconds(patience));
    } else {
        glfwPollEvents();
    }
    // GLFW gives events no times, but they came one by one since the last poll.
    const Time since = std::exchange(last_polled_, now());
    for (std::ptrdiff_t i = 0; i < std::ssize(pending_); ++i) {
        events.emplace_back(pending_[i]).time =
            since + (last_polled_ - since) * (i + 1) / std::ssize(pending_);
    }
    pending_.clear();
}

Time Window::now() {
    return Time{std::chrono::steady_clock::now().time_since_epoch()};
}

bool Window::is_closed() const {
    return glfwWindowShouldClose(handle_) == GLFW_TRUE;
}

void Window::hide() {
    glfwHideWindow(handle_);
}

glm::uvec2 Window::size() const {
    glm::ivec2 pixels{0};
    if (!is_closed() && glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_FALSE)
        glfwGetFramebufferSize(handle_, &pixels.x, &pixels.y);
    return pixels;
}

float Window::aspect() const {
    const glm::vec2 pixels = glm::max(size(), glm::uvec2{1});
    return pixels.x / pixels.y;
}

std::vector<const char*> Window::vulkan_extensions() {
    std::uint32_t count = 0;
    const char** names = glfwGetRequiredInstanceExtensions(&count);
    return {names, names + count};
}

}  // namespace airglyph
