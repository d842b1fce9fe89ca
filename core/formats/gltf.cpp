#include <algorithm>
#include <sstream>

#include <glm/glm.hpp>
#include <tiny_gltf.h>

#include "core/base/text.h"
#include "core/formats/format.h"

namespace airglyph {
namespace {

tinygltf::Primitive add_stroke(tinygltf::Model& model, const Stroke& stroke) {
    std::vector<unsigned char>& bytes = model.buffers.front().data;
    tinygltf::Accessor accessor;
    accessor.bufferView = 0;
    accessor.byteOffset = bytes.size();
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type = TINYGLTF_TYPE_VEC3;
    accessor.count = stroke.size();
    glm::vec3 low{HUGE_VALF};
    glm::vec3 high{-HUGE_VALF};
    for (const Point& point : stroke) {
        const glm::vec3 position{point.position()};
        low = glm::min(low, position);
        high = glm::max(high, position);
        const auto* first = reinterpret_cast<const unsigned char*>(&position);
        bytes.insert(bytes.end(), first, first + sizeof position);
    }
    accessor.minValues = {low.x, low.y, low.z};
    accessor.maxValues = {high.x, high.y, high.z};

    tinygltf::Primitive primitive;
    primitive.mode = stroke.size() > 1 ? TINYGLTF_MODE_LINE_STRIP : TINYGLTF_MODE_POINTS;
    primitive.attributes["POSITION"] = static_cast<int>(model.accessors.size());
    model.accessors.push_back(accessor);
    return primitive;
}

/// A self-contained glTF 2.0 file with one object for each sketch, named by its label, whose
/// strokes are line strips. Sketches on canvases stand in rows; those in the world keep their
/// places.
std::string to_gltf(std::span<const Sketch> sketches, bool binary) {
    constexpr std::size_t kColumns = 10;
    double pitch = 0;
    for (const Sketch& sketch : sketches)
        pitch = std::max(pitch, 1.2 * glm::length(bounds_of(sketch.strokes).size()));

    tinygltf::Model model;
    model.asset.generator = "airglyph";
    model.buffers.resize(1);
    model.scenes.resize(1);
    model.defaultScene = 0;
    for (const Sketch& sketch : sketches) {
        const std::size_t number = model.nodes.size();
        model.scenes.front().nodes.push_back(static_cast<int>(number));
        tinygltf::Node& node = model.nodes.emplace_back();
        node.name = sketch.label.empty() ? fmt::format("sketch {}", number) : sketch.label;
        if (const std::string id{trial_id(sketch)}; !id.empty())
            node.extras = tinygltf::Value{tinygltf::Value::Object{{"id", tinygltf::Value{id}}}};
        if (count_strokes(sketch) == 0) continue;
        if (!sketch.in_world && sketches.size() > 1) {
            const std::size_t row = number / kColumns;
            const glm::dvec3 shift =
                pitch * glm::dvec3{number % kColumns, -static_cast<double>(row), 0} -
                bounds_of(sketch.strokes).centre();
            node.translation = {shift.x, shift.y, shift.z};
        }
        node.mesh = static_cast<int>(model.meshes.size());
        model.meshes.emplace_back();
        for (const Stroke& stroke : sketch.strokes) {
            if (!stroke.empty())
                model.meshes.back().primitives.push_back(add_stroke(model, stroke));
        }
    }
    if (model.meshes.empty()) fail("there are no points to write as glTF");
    tinygltf::BufferView& view = model.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteLength = model.buffers.front().data.size();
    view.byteStride = sizeof(glm::vec3);
    view.target = TINYGLTF_TARGET_ARRAY_BUFFER;

    std::ostringstream out;
    if (!tinygltf::TinyGLTF{}.WriteGltfSceneToStream(&model, out, false, binary))
        fail("cannot encode glTF");
    return out.str();
}

class Gltf final : public Exporter {
public:
    explicit Gltf(const fs::path& path)
        : output_{path}, binary_{lower_case(path.extension().string()) == ".glb"} {}

    void add(const Sketch& sketch) override { sketches_.push_back(sketch); }

    void finish() override {
        output_.write(to_gltf(sketches_, binary_));
        output_.commit();
    }

private:
    Output output_;
    bool binary_;
    std::vector<Sketch> sketches_;
};

}  // namespace

extern const Format kGltf{.written_extensions = {".gltf", ".glb"}, .write = export_as<Gltf>};

}  // namespace airglyph
