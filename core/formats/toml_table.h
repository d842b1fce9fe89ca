#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <toml++/toml.h>

namespace airglyph {

/// "file:line" of a piece of TOML.
[[nodiscard]] std::string place_of(const toml::source_region& source);

/// Takes checked values out of a TOML table, by keys in any letter case. Each mistake throws an
/// Error that names its line.
class TomlTable {
public:
    struct Item {
        std::string text;
        std::string place;
    };

    /// A key that is not among `keys` is a mistake: most likely a misspelling of one that is.
    TomlTable(const toml::table& table, const std::vector<std::string_view>& keys);

    /// These leave `value` alone if the key is absent.
    void get(std::string_view key, std::string& value) const;
    void get(std::string_view key, bool& value) const;
    void get(std::string_view key, int& value, int least, int most) const;

    [[nodiscard]] std::string required_text(std::string_view key) const;

    /// A list of texts; one text counts as a list of one.
    [[nodiscard]] std::vector<Item> texts(std::string_view key) const;

    /// The tables under `key`, whether written as [key] or as several [[key]].
    [[nodiscard]] std::vector<TomlTable> tables(std::string_view key,
                                                const std::vector<std::string_view>& keys) const;

    /// The place of the key's value, or else of the table.
    [[nodiscard]] std::string place(std::string_view key) const;

private:
    [[nodiscard]] const toml::node* find(std::string_view key) const;
    [[nodiscard]] std::vector<const toml::node*> items(std::string_view key) const;

    const toml::table& table_;
};

}  // namespace airglyph
