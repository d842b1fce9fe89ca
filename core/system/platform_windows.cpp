#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>

#include <cxxabi.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include "core/system/path.h"
#include "core/system/platform.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the C runtime's.
extern "C" int __wgetmainargs(int*, wchar_t***, wchar_t***, int expand_wildcards, int* new_mode);

namespace airglyph::platform {
namespace {

std::string to_utf8(std::wstring_view text) {
    return fs::path{text}.string();
}

std::wstring to_utf16(std::string_view text) {
    return path_of(text).wstring();
}

HANDLE handle_of(std::FILE* file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));  // NOLINT(*-int-to-ptr)
}

std::uint64_t joined(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32U | low;
}

/// The C runtime opens no file in a way that lets it be removed meanwhile.
int reopen_removable(int descriptor, const fs::path& path) {
    _close(descriptor);
    HANDLE handle = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    return _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_WRONLY | _O_NOINHERIT);
}

// When a thread ends, MinGW frees its thread_local storage and runs the destructors in the order
// that the two were first used. Using the second now keeps it from running on freed memory.
[[gnu::constructor(101)]] void destroy_thread_locals_first() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

void (*interrupt_duty)() = nullptr;

BOOL WINAPI run_interrupt_duty(DWORD /*event*/) {
    interrupt_duty();
    return FALSE;  // The next handler ends the process.
}

std::atomic<bool> stop_flag{false};

BOOL WINAPI request_stop(DWORD event) {
    stop_flag = true;
    // When the console is closed, the process ends as soon as this returns.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

std::FILE* open(const fs::path& path, Open how) {
    // Through descriptors, since this C runtime's fopen cannot refuse an existing file.
    constexpr std::array kFlags{_O_RDONLY, _O_WRONLY | _O_CREAT | _O_TRUNC,
                                _O_WRONLY | _O_CREAT | _O_EXCL, _O_WRONLY | _O_CREAT | _O_APPEND,
                                _O_RDWR | _O_CREAT | _O_EXCL | _O_APPEND | _O_TEMPORARY};
    constexpr std::array kModes{"rb", "wb", "wb", "wb", "w+b"};
    const auto mode = static_cast<std::size_t>(how);
    int descriptor =
        _wopen(path.c_str(), kFlags.at(mode) | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    if (descriptor >= 0 && how == Open::create_new) descriptor = reopen_removable(descriptor, path);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, kModes.at(mode));
}

bool try_lock(std::FILE* file) {
    // Locked bytes cannot be read, so this locks one far past the end.
    constexpr DWORD kHighOffset = 1U << 30U;
    return LockFile(handle_of(file), 0, kHighOffset, 1, 0) != 0;
}

bool sync(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

void sync_folder(const fs::path& /*folder*/) {
}  // NTFS journals names, and a file's sync flushes that.

std::optional<FileStatus> status_of(std::FILE* file) {
    BY_HANDLE_FILE_INFORMATION about{};
    errno = EIO;
    if (GetFileInformationByHandle(handle_of(file), &about) == 0) return std::nullopt;
    const FILETIME modified = about.ftLastWriteTime;
    return FileStatus{
        {about.dwVolumeSerialNumber, joined(about.nFileIndexHigh, about.nFileIndexLow)},
        joined(about.nFileSizeHigh, about.nFileSizeLow),
        static_cast<std::int64_t>(joined(modified.dwHighDateTime, modified.dwLowDateTime))};
}

bool is_writable(const fs::path& path) {
    return _waccess(path.c_str(), W_OK) == 0;
}

bool truncate(std::FILE* file, std::uintmax_t size) {
    FILE_END_OF_FILE_INFO end{.EndOfFile = {.QuadPart = static_cast<LONGLONG>(size)}};
    errno = EIO;
    return SetFileInformationByHandle(handle_of(file), FileEndOfFileInfo, &end, sizeof end) != 0;
}

bool is_terminal(std::FILE* file) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(file), &mode) != 0;
}

bool is_standard_input(const fs::path& path) {
    std::FILE* file = open(path, Open::read);
    if (file == nullptr) return false;
    const auto status = status_of(file);
    std::fclose(file);
    return status && status == status_of(stdin);
}

std::vector<std::string> start_program(int /*argc*/, char** /*argv*/) {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    std::setvbuf(stderr, nullptr, _IONBF, 0);  // Or a pipe would get messages only at the end.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });  // The console outlives us.

    int count = 0;
    int new_mode = 0;
    wchar_t** wide = nullptr;
    wchar_t** environment = nullptr;
    __wgetmainargs(&count, &wide, &environment, 1, &new_mode);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(to_utf8(wide[i]));
    return arguments;
}

std::optional<std::string> ask(const std::string& prompt) {
    if (!is_terminal(stdin)) return std::nullopt;
    std::fputs(prompt.c_str(), stderr);
    std::array<wchar_t, 4096> line{};
    DWORD length = 0;
    ReadConsoleW(handle_of(stdin), line.data(), line.size(), &length, nullptr);
    return length == 0 ? std::nullopt : std::optional{to_utf8({line.data(), length})};
}

std::optional<fs::path> home_if_double_clicked() {
    // No shell shares the console.
    std::array<DWORD, 2> processes{};
    const wchar_t* home = _wgetenv(L"USERPROFILE");
    if (GetConsoleProcessList(processes.data(), processes.size()) != 1 || home == nullptr)
        return std::nullopt;
    return home;
}

void show_failure(const std::string& message) {
    MessageBoxW(nullptr, to_utf16(message).c_str(), L"airglyph", MB_ICONERROR | MB_SETFOREGROUND);
}

void on_interrupt(void (*last_duty)()) {
    interrupt_duty = last_duty;
    SetConsoleCtrlHandler(run_interrupt_duty, TRUE);
}

void begin_live_session() {
    SetConsoleCtrlHandler(request_stop, TRUE);
    timeBeginPeriod(1);
}

bool stop_requested() {
    return stop_flag;
}

void set_default_environment(const char* name, const char* value) {
    if (std::getenv(name) == nullptr) _putenv_s(name, value);
}

}  // namespace airglyph::platform
