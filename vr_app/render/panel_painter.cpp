#include "vr_app/render/panel_painter.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cfloat>
#include <string_view>

#include <imgui.h>

#include "embedded/panel_font.h"

namespace airglyph {
namespace {

constexpr float kBakedSize = 56;  // Pixels; about what a sharp headset gives our body text.

// Latin, Greek, Cyrillic and punctuation, as first and last code points.
constexpr std::array<ImWchar, 9> kGlyphRanges{0x20,  0x17F,  0x384,  0x3CE, 0x400,
                                              0x45F, 0x2010, 0x2026, 0};

ImU32 packed(Colour colour) {
    return std::bit_cast<ImU32>(colour);
}

void draw(ImDrawList& list, const Box& box) {
    const auto [x, y, width, height] = box.rect;
    list.AddRectFilled({x, y}, {x + width, y + height}, packed(box.colour), box.rounding);
}

/// Segment by segment with round joints, since mitred corners pinch at sharp turns.
void draw(ImDrawList& list, const Line& line) {
    for (std::size_t i = 0; i < line.points.size(); ++i) {
        const ImVec2 point{line.points[i].x, line.points[i].y};
        list.AddCircleFilled(point, line.width / 2, packed(line.colour), 8);
        if (i == 0) continue;
        const std::array ends{ImVec2{line.points[i - 1].x, line.points[i - 1].y}, point};
        list.AddPolyline(ends.data(), ends.size(), packed(line.colour), 0, line.width);
    }
}

std::vector<std::string_view> wrap(ImFont& font, std::string_view text, float size, float width) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        const char* end = font.CalcWordWrapPositionA(size / kBakedSize, paragraph.data(),
                                                     paragraph.data() + paragraph.size(), width);
        lines.emplace_back(text.data(), end);
        text.remove_prefix(std::max<std::size_t>(lines.back().size(), 1));
        text.remove_prefix(std::min(text.find_first_not_of(" \n"), text.size()));
    }
    return lines;
}

void draw(ImDrawList& list, const Text& text) {
    ImFont& font = *ImGui::GetFont();
    const Rect& rect = text.rect;
    float size = text.size;
    std::vector<std::string_view> lines = wrap(font, text.text, size, rect.width);
    const std::size_t words =
        1 + std::ranges::count_if(text.text, [](char c) { return c == ' ' || c == '\n'; });
    const auto fits = [&] {
        return size * static_cast<float>(lines.size()) <= rect.height && lines.size() <= words;
    };
    while (!fits() && size > 0.55F * text.size) {
        size *= 0.94F;
        lines = wrap(font, text.text, size, rect.width);
    }
    lines.resize(
        std::min(lines.size(), static_cast<std::size_t>(std::max(rect.height / size, 1.0F))));

    float y = rect.centre().y - size * static_cast<float>(lines.size()) / 2;
    for (const std::string_view line : lines) {
        const char* end = line.data() + line.size();
        const float slack = rect.width - font.CalcTextSizeA(size, FLT_MAX, 0, line.data(), end).x;
        const float x = rect.x + slack * static_cast<float>(text.align) / 2;
        list.AddText(&font, size, {x, y}, packed(text.colour), line.data(), end);
        y += size;
    }
}

PanelMesh mesh_of(const ImDrawList& list) {
    PanelMesh mesh;
    mesh.vertices.reserve(list.VtxBuffer.Size);
    for (const ImDrawVert& vertex : list.VtxBuffer) {
        mesh.vertices.push_back({{vertex.pos.x, vertex.pos.y},
                                 {vertex.uv.x, vertex.uv.y},
                                 std::bit_cast<Colour>(vertex.col)});
    }
    mesh.indices.reserve(list.IdxBuffer.Size);
    for (const ImDrawCmd& command : list.CmdBuffer) {
        for (const ImDrawIdx index :
             std::span{list.IdxBuffer.Data + command.IdxOffset, command.ElemCount}) {
            mesh.indices.push_back(command.VtxOffset + index);
        }
    }
    return mesh;
}

}  // namespace

PanelPainter::PanelPainter() : context_{ImGui::CreateContext(), ImGui::DestroyContext} {
    ImGui::SetCurrentContext(context_.get());
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // Multisampling smooths edges at any distance; ImGui's fringes suit only one.
    ImGui::GetStyle().AntiAliasedLines = false;
    ImGui::GetStyle().AntiAliasedFill = false;

    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    io.Fonts->TexGlyphPadding = 8;  // Keeps neighbours out of the smaller mipmaps.
    const std::string_view font = embedded::panel_font();
    io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(font.data()), static_cast<int>(font.size()),
                                   kBakedSize, &config, kGlyphRanges.data());
    unsigned char* pixels = nullptr;
    io.Fonts->GetTexDataAsAlpha8(&pixels, &atlas_size_.x, &atlas_size_.y);
    atlas_ = {pixels, static_cast<std::size_t>(atlas_size_.x) * atlas_size_.y};
}

PanelMesh PanelPainter::paint(const Panel& panel) const {
    ImGui::SetCurrentContext(context_.get());
    ImGui::GetIO().DisplaySize = {panel.size.x, panel.size.y};
    ImGui::NewFrame();
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (const auto& mark : panel.marks)
        std::visit([&](const auto& each) { draw(list, each); }, mark);
    if (panel.photo) {
        const auto [x, y, width, height] = panel.photo->rect;
        list.PrimReserve(6, 4);
        list.PrimRectUV({x, y}, {x + width, y + height}, {0, 0}, {1, 1}, IM_COL32_WHITE);
    }
    PanelMesh mesh = mesh_of(list);
    ImGui::EndFrame();
    return mesh;
}

}  // namespace airglyph
