#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>

#include "core/system/worker.h"
#include "vr_app/render/memory.h"
#include "vr_app/render/panel_painter.h"
#include "vr_app/scene/scene.h"

namespace airglyph {

inline constexpr std::size_t kFramesInFlight = 4;  // A mirror window takes turns with the eyes.

/// Keeps a scene's panels on the GPU. A new panel is painted on another thread, and until that is
/// done, usually by the next frame, the one before it stays on show.
class PanelMeshes {
public:
    struct Mesh {
        SharedPanel panel;
        Buffer vertices;
        Buffer indices;
        std::uint32_t index_count = 0;
        std::exception_ptr failure;
        std::atomic<bool> is_painting = false;  ///< While it is, all above is the worker's.
        std::size_t free_from = 0;              ///< The first frame that may paint over it.
    };

    /// What is at one PanelPlace.
    struct Slot {
        Mesh* shown = nullptr;
        Mesh* coming = nullptr;
        PlacedPanel placed;  ///< Where `shown` is.
    };

    explicit PanelMeshes(const Gpu& gpu) : gpu_{gpu} {}

    /// Brings the slots toward the scene, for the frame of this number. The GPU must have finished
    /// all frames but the kFramesInFlight - 1 before it. Never waits or allocates.
    void update(const Scene& scene, std::size_t frame);

    /// Returns when the next update() will find all that was begun painted.
    void wait() { worker_.wait(); }

    [[nodiscard]] const std::array<Slot, kPanelPlaces>& slots() const { return slots_; }
    [[nodiscard]] const PanelPainter& painter() const { return painter_; }

private:
    void follow(const PlacedPanel& wanted, std::size_t frame);
    [[nodiscard]] Mesh* begin_painting(const SharedPanel& panel, std::size_t frame);
    void paint(Mesh& mesh) const;

    const Gpu& gpu_;
    PanelPainter painter_;
    std::array<Slot, kPanelPlaces> slots_;
    std::array<Mesh, kPanelPlaces*(kFramesInFlight + 2)> meshes_;  // Most never get buffers.
    Worker worker_;
};

}  // namespace airglyph
