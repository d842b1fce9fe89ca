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
    void choices(const std::string& name, std::vector<std::string>& target,
                 const std::vector<std::string>& allowed, const std::string& help);
    void number(const std::string& name, std::optional<double>& target, Range<double> range,
                const std::string& help);
    void count(const std::string& name, std::optional<std::size_t>& target,
               Range<std::size_t> range, const std::string& help);

    /// `target` is text, or an enumeration whose values `words` names in order.
    template <class Target>
    void choice(const std::string& name, const std::vector<std::string>& words, Target& target,
                const std::string& help) {
        if constexpr (std::is_enum_v<Target>) {
            choose(name, words, words[static_cast<std::size_t>(target)], help,
                   [&target](std::size_t index) { target = static_cast<Target>(index); });
        } else {
            choose(name, words, target, help,
                   [&target, words](std::size_t index) { target = words[index]; });
        }
    }

    void require(const std::string& name);
    void exclude(const std::string& name, std::initializer_list<const char*> others);

    /// Sets what the subcommand does. It fails by throwing.
    void on_run(std::function<void()> action);

    /// Sets what happens when no subcommand is given.
    void on_run_alone(std::function<void()> action, const std::string& help);

private:
    void choose(const std::string& name, const std::vector<std::string>& words,
                const std::string& initial, const std::string& help,
                const std::function<void(std::size_t)>& set);

    CLI::App& app_;
    const std::string& command_line_;
};

/// Throws what makes the program end as after any wrong usage.
[[noreturn]] void fail_usage(const std::string& message);

/// Parses the arguments, runs the subcommand that `declare` added for them, and returns the exit
/// status: 0 done, 1 failed, 2 wrong usage.
int run(const std::vector<std::string>& arguments, const std::function<void(Command&)>& declare);

}  // namespace airglyph::cli
