#pragma once

#include <cmath>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

#include <doctest/doctest.h>

#include "core/built_in.h"
#include "core/error.h"

namespace airglyph::testing {

inline Sketch built_in(std::string_view label) {
    for (Sketch& sketch : built_in_sketches()) {
        if (sketch.label == label) return sketch;
    }
    fail("no built-in sketch is called {}", label);
}

template <class Map>
Sketch mapped(Sketch sketch, const Map& map) {
    for (Stroke& stroke : sketch.strokes) {
        for (Point& point : stroke) point = map(point);
    }
    return sketch;
}

inline Sketch turned(const Sketch& sketch, double angle) {
    return mapped(sketch, [angle](Point p) {
        return Point{p.x * std::cos(angle) - p.y * std::sin(angle),
                     p.x * std::sin(angle) + p.y * std::cos(angle), p.z, p.t};
    });
}

/// Simulated strokes that wander smoothly.
inline Sketch scribble(std::mt19937& random, std::size_t strokes, std::string label = {}) {
    std::uniform_real_distribution<double> any{-1, 1};
    Sketch sketch{.label = std::move(label)};
    while (sketch.strokes.size() < strokes) {
        Stroke& stroke = sketch.strokes.emplace_back(Stroke{{any(random), any(random)}});
        double heading = 3 * any(random);
        for (auto steps = 3 + random() % 30; steps > 0; --steps) {
            heading += 0.7 * any(random);
            stroke.push_back({stroke.back().x + 0.1 * std::cos(heading),
                              stroke.back().y + 0.1 * std::sin(heading)});
        }
    }
    return sketch;
}

/// The message of the Error that `action` throws; empty if it throws none.
template <class Action>
std::string error_of(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

class TemporaryFolder {
public:
    TemporaryFolder() { std::filesystem::create_directory(path_); }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  fmt::format("airglyph-test-{:08x}", std::random_device{}());
};

inline std::string read_file(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream{path, std::ios::binary}.rdbuf();
    return text.str();
}

}  // namespace airglyph::testing

#define CHECK_CONTAINS(text, part)                           \
    do {                                                     \
        const auto& checked_text = text;                     \
        INFO(checked_text);                                  \
        CHECK(checked_text.find(part) != std::string::npos); \
    } while (false)
