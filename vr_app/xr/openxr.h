#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include <openxr/openxr.h>

#include "core/session/sample.h"

// The plumbing of OpenXR calls: results, handles, lists and poses.
namespace airglyph::xr {

[[nodiscard]] std::string_view result_name(XrResult result);

/// Throws an Error that names `call` if it failed. Success has several codes, so this returns it.
XrResult check(XrResult result, std::string_view call);

#define XR_CALL(function, ...) check(function(__VA_ARGS__), #function)

/// Owns a handle. Declare parents first, so that their children are destroyed before them.
template <class Handle, auto Destroy>
class Owned {
public:
    Owned() = default;
    Owned(Owned&& other) noexcept : handle_{std::exchange(other.handle_, Handle{})} {}
    Owned& operator=(Owned&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Owned() {
        if (handle_ != Handle{}) Destroy(handle_);
    }

    [[nodiscard]] Handle operator*() const { return handle_; }

    /// For the call that creates it to fill.
    [[nodiscard]] Handle* put() { return &handle_; }

private:
    Handle handle_{};
};

using OwnedSpace = Owned<XrSpace, xrDestroySpace>;

/// Makes the two calls that fetch a list. `call` takes the capacity, the count and the items.
template <class Item, class Call>
[[nodiscard]] std::vector<Item> enumerate(std::string_view name, const Item& blank,
                                          const Call& call) {
    std::uint32_t count = 0;
    check(call(0, &count, nullptr), name);
    std::vector<Item> items(count, blank);
    check(call(count, &count, items.data()), name);
    items.resize(count);
    return items;
}

/// The same for a function, given the arguments before those three.
#define XR_LIST(function, blank, ...) \
    enumerate(#function, blank, [&](auto... list) { return function(__VA_ARGS__, list...); })

/// Copies `text` into one of OpenXR's fixed-size names, which must be zeroed.
template <std::size_t Size>
void set_name(char (&name)[Size], std::string_view text) {  // NOLINT(*-avoid-c-arrays)
    text.copy(name, Size - 1);
}

inline constexpr XrPosef kIdentity{.orientation = {0, 0, 0, 1}};

[[nodiscard]] constexpr Time to_time(XrTime time) {
    return Time{Duration{time}};
}

[[nodiscard]] constexpr XrTime to_xr(Time time) {
    return time.time_since_epoch().count();
}

[[nodiscard]] glm::vec3 to_vec3(const XrVector3f& vector);
[[nodiscard]] Pose to_pose(const XrPosef& pose);

/// Reads only the parts that `flags` say are valid, and that are finite.
[[nodiscard]] TrackedPose to_tracked(const XrPosef& pose, XrFlags64 flags);

}  // namespace airglyph::xr
