#include "vr_app/render/panel_meshes.h"

#include <bitset>
#include <utility>

namespace airglyph {

void PanelMeshes::update(const Scene& scene, std::size_t frame) {
    std::bitset<kPanelPlaces> in_use;
    const auto use = [&](const PlacedPanel& wanted) {
        follow(wanted, frame);
        in_use.set(static_cast<std::size_t>(wanted.place));
    };
    for (const PlacedPanel& wanted : scene.panels) use(wanted);
    if (scene.desk) use({.panel = scene.desk, .place = PanelPlace::desk});
    for (std::size_t place = 0; place < kPanelPlaces; ++place) {
        if (!in_use[place]) slots_[place] = {};
    }
}

void PanelMeshes::follow(const PlacedPanel& wanted, std::size_t frame) {
    auto& [shown, coming, placed] = slots_[static_cast<std::size_t>(wanted.place)];
    if (coming != nullptr && !coming->is_painting) {
        if (coming->failure) std::rethrow_exception(std::exchange(coming->failure, nullptr));
        shown = std::exchange(coming, nullptr);
    }
    if (coming == nullptr && (shown == nullptr || shown->panel != wanted.panel))
        coming = begin_painting(wanted.panel, frame);
    for (Mesh* mesh : {shown, coming}) {
        if (mesh != nullptr) mesh->free_from = frame + kFramesInFlight;
    }
    if (shown == nullptr) return;
    // A panel of another size has another centre, to which this one would jump.
    if (!placed.panel || shown->panel->size == wanted.panel->size) placed = wanted;
    placed.panel = shown->panel;
}

PanelMeshes::Mesh* PanelMeshes::begin_painting(const SharedPanel& panel, std::size_t frame) {
    for (Mesh& mesh : meshes_) {
        if (mesh.is_painting || mesh.free_from > frame) continue;
        mesh.panel = panel;
        mesh.is_painting = true;
        worker_.post([this, &mesh] { paint(mesh); });
        return &mesh;
    }
    return nullptr;
}

void PanelMeshes::paint(Mesh& mesh) const {
    try {
        const PanelMesh painted = painter_.paint(*mesh.panel);
        mesh.vertices.upload<PanelVertex>(gpu_, painted.vertices);
        mesh.indices.upload<std::uint32_t>(gpu_, painted.indices);
        mesh.index_count = static_cast<std::uint32_t>(painted.indices.size());
    } catch (const std::exception&) {
        mesh.failure = std::current_exception();
    }
    mesh.is_painting = false;
}

}  // namespace airglyph
