#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "core/system/path.h"

namespace CLI {
class App;
}

namespace airglyph::cli {

template <class Number>
struct Range {
    Number least;
    Number most;
};

/// Declares one subcommand's arguments. It wraps CLI11 so that this large library is compiled
/// once. Targets must outlive parsing, and their initial values are the defaults.
class Command {
public:
    Command(CLI::App& app, const std::string& command_line)
        : app_{app}, command_line_{command_line} {}

    /// The whole command, quoted for a shell, and without the folders above its files.
    [[nodiscard]] const std::string& command_line() const { return command_line_; }

    /// Adds a subcommand. `examples` close its help.
    [[nodiscard]] Command subcommand(const std::string& name, const std::string& summary,
                                     const std::string& examples);

    void inputs(std::vector<std::string>& target);
    void flag(const std::string& name, bool& target, const std::string& help);
    void text(const std::string& name, std::string& target, const std::string& kind,
              const std::string& help);
    void path(const std::string& name, fs::path& target, const std::string& kind,
              const std::string& help);
    void texts(const std::string& name, std::vector<std::string>& target, const std::string& kind,
               const std::string& help);
    void choice(const std::string& name, std::string& target,
                const std::vector<std::string>& choices, const std::string& help);
    void choices(const std::string& name, std::vector<std::string>& target,
                 const std::vector<std::string>& allowed, const std::string& help);
    void number(const std::string& name, std::optional<double>& target, Range<double> range,
                const std::string& help);
    void count(const std::string& name, std::optional<std::size_t>& target,
               Range<std::size_t> range, const std::string& help);

    void require(const std::string& name);
    void exclude(const std::string& name, std::initializer_list<const char*> others);

    /// Sets what the subcommand does. It fails by throwing.
    void on_run(std::function<void()> action);

    /// Sets what happens when no subcommand is given.
    void on_run_alone(std::function<void()> action, const std::string& help);

private:
    CLI::App& app_;
    const std::string& command_line_;
};

/// Throws what makes the program end as after any wrong usage.
[[noreturn]] void fail_usage(const std::string& message);

/// Parses the arguments, runs the subcommand that `declare` added for them, and returns the exit
/// status: 0 done, 1 failed, 2 wrong usage.
int run(const std::vector<std::string>& arguments, const std::function<void(Command&)>& declare);

}  // namespace airglyph::cli
