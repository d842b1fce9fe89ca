#pragma once

#include <optional>
#include <span>
#include <vector>

#include "vr_app/input/frame_input.h"
#include "vr_app/scene/scene.h"
#include "vr_app/ui/hints.h"

namespace airglyph {

/// Turns the hands' buttons, and what they point at, into actions.
class Controls {
public:
    /// How long a button is held, or pointed at, for its slow action.
    static constexpr Duration kHold = 700ms;

    struct Request {
        Hand hand;
        Action action;
    };

    explicit Controls(Device device) : device_{device}, hints_{hints_for(device, profiles_)} {}

    void set_profile(Hand hand, const std::string& path) {
        profiles_[hand] = path;
        hints_ = hints_for(device_, profiles_);
    }

    [[nodiscard]] const Hints& hints() const { return hints_; }

    /// Appends this frame's requests. Nothing is pointed at while `drawing`.
    void update(const FrameInput& input, std::span<const PlacedPanel> panels, bool drawing,
                std::vector<Request>& requests);

    /// Whether the hand's latest press went to a panel, and so must not draw.
    [[nodiscard]] bool press_is_click(Hand hand) const { return hands_[hand].clicking; }

    /// Adds the rays, and the frames around the buttons that they are on.
    void add_props(const FrameInput& input, std::vector<Capsule>& props) const;

private:
    /// Follows one button. It must be seen up, on an active controller, before it can go down.
    class Key {
    public:
        /// Returns whether it has just gone down.
        bool update(bool active, bool down, Time now);

        /// True once for each press that lasts kHold.
        bool has_been_held(Time now);

        /// How far a press is on its way to being held, from 0 to 1.
        [[nodiscard]] float progress(Time now) const;

        [[nodiscard]] bool is_down() const { return down_; }

    private:
        bool down_ = true;
        std::optional<Time> since_;
    };

    struct Hit {
        PlacedPanel placed;
        glm::vec3 point;
        const Button* button;
    };

    struct HandState {
        Key select;
        Key confirm;
        Key undo;
        Key clear;
        Key menu;
        Key dwell;
        std::optional<Hit> hit;
        bool clicking = false;
    };

    [[nodiscard]] static std::optional<Hit> cast(const Pose& aim,
                                                 std::span<const PlacedPanel> panels);

    Device device_;
    PerHand<std::string> profiles_;
    Hints hints_;
    PerHand<HandState> hands_;
};

}  // namespace airglyph
