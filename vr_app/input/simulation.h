#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/sketch/sketch.h"
#include "vr_app/input/front_end.h"
#include "vr_app/input/sampling.h"

namespace airglyph {

struct SimulatedPerson {
    Pose head{.position = {0, 1.6F, 0}};
    Hand hand = Hand::right;
    double frame_rate = 90;
    float speed = 0.6F;     ///< Of the pen, in m/s on average.
    float wobble = 0.003F;  ///< How far, in metres, the pen drifts from where it is meant to be.
    std::uint32_t seed = 1;
};

/// A simulated person with one controller. Calls add to a script, which read() then plays.
class Simulation final : public FrontEnd {
public:
    /// Maps a point of a sketch, centred and scaled to a size of 1, into the world.
    using Placement = std::function<glm::vec3(glm::vec3)>;

    explicit Simulation(const SimulatedPerson& person = {});

    /// Upright and 35 cm across, half a metre ahead and a little below the eyes.
    [[nodiscard]] Placement in_front() const;

    void draw(const Sketch& sketch, const Placement& place);
    void draw(const Sketch& sketch) { draw(sketch, in_front()); }
    void move_to(glm::vec3 position);
    void point_at(glm::vec3 target);
    void set_trigger(float value);
    void press(bool HandInput::* button, double seconds = 0.1);
    void wait(double seconds);

    [[nodiscard]] Source source() const override;
    [[nodiscard]] bool read(FrameInput& input) override;
    void show(const FrameOutput& /*output*/) override {}

private:
    struct Key {
        Time time;
        Pose pen;
        float trigger = 0;
        bool HandInput::* button = nullptr;
    };

    void follow(const std::vector<glm::vec3>& path);
    [[nodiscard]] Key state_at(Time time) const;

    SimulatedPerson person_;
    glm::vec3 phases_{};
    std::vector<Key> script_;
    Time now_;
    PoseGrid grid_{{}};
    TriggerHistory trigger_;
    std::vector<PerHand<Sample>> due_;
};

}  // namespace airglyph
