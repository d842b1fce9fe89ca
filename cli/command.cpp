#include "cli/command.h"

#include <algorithm>
#include <cctype>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/console.h"
#include "core/base/version.h"

namespace airglyph::cli {
namespace {

template <class Number>
void add_number(CLI::App& app, const std::string& name, std::optional<Number>& target,
                Range<Number> range, const std::string& help) {
    const auto check = [range](const std::string& text) {
        Number value{};
        if (CLI::detail::lexical_cast(text, value) && value >= range.least && value <= range.most)
            return std::string{};
        return fmt::format("{} is not a number from {} to {}", text, range.least, range.most);
    };
    app.add_option_function<Number>(
           name, [&target](const Number& value) { target = value; }, help)
        ->check(check)
        ->option_text(fmt::format("{}..{}", range.least, range.most));
}

void add_text(CLI::App& app, const std::string& name, const std::string& initial,
              const std::function<void(const std::string&)>& set, const std::string& kind,
              const std::string& help) {
    const std::string suffix = initial.empty() ? "" : fmt::format(" (default: {})", initial);
    app.add_option_function(name, set, help + suffix)
        ->check([](const std::string& value) { return value.empty() ? "must not be empty" : ""; })
        ->option_text(kind);
}

std::string quote_command(const std::vector<std::string>& arguments) {
    std::string line = "airglyph";
    for (const std::string& given : arguments) {
        // An option's value can be joined to it, as in --report=FILE and -oFILE.
        const std::size_t value = given.starts_with("--")   ? given.find('=') + 1
                                  : given.starts_with("-o") ? 2
                                                            : 0;
        const std::string argument =
            given.substr(0, value) + without_private_folders(given.substr(value));
        const bool plain =
            !argument.empty() && std::ranges::all_of(argument, [](unsigned char letter) {
                return std::isalnum(letter) != 0 ||
                       std::string_view{"-_./=,"}.find(static_cast<char>(letter)) !=
                           std::string_view::npos;
            });
        line += ' ' + (plain ? argument
                             : "'" + CLI::detail::find_and_replace(argument, "'", "'\\''") + "'");
    }
    return line;
}

}  // namespace

Command Command::subcommand(const std::string& name, const std::string& summary,
                            const std::string& examples) {
    return Command{*app_.add_subcommand(name, summary)->footer(examples), command_line_};
}

void Command::inputs(std::vector<std::string>& target) {
    app_.add_option("INPUT", target,
                    "Sessions, or files of sketches (JSON Lines, XML, ndjson, CSV, .tilt), folders "
                    "of them, or - for standard input")
        ->required()
        ->option_text("...");
}

void Command::flag(const std::string& name, bool& target, const std::string& help) {
    app_.add_flag(name, target, help)->option_text(" ");
}

void Command::text(const std::string& name, std::string& target, const std::string& kind,
                   const std::string& help) {
    add_text(app_, name, target, [&target](const std::string& text) { target = text; }, kind, help);
}

void Command::path(const std::string& name, fs::path& target, const std::string& kind,
                   const std::string& help) {
    add_text(
        app_, name, target.string(), [&target](const std::string& text) { target = path_of(text); },
        kind, help);
}

void Command::texts(const std::string& name, std::vector<std::string>& target,
                    const std::string& kind, const std::string& help) {
    app_.add_option(name, target, help)->allow_extra_args(false)->option_text(kind);
}

void Command::choose(const std::string& name, const std::vector<std::string>& words,
                     const std::string& initial, const std::string& help,
                     const std::function<void(std::size_t)>& set) {
    const auto take = [=](const CLI::results_t& given) {
        set(std::ranges::find(words, given.back()) - words.begin());
        return true;
    };
    app_.add_option(name, take, fmt::format("{} (default: {})", help, initial))
        ->check(CLI::IsMember{words})
        ->option_text(CLI::detail::join(words, "|"));
}

void Command::choices(const std::string& name, std::vector<std::string>& target,
                      const std::vector<std::string>& allowed, const std::string& help) {
    texts(name, target, CLI::detail::join(allowed, "|"), help);
    app_.get_option(name)->check(CLI::IsMember{allowed});
}

void Command::number(const std::string& name, std::optional<double>& target, Range<double> range,
                     const std::string& help) {
    add_number(app_, name, target, range, help);
}

void Command::count(const std::string& name, std::optional<std::size_t>& target,
                    Range<std::size_t> range, const std::string& help) {
    add_number(app_, name, target, range, help);
}

void Command::require(const std::string& name) {
    app_.get_option(name)->required();
}

void Command::exclude(const std::string& name, std::initializer_list<const char*> others) {
    for (const char* other : others) app_.get_option(name)->excludes(app_.get_option(other));
}

void Command::on_run(std::function<void()> action) {
    app_.callback(std::move(action));
}

void Command::on_run_alone(std::function<void()> action, const std::string& help) {
    app_.footer(help);
    app_.callback([&app = app_, action = std::move(action)] {
        if (app.get_subcommands().empty()) action();
    });
}

void fail_usage(const std::string& message) {
    throw CLI::ValidationError{message};
}

int run(const std::vector<std::string>& arguments,
        const std::function<void(Command&)>& declare) try {
    CLI::App app{"Draw sketches in the air, log them, extract features and recognise them.",
                 "airglyph"};
    app.set_version_flag("--version", fmt::format("airglyph {}", kVersion));
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false);  // They would take /data for an option.
    const std::string command_line = quote_command(arguments);
    Command root{app, command_line};
    declare(root);
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));  // As CLI11 wants them.
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return 0;
} catch (const std::exception& error) {
    tell(error.what());
    return 1;
}

}  // namespace airglyph::cli
