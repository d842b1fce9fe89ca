#pragma once

namespace airglyph {

/// The base of a class that others point into, or that owns what cannot be shared.
class Immovable {
public:
    Immovable() = default;
    Immovable(const Immovable&) = delete;
    Immovable& operator=(const Immovable&) = delete;
};

/// The base of a class that is used through a pointer to it.
class Interface : Immovable {
public:
    virtual ~Interface() = default;
};

}  // namespace airglyph
