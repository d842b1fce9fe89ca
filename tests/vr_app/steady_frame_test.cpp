#include <doctest/doctest.h>

#include "tests/support/allocations.h"
#include "tests/support/frame_loop.h"
#include "tests/support/mirror_hand.h"

namespace airglyph::testing {
namespace {

TEST_CASE("while both hands draw, a frame allocates nothing, and the guesses keep changing") {
    const char* layer = std::getenv("VK_INSTANCE_LAYERS");
    const auto is_it = [&](const auto& each) { return std::string_view{each.layerName} == layer; };
    // Vulkan would pass over a missing layer without a word.
    if (layer != nullptr)
        REQUIRE(std::ranges::any_of(vk::raii::Context{}.enumerateInstanceLayerProperties(), is_it));
    for (const auto kind : {FrameLoop::Kind::draw, FrameLoop::Kind::study}) {
        FrameLoop loop{kind};
        loop.begin_stroke(25);
        int frames = 0;
        int new_panels = 0;
        std::size_t allocated = 0;
        SharedPanel top;
        while (loop.hand.read(loop.input)) {
            mirror_hand(loop.input);
            const std::size_t before = allocations();
            const Scene& scene = loop.step();
            if (loop.input.hands.right.select == 0 || ++frames < 10) continue;
            allocated += allocations() - before;
            const auto now =
                std::ranges::find(scene.panels, PanelPlace::top, &PlacedPanel::place)->panel;
            new_panels += std::exchange(top, now) == now ? 0 : 1;
            if (frames % 30 == 0) loop.wait();
        }
        CHECK(frames > 1800);
        CHECK(allocations() > 0);
        // The validation layer allocates for every command, so the test runs with it and without.
        if (layer == nullptr) CHECK(allocated == 0);
        CHECK((new_panels > 50) == (kind == FrameLoop::Kind::draw));
    }
}

}  // namespace
}  // namespace airglyph::testing
