#include "vr_app/input/simulation.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace airglyph {

Simulation::Simulation(const SimulatedPerson& person) : person_{person}, now_{1s} {
    std::mt19937 random{person.seed};
    for (int axis = 0; axis < 3; ++axis) phases_[axis] = static_cast<float>(random() % 6283) / 1000;
    script_.push_back({now_, {in_front()({0, 0, 0}), looking_along(person.head.heading())}});
    wait(0.1);
}

Simulation::Placement Simulation::in_front() const {
    const Pose body{person_.head.position, looking_along(person_.head.heading())};
    return [body](glm::vec3 point) {
        return body.to_world(0.35F * point + glm::vec3{0, -0.2F, -0.5F});
    };
}

void Simulation::draw(const Sketch& sketch, const Placement& place) {
    const Bounds bounds = bounds_of(sketch.strokes);
    const double size = std::max({bounds.size().x, bounds.size().y, bounds.size().z, 1e-12});
    for (const Stroke& stroke : sketch.strokes) {
        if (stroke.empty()) continue;
        // Short pieces follow a placement that bends.
        std::vector<glm::vec3> path;
        glm::vec3 from{(stroke.front().position() - bounds.centre()) / size};
        for (const Point& point : stroke) {
            const glm::vec3 to{(point.position() - bounds.centre()) / size};
            const int pieces = 1 + static_cast<int>(glm::distance(from, to) / 0.02F);
            for (int i = 1; i <= pieces; ++i) {
                path.push_back(
                    place(glm::mix(from, to, static_cast<float>(i) / static_cast<float>(pieces))));
            }
            from = to;
        }
        move_to(path.front());
        set_trigger(1);
        follow(path);
        set_trigger(0);
    }
}

void Simulation::move_to(glm::vec3 position) {
    follow({script_.back().pen.position, position});
}

void Simulation::follow(const std::vector<glm::vec3>& path) {
    float length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) length += glm::distance(path[i - 1], path[i]);
    if (length == 0) return;
    const Time start = script_.back().time;
    const double seconds = 0.1 + length / person_.speed;
    float along = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        along += glm::distance(path[i - 1], path[i]);
        // A hand speeds up, then slows down.
        const double share = std::acos(1 - 2 * std::min(along / length, 1.0F)) / std::numbers::pi;
        Key key = script_.back();
        key.time = std::max(start + from_seconds(share * seconds), key.time + 1ns);
        key.pen.position = path[i];
        script_.push_back(key);
    }
}

void Simulation::point_at(glm::vec3 target) {
    Pose& pen = script_.back().pen;
    pen.orientation = looking_along(target - pen.position);
    wait(0.1);
}

void Simulation::set_trigger(float value) {
    wait(0.04);
    script_.back().trigger = value;
    wait(0.06);
}

void Simulation::press(bool HandInput::* button, double seconds) {
    script_.back().button = button;
    wait(seconds);
    script_.back().button = nullptr;
    wait(0.1);
}

void Simulation::wait(double seconds) {
    Key key = script_.back();
    key.time += from_seconds(seconds);
    script_.push_back(key);
}

Simulation::Key Simulation::state_at(Time time) const {
    const auto next = std::clamp(std::ranges::upper_bound(script_, time, {}, &Key::time),
                                 script_.begin() + 1, script_.end() - 1);
    Key key = *(next - 1);
    const double share = to_seconds(time - key.time) / to_seconds(next->time - key.time);
    key.pen.position = glm::mix(key.pen.position, next->pen.position,
                                static_cast<float>(std::clamp(share, 0.0, 1.0)));
    const glm::dvec3 turns = to_seconds(time.time_since_epoch()) * glm::dvec3{5.3, 6.7, 4.1};
    key.pen.position += person_.wobble * glm::vec3{glm::sin(turns + glm::dvec3{phases_})};
    return key;
}

Source Simulation::source() const {
    const SamplingSettings settings;
    return {.device = Device::simulated, .rate_hz = settings.rate_hz, .lag_ms = settings.lag_ms};
}

bool Simulation::read(FrameInput& input) {
    const Duration frame = from_seconds(1 / person_.frame_rate);
    if (now_ + frame > script_.back().time) return false;
    now_ += frame;

    const Key key = state_at(now_);
    input = {.time = now_, .focused = true, .head = {TrackedPose::kTracked, person_.head}};
    HandInput& hand = input.hands[person_.hand];
    hand.active = true;
    hand.pen = hand.aim = {TrackedPose::kTracked, key.pen};
    hand.select = key.trigger;
    if (key.button != nullptr) hand.*key.button = true;

    trigger_.read(now_, key.trigger, key.time);
    due_.clear();
    grid_.advance(
        now_,
        [&](PerHand<Sample>& samples) {
            Sample& sample = samples[person_.hand];
            sample.pen = sample.grip = {TrackedPose::kTracked, state_at(sample.time).pen};
            sample.head = input.head;
        },
        due_);
    for (const PerHand<Sample>& samples : due_)
        trigger_.fill(hand.samples.emplace_back(samples[person_.hand]));
    return true;
}

}  // namespace airglyph
