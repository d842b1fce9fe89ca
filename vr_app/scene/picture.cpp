#include "vr_app/scene/picture.h"

#include <algorithm>
#include <memory>

#include <glm/glm.hpp>
#include <stb_image.h>
#include <stb_image_write.h>

#include "core/system/file.h"

namespace airglyph {

std::string Picture::to_png() const {
    std::string png;
    const auto append = [](void* out, void* bytes, int count) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), count);
    };
    const glm::ivec2 extent{size};
    if (stbi_write_png_to_func(append, &png, extent.x, extent.y, sizeof(Colour), pixels.data(),
                               0) == 0) {
        fail("cannot encode the picture");
    }
    return png;
}

Picture load_picture(const fs::path& path) {
    constexpr int kLargestSide = 10'000;
    constexpr int kShownSide = 800;
    const File file{platform::open(path, platform::Open::read)};
    if (!file) fail_on_file("read", path);
    glm::ivec2 size{0};
    if (stbi_info_from_file(file.get(), &size.x, &size.y, nullptr) != 0 &&
        std::max(size.x, size.y) > kLargestSide) {
        fail("{} is more than {} pixels across", path.string(), kLargestSide);
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> bytes{
        stbi_load_from_file(file.get(), &size.x, &size.y, nullptr, 4), stbi_image_free};
    if (!bytes) fail("{} is not a PNG or JPEG picture ({})", path.string(), stbi_failure_reason());

    const int shrink = (std::max(size.x, size.y) + kShownSide - 1) / kShownSide;
    const glm::ivec2 shown = (size + shrink - 1) / shrink;
    std::vector<glm::vec4> sums(static_cast<std::size_t>(shown.x) * shown.y, glm::vec4{0});
    const stbi_uc* rgba = bytes.get();
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x, rgba += 4) {
            const glm::vec3 colour = glm::mix(glm::vec3{255}, glm::vec3{rgba[0], rgba[1], rgba[2]},
                                              static_cast<float>(rgba[3]) / 255);
            sums[y / shrink * shown.x + x / shrink] += glm::vec4{colour, 1};
        }
    }
    Picture picture{shown};
    for (const glm::vec4& sum : sums) {
        const glm::u8vec3 mean{glm::round(sum / sum.w)};
        picture.pixels.push_back({mean.r, mean.g, mean.b});
    }
    return picture;
}

}  // namespace airglyph
