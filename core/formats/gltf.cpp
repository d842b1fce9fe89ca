#include <algorithm>
#include <sstream>

#include <glm/glm.hpp>
#include <tiny_gltf.h>

#include "core/base/text.h"
#include "core/formats/format.h"
#include "core/formats/motion_keys.h"

namespace airglyph {
namespace {

using tinygltf::Value;

/// Adds an accessor for values of so many floats each, and returns its index.
int add_floats(tinygltf::Model& model, const std::vector<float>& floats, int type,
               std::size_t width) {
    std::vector<unsigned char>& bytes = model.buffers.front().data;
    tinygltf::Accessor& accessor = model.accessors.emplace_back();
    accessor.bufferView = static_cast<int>(model.bufferViews.size());
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type = type;
    accessor.count = floats.size() / width;
    accessor.minValues.assign(width, HUGE_VAL);
    accessor.maxValues.assign(width, -HUGE_VAL);
    for (std::size_t i = 0; i < floats.size(); ++i) {
        accessor.minValues[i % width] = std::min<double>(accessor.minValues[i % width], floats[i]);
        accessor.maxValues[i % width] = std::max<double>(accessor.maxValues[i % width], floats[i]);
    }
    tinygltf::BufferView& view = model.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = bytes.size();
    view.byteLength = floats.size() * sizeof(float);
    view.target = TINYGLTF_TARGET_ARRAY_BUFFER;
    const auto* first = reinterpret_cast<const unsigned char*>(floats.data());
    bytes.insert(bytes.end(), first, first + view.byteLength);
    return static_cast<int>(model.accessors.size()) - 1;
}

tinygltf::Primitive add_stroke(tinygltf::Model& model, const Sketch& sketch, std::size_t index) {
    const Stroke& stroke = sketch.strokes[index];
    std::vector<float> positions;
    for (const Point& point : stroke) {
        for (const double number : {point.x, point.y, point.z})
            positions.push_back(static_cast<float>(number));
    }
    tinygltf::Primitive primitive;
    primitive.mode = stroke.size() > 1 ? TINYGLTF_MODE_LINE_STRIP : TINYGLTF_MODE_POINTS;
    primitive.attributes["POSITION"] = add_floats(model, positions, TINYGLTF_TYPE_VEC3, 3);
    if (!sketch.hands.empty())
        primitive.extras =
            Value{Value::Object{{"hand", Value{std::string{name_of(sketch.hands[index])}}}}};
    if (sketch.orientations.empty()) return primitive;
    std::vector<float> turns;
    std::vector<float> times;
    for (const glm::dquat& turn : sketch.orientations[index]) {
        for (const double part : {turn.x, turn.y, turn.z, turn.w})
            turns.push_back(static_cast<float>(part));
    }
    for (const Point& point : stroke) times.push_back(static_cast<float>(point.t));
    primitive.attributes["_ORIENTATION"] = add_floats(model, turns, TINYGLTF_TYPE_VEC4, 4);
    primitive.attributes["_TIME"] = add_floats(model, times, TINYGLTF_TYPE_SCALAR, 1);
    return primitive;
}

Value extras_of(const Sketch& sketch) {
    Value::Object extras;
    if (const std::string id{trial_id(sketch)}; !id.empty()) extras["id"] = Value{id};
    if (sketch.placement.reaches_body()) {
        std::string placement;
        append_placement(placement, sketch.placement, sketch.head, true);
        extras["placement"] = Value{placement};
    }
    return extras.empty() ? Value{} : Value{extras};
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
        node.extras = extras_of(sketch);
        if (count_strokes(sketch) == 0) continue;
        if (sketch.placement.frame != Frame::world && sketches.size() > 1) {
            const std::size_t row = number / kColumns;
            const glm::dvec3 shift =
                pitch * glm::dvec3{number % kColumns, -static_cast<double>(row), 0} -
                bounds_of(sketch.strokes).centre();
            node.translation = {shift.x, shift.y, shift.z};
        }
        node.mesh = static_cast<int>(model.meshes.size());
        model.meshes.emplace_back();
        for (std::size_t s = 0; s < sketch.strokes.size(); ++s) {
            if (!sketch.strokes[s].empty())
                model.meshes.back().primitives.push_back(add_stroke(model, sketch, s));
        }
    }
    if (model.meshes.empty()) fail("there are no points to write as glTF");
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
