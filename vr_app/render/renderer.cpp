#include "vr_app/render/renderer.h"

#include <algorithm>

namespace airglyph {
namespace {

constexpr auto kGraphics = vk::PipelineBindPoint::eGraphics;
constexpr std::uint32_t kFramesInFlight = 4;  // A mirror window takes turns with the eyes.

vk::raii::PipelineLayout make_layout(const Gpu& gpu, vk::DescriptorSetLayout texture) {
    const vk::PushConstantRange range{PushConstants::kStages, 0, sizeof(PushConstants)};
    return gpu.device.createPipelineLayout(
        vk::PipelineLayoutCreateInfo{}.setSetLayouts(texture).setPushConstantRanges(range));
}

glm::mat4 panel_to_world(const PlacedPanel& placed) {
    const glm::mat3 turn = glm::mat3_cast(placed.pose.orientation) * placed.metres_per_unit;
    return {glm::vec4{turn[0], 0}, glm::vec4{-turn[1], 0}, glm::vec4{turn[2], 0},
            glm::vec4{placed.to_world({0, 0}), 1}};
}

template <class Items>
std::uint32_t count_of(const Items& items) {
    return static_cast<std::uint32_t>(items.size());
}

}  // namespace

Renderer::Renderer(const Gpu& gpu)
    : gpu_{gpu},
      textures_{gpu},
      layout_{make_layout(gpu, textures_.layout())},
      pool_{
          gpu.device.createCommandPool({.flags = vk::CommandPoolCreateFlagBits::eResetCommandBuffer,
                                        .queueFamilyIndex = gpu.queue_family})} {
    textures_.add(painter_.atlas_size(), std::as_bytes(painter_.atlas()));
    capsule_vertices_.upload<glm::vec4>(gpu, capsule_.vertices);
    capsule_indices_.upload<std::uint32_t>(gpu, capsule_.indices);
    for (vk::raii::CommandBuffer& commands : gpu.device.allocateCommandBuffers(
             {.commandPool = *pool_, .commandBufferCount = kFramesInFlight})) {
        frames_.push_back({std::move(commands),
                           gpu.device.createFence({.flags = vk::FenceCreateFlagBits::eSignaled})});
    }
}

Renderer::~Renderer() {
    gpu_.finish();
}

void Renderer::draw(const Scene& scene, std::span<const View> views, vk::Semaphore done) {
    Frame& frame = frames_[frame_count_++ % frames_.size()];
    await(gpu_, frame.finished);
    repaint(scene);
    upload(scene, frame);

    frame.commands.begin({.flags = vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
    for (const View& view : views) record(scene, frame, view);
    frame.commands.end();

    gpu_.device.resetFences(*frame.finished);
    gpu_.queue.submit(vk::SubmitInfo{.commandBufferCount = 1,
                                     .pCommandBuffers = &*frame.commands,
                                     .signalSemaphoreCount = done ? 1U : 0U,
                                     .pSignalSemaphores = &done},
                      *frame.finished);
}

void Renderer::repaint(const Scene& scene) {
    while (textures_.count() <= scene.pictures.size()) {
        const Picture& picture = scene.pictures[textures_.count() - 1];
        textures_.add(picture.size, std::as_bytes(std::span{picture.pixels}));
    }
    previous_panels_.swap(panels_);
    panels_.clear();
    const auto add = [this](const SharedPanel& panel) {
        const auto known = std::ranges::find(previous_panels_, panel, &Painted::panel);
        panels_.push_back(known != previous_panels_.end()
                              ? *known
                              : std::make_shared<Painted>(Painted{panel, painter_.paint(*panel)}));
    };
    for (const PlacedPanel& placed : scene.panels) add(placed.panel);
    if (scene.desk) add(scene.desk);
}

void Renderer::upload(const Scene& scene, Frame& frame) {
    frame.ink.upload(gpu_, scene.ink.capsules(), scene.ink.unchanged_since(frame.ink_mark));
    frame.ink_mark = scene.ink.mark();
    frame.props.upload<Capsule>(gpu_, scene.props);

    if (frame.panels == panels_) return;
    frame.panels = panels_;
    const auto gather = [&]<class Item>(Buffer& buffer, std::vector<Item> PanelMesh::* part) {
        std::size_t count = 0;
        for (const auto& painted : panels_) count += (painted->mesh.*part).size();
        buffer.reserve(gpu_, count * sizeof(Item));
        std::byte* next = buffer.bytes().data();
        for (const auto& painted : panels_) {
            next = std::ranges::copy(std::as_bytes(std::span{painted->mesh.*part}), next).out;
        }
    };
    gather(frame.panel_vertices, &PanelMesh::vertices);
    gather(frame.panel_indices, &PanelMesh::indices);
}

void Renderer::record(const Scene& scene, const Frame& frame, const View& view) {
    const Pipelines& pipelines = pipelines_
                                     .try_emplace({view.target->format(), view.target->samples()},
                                                  gpu_, *layout_, *view.target)
                                     .first->second;
    const vk::raii::CommandBuffer& commands = frame.commands;
    view.target->begin_pass(commands, view.image);

    commands.bindPipeline(kGraphics, *pipelines.backdrop);
    push(frame, {view.camera.to_sight(), view.camera.pose.position, scene.floor_height});
    commands.draw(3, 1, 0, 0);

    commands.bindPipeline(kGraphics, *pipelines.capsule);
    push(frame, {view.camera.to_clip(), view.camera.pose.position});
    commands.bindIndexBuffer(capsule_indices_.handle(), 0, vk::IndexType::eUint32);
    const auto draw_capsules = [&](const Buffer& instances, std::uint32_t count) {
        commands.bindVertexBuffers(0, {instances.handle(), capsule_vertices_.handle()}, {0, 0});
        commands.drawIndexed(count_of(capsule_.indices), count, 0, 0, 0);
    };
    if (!scene.ink_is_hidden) draw_capsules(frame.ink, count_of(scene.ink.capsules()));
    draw_capsules(frame.props, count_of(scene.props));

    commands.bindPipeline(kGraphics, *pipelines.panel);
    record_panels(scene, frame, view);
    commands.endRenderPass();
}

void Renderer::record_panels(const Scene& scene, const Frame& frame, const View& view) {
    if (frame.panels.empty()) return;
    const vk::raii::CommandBuffer& commands = frame.commands;
    commands.bindVertexBuffers(0, frame.panel_vertices.handle(), {0});
    commands.bindIndexBuffer(frame.panel_indices.handle(), 0, vk::IndexType::eUint32);
    std::uint32_t first_vertex = 0;
    std::uint32_t first_index = 0;
    const auto draw_next = [&](std::uint32_t indices, std::size_t texture) {
        commands.bindDescriptorSets(kGraphics, *layout_, 0, textures_.descriptor(texture), {});
        commands.drawIndexed(indices, 1, first_index, static_cast<std::int32_t>(first_vertex), 0);
        first_index += indices;
    };
    const Camera& camera = view.camera;
    const glm::mat4 to_clip = camera.to_clip();
    for (std::size_t i = 0; i < frame.panels.size(); ++i) {
        const auto& [panel, mesh] = *frame.panels[i];
        const bool is_desk = i == scene.panels.size();
        if (is_desk && !view.at_desk) return;
        push(frame, {is_desk ? desk_to_clip(*panel, camera.right / camera.up)
                             : to_clip * panel_to_world(scene.panels[i])});
        constexpr std::uint32_t kPhotoIndices = 6;
        draw_next(count_of(mesh.indices) - (panel->photo ? kPhotoIndices : 0), 0);
        if (panel->photo) draw_next(kPhotoIndices, 1 + panel->photo->picture);
        first_vertex += count_of(mesh.vertices);
    }
}

void Renderer::push(const Frame& frame, const PushConstants& constants) const {
    frame.commands.pushConstants<PushConstants>(*layout_, PushConstants::kStages, 0, constants);
}

}  // namespace airglyph
