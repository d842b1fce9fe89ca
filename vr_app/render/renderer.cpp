#include "vr_app/render/renderer.h"

namespace airglyph {
namespace {

constexpr auto kGraphics = vk::PipelineBindPoint::eGraphics;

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
      panels_{gpu},
      textures_{gpu},
      layout_{make_layout(gpu, textures_.layout())},
      pool_{
          gpu.device.createCommandPool({.flags = vk::CommandPoolCreateFlagBits::eResetCommandBuffer,
                                        .queueFamilyIndex = gpu.queue_family})} {
    textures_.add(panels_.painter().atlas_size(), std::as_bytes(panels_.painter().atlas()));
    capsule_vertices_.upload<glm::vec4>(gpu, capsule_.vertices);
    capsule_indices_.upload<std::uint32_t>(gpu, capsule_.indices);
    for (vk::raii::CommandBuffer& commands : gpu.device.allocateCommandBuffers(
             {.commandPool = *pool_, .commandBufferCount = kFramesInFlight})) {
        frames_.push_back({std::move(commands),
                           gpu.device.createFence({.flags = vk::FenceCreateFlagBits::eSignaled})});
        frames_.back().ink.reserve(gpu, Ink::kRoom * sizeof(Capsule));
    }
}

Renderer::~Renderer() {
    gpu_.finish();
}

void Renderer::draw(const Scene& scene, std::span<const View> views, vk::Semaphore done) {
    const Frame& frame = frames_[frame_count_ % frames_.size()];
    record(scene, views);
    gpu_.device.resetFences(*frame.finished);
    gpu_.queue.submit(vk::SubmitInfo{.commandBufferCount = 1,
                                     .pCommandBuffers = &*frame.commands,
                                     .signalSemaphoreCount = done ? 1U : 0U,
                                     .pSignalSemaphores = &done},
                      *frame.finished);
}

void Renderer::record(const Scene& scene, std::span<const View> views) {
    Frame& frame = frames_[frame_count_ % frames_.size()];
    await(gpu_, frame.finished);
    panels_.update(scene, frame_count_++);
    upload(scene, frame);

    frame.commands.begin({.flags = vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
    for (const View& view : views) record_view(scene, frame, view);
    frame.commands.end();
}

void Renderer::paint_panels(const Scene& scene) {
    gpu_.finish();
    // The first round may only finish panels that were begun before.
    for (int round = 0; round < 2; ++round) {
        panels_.update(scene, frame_count_);
        panels_.wait();
    }
}

void Renderer::upload(const Scene& scene, Frame& frame) {
    while (textures_.count() <= scene.pictures.size()) {
        const Picture& picture = scene.pictures[textures_.count() - 1];
        textures_.add(picture.size, std::as_bytes(std::span{picture.pixels}));
    }
    frame.ink.upload(gpu_, scene.ink.capsules(), scene.ink.unchanged_since(frame.ink_mark));
    frame.ink_mark = scene.ink.mark();
    frame.props.upload<Capsule>(gpu_, scene.props);
}

void Renderer::record_view(const Scene& scene, const Frame& frame, const View& view) {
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
    record_panels(frame, view);
    commands.endRenderPass();
}

void Renderer::record_panels(const Frame& frame, const View& view) {
    const vk::raii::CommandBuffer& commands = frame.commands;
    const auto draw_part = [&](std::uint32_t first, std::uint32_t indices, std::size_t texture) {
        commands.bindDescriptorSets(kGraphics, *layout_, 0, textures_.descriptor(texture), {});
        commands.drawIndexed(indices, 1, first, 0, 0);
    };
    const Camera& camera = view.camera;
    const glm::mat4 to_clip = camera.to_clip();
    for (const auto& [mesh, coming, placed] : panels_.slots()) {
        const bool is_desk = placed.place == PanelPlace::desk;
        if (mesh == nullptr || (is_desk && !view.at_desk)) continue;
        const Panel& panel = *placed.panel;
        push(frame, {is_desk ? desk_to_clip(panel, camera.right / camera.up)
                             : to_clip * panel_to_world(placed)});
        commands.bindVertexBuffers(0, mesh->vertices.handle(), {0});
        commands.bindIndexBuffer(mesh->indices.handle(), 0, vk::IndexType::eUint32);
        constexpr std::uint32_t kPhotoIndices = 6;
        const std::uint32_t marks = mesh->index_count - (panel.photo ? kPhotoIndices : 0);
        draw_part(0, marks, 0);
        if (panel.photo) draw_part(marks, kPhotoIndices, 1 + panel.photo->picture);
    }
}

void Renderer::push(const Frame& frame, const PushConstants& constants) const {
    frame.commands.pushConstants<PushConstants>(*layout_, PushConstants::kStages, 0, constants);
}

}  // namespace airglyph
