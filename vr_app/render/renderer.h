#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "vr_app/render/panel_meshes.h"
#include "vr_app/render/pipelines.h"
#include "vr_app/render/textures.h"
#include "vr_app/scene/camera.h"
#include "vr_app/scene/scene.h"

namespace airglyph {

struct View {
    const Target* target;
    std::uint32_t image;
    Camera camera;
    bool at_desk = false;
};

/// Draws one Scene, as it changes, into eyes, windows and pictures alike.
class Renderer : Immovable {
public:
    explicit Renderer(const Gpu& gpu);
    ~Renderer();

    /// Submits the views, and signals `done`, if given, when they are drawn. It waits only if
    /// the GPU is several frames behind.
    void draw(const Scene& scene, std::span<const View> views, vk::Semaphore done = {});

    /// All of draw() that is our own work: it leaves the commands unsubmitted.
    void record(const Scene& scene, std::span<const View> views);

    /// Waits until the next frame will show the scene's very panels, not those before them.
    void paint_panels(const Scene& scene);

private:
    /// What one frame in flight reads.
    struct Frame {
        vk::raii::CommandBuffer commands;
        vk::raii::Fence finished;
        Buffer ink;
        Ink::Mark ink_mark;
        Buffer props;
    };

    void upload(const Scene& scene, Frame& frame);
    void record_view(const Scene& scene, const Frame& frame, const View& view);
    void record_panels(const Frame& frame, const View& view);
    void push(const Frame& frame, const PushConstants& constants) const;

    const Gpu& gpu_;
    PanelMeshes panels_;
    Textures textures_;  // The glyphs, then the scene's pictures.
    vk::raii::PipelineLayout layout_;
    std::map<std::pair<vk::Format, vk::SampleCountFlagBits>, Pipelines> pipelines_;
    CapsuleMesh capsule_;
    Buffer capsule_vertices_;
    Buffer capsule_indices_;
    vk::raii::CommandPool pool_;
    std::vector<Frame> frames_;
    std::size_t frame_count_ = 0;
};

}  // namespace airglyph
