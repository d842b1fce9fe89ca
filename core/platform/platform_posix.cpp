#include <atomic>
#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/platform/platform.h"

namespace airglyph::platform {
namespace {

std::atomic<bool> stop_flag{false};

void request_stop(int /*signal*/) {
    stop_flag = true;
}

}  // namespace

bool try_lock(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
}

bool sync(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

void sync_folder(const std::filesystem::path& folder) {
    const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY);
    if (handle < 0) return;
    fsync(handle);
    close(handle);
}

bool truncate(std::FILE* file, std::uintmax_t size) {
    return ftruncate(fileno(file), static_cast<off_t>(size)) == 0;
}

bool is_terminal(std::FILE* file) {
    return isatty(fileno(file)) != 0;
}

void catch_stop_requests() {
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
