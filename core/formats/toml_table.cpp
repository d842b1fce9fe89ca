#include "core/formats/toml_table.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/text.h"

namespace airglyph {
namespace {

std::string text_of(const toml::node& node, std::string_view key) {
    if (const auto* number = node.as_integer()) return std::to_string(number->get());
    const auto* text = node.as_string();
    if (text == nullptr || trimmed(text->get()).empty())
        fail("{}: {} must be some text in quotes", place_of(node.source()), key);
    return std::string{trimmed(text->get())};
}

}  // namespace

std::string place_of(const toml::source_region& source) {
    return fmt::format("{}:{}", source.path ? *source.path : "", std::max(source.begin.line, 1U));
}

TomlTable::TomlTable(const toml::table& table, const std::vector<std::string_view>& keys)
    : table_{table} {
    std::set<std::string> seen;
    for (const auto& [key, value] : table) {
        const std::string name = lower_case(key.str());
        if (std::ranges::count(keys, name) == 0) {
            fail("{}: \"{}\" means nothing here; the keys of this part are {}",
                 place_of(key.source()), key.str(), fmt::join(keys, ", "));
        }
        if (!seen.insert(name).second) fail("{}: {} is set twice", place_of(key.source()), name);
    }
}

const toml::node* TomlTable::find(std::string_view key) const {
    for (const auto& [name, value] : table_) {
        if (lower_case(name.str()) == key) return &value;
    }
    return nullptr;
}

std::string TomlTable::place(std::string_view key) const {
    const toml::node* node = find(key);
    return place_of(node != nullptr ? node->source() : table_.source());
}

void TomlTable::get(std::string_view key, std::string& value) const {
    if (const toml::node* node = find(key)) value = text_of(*node, key);
}

void TomlTable::get(std::string_view key, bool& value) const {
    const toml::node* node = find(key);
    if (node == nullptr) return;
    if (!node->is_boolean()) fail("{}: {} must be true or false", place(key), key);
    value = node->as_boolean()->get();
}

void TomlTable::get(std::string_view key, int& value, int least, int most) const {
    const toml::node* node = find(key);
    if (node == nullptr) return;
    // Asked for an int, toml++ would cast a float of any size.
    const auto number = node->is_number() ? node->value<double>() : std::nullopt;
    if (!number || *number != std::trunc(*number) || *number < least || *number > most) {
        fail("{}: {} must be a whole number from {} to {}, without quotes", place(key), key, least,
             most);
    }
    value = static_cast<int>(*number);
}

std::string TomlTable::required_text(std::string_view key) const {
    const toml::node* node = find(key);
    if (node == nullptr) fail("{}: this part needs a {}", place(key), key);
    return text_of(*node, key);
}

std::vector<const toml::node*> TomlTable::items(std::string_view key) const {
    const toml::node* node = find(key);
    if (node == nullptr) return {};
    if (!node->is_array()) return {node};
    std::vector<const toml::node*> nodes;
    for (const toml::node& item : *node->as_array()) nodes.push_back(&item);
    return nodes;
}

std::vector<TomlTable::Item> TomlTable::texts(std::string_view key) const {
    std::vector<Item> found;
    for (const toml::node* node : items(key))
        found.push_back({text_of(*node, key), place_of(node->source())});
    return found;
}

std::vector<TomlTable> TomlTable::tables(std::string_view key,
                                         const std::vector<std::string_view>& keys) const {
    std::vector<TomlTable> found;
    for (const toml::node* node : items(key)) {
        if (!node->is_table()) {
            fail("{}: {} must be a part of its own, under [[{}]], with the keys {}",
                 place_of(node->source()), key, key, fmt::join(keys, ", "));
        }
        found.emplace_back(*node->as_table(), keys);
    }
    return found;
}

}  // namespace airglyph
