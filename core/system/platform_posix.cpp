#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <thread>

#include <fcntl.h>
#include <semaphore.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/system/platform.h"

namespace airglyph::platform {
namespace {

constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP};

std::atomic<bool> stop_flag{false};
std::atomic<int> ending_signal{0};
sem_t interrupted;  // Posting one is among the few things that a signal handler may do.

void handle(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
}

void note_interrupt(int signal) {
    ending_signal = signal;
    sem_post(&interrupted);
}

void request_stop(int /*signal*/) {
    stop_flag = true;
}

}  // namespace

std::FILE* open(const fs::path& path, Open how) {
    constexpr std::array kModes{"rbe", "wbe", "wbxe", "abe", "a+bxe"};
    std::FILE* file = std::fopen(path.c_str(), kModes.at(static_cast<std::size_t>(how)));
    if (file != nullptr && how == Open::scratch) unlink(path.c_str());
    return file;
}

bool try_lock(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
}

bool sync(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

void sync_folder(const fs::path& folder) {
    const int handle = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY);
    if (handle < 0) return;
    fsync(handle);
    close(handle);
}

std::optional<FileStatus> status_of(std::FILE* file) {
    struct stat about{};
    if (fstat(fileno(file), &about) != 0) return std::nullopt;
    return FileStatus{{about.st_dev, about.st_ino},
                      static_cast<std::uintmax_t>(about.st_size),
                      about.st_mtim.tv_sec * 1'000'000'000 + about.st_mtim.tv_nsec};
}

bool is_writable(const fs::path& path) {
    struct stat about{};
    return access(path.c_str(), W_OK) == 0 && stat(path.c_str(), &about) == 0 &&
           (about.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) != 0;
}

bool truncate(std::FILE* file, std::uintmax_t size) {
    return ftruncate(fileno(file), static_cast<off_t>(size)) == 0;
}

bool is_terminal(std::FILE* file) {
    return isatty(fileno(file)) != 0;
}

bool is_standard_input(const fs::path& path) {
    std::error_code incomparable;
    return fs::equivalent("/dev/stdin", path, incomparable);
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
std::optional<fs::path> home_if_double_clicked() {
    return std::nullopt;
}

void show_failure(const std::string& /*message*/) {}

void on_interrupt(void (*last_duty)()) {
    sem_init(&interrupted, 0, 0);
    std::thread{[last_duty] {
        while (sem_wait(&interrupted) != 0) continue;
        last_duty();
        std::signal(ending_signal, SIG_DFL);
        std::raise(ending_signal);
    }}.detach();
    for (const int signal : kEndingSignals) {
        // Under nohup, or in the background, some are meant to be ignored.
        if (std::signal(signal, SIG_IGN) != SIG_IGN) handle(signal, note_interrupt);
    }
}

void begin_live_session() {
    for (const int signal : kEndingSignals) handle(signal, request_stop);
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
