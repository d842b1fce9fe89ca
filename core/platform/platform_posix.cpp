#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/platform/platform.h"

namespace airglyph::platform {
namespace {

std::atomic<bool> stop_flag{false};

void request_stop(int /*signal*/) {
    stop_flag = true;
}

}  // namespace

std::FILE* open(const std::filesystem::path& path, Open how) {
    constexpr std::array kModes{"rbe", "wbe", "wbxe", "abe"};
    return std::fopen(path.c_str(), kModes.at(static_cast<std::size_t>(how)));
}

bool try_lock(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
}

bool sync(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

void sync_folder(const std::filesystem::path& folder) {
    const int handle = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY);
    if (handle < 0) return;
    fsync(handle);
    close(handle);
}

std::optional<std::uintmax_t> size_of(std::FILE* file) {
    struct stat about{};
    if (fstat(fileno(file), &about) != 0) return std::nullopt;
    return about.st_size;
}

bool truncate(std::FILE* file, std::uintmax_t size) {
    return ftruncate(fileno(file), static_cast<off_t>(size)) == 0;
}

bool is_terminal(std::FILE* file) {
    return isatty(fileno(file)) != 0;
}

bool is_standard_input(const std::filesystem::path& path) {
    std::error_code incomparable;
    return std::filesystem::equivalent("/dev/stdin", path, incomparable);
}

std::vector<std::string> start_program(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

std::optional<std::string> ask(const std::string& prompt) {
    if (!is_terminal(stdin)) return std::nullopt;
    std::fputs(prompt.c_str(), stderr);
    std::string line;
    return std::getline(std::cin, line) ? std::optional{line} : std::nullopt;
}

// Desktops start the program in a terminal, in the user's own folder.
std::optional<std::filesystem::path> home_if_double_clicked() {
    return std::nullopt;
}

void show_failure(const std::string& /*message*/) {}

void begin_live_session() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action{};
        action.sa_handler = request_stop;
        action.sa_flags = SA_RESTART;
        sigaction(signal, &action, nullptr);
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool stop_requested() {
    return stop_flag;
}

void set_default_environment(const char* name, const char* value) {
    setenv(name, value, 0);
}

}  // namespace airglyph::platform
