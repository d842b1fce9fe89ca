#include "python/sketches.h"

#include <algorithm>

#include <fmt/format.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include "core/features/summary.h"
#include "core/formats/inputs.h"
#include "core/formats/motion_keys.h"
#include "core/sketch/frames.h"
#include "python/arrays.h"

namespace airglyph::python {
namespace {

using namespace py::literals;

py::dict meta_of(const Sketch& sketch) {
    py::dict meta;
    for (const Fact& fact : sketch.meta) {
        meta[py::str{fact.name}] = fact.is_text
                                       ? py::object{py::str{fact.value}}
                                       : py::module_::import("json").attr("loads")(fact.value);
    }
    return meta;
}

py::tuple feature_names() {
    py::list names;
    for (const auto& column : kFeatureColumns) names.append(column.name);
    return names;
}

template <class Enum>
Enum value_named(const std::string& name) {
    const auto names = names_of(Enum{});
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        throw py::value_error{fmt::format("'{}' is not one of {}", name, fmt::join(names, ", "))};
    return static_cast<Enum>(found - names.begin());
}

py::list list_of(const auto& items, const auto& convert) {
    py::list list;
    for (const auto& item : items) list.append(convert(item));
    return list;
}

Sketch make_sketch(py::handle strokes, std::string label, std::string subject,
                   const std::vector<std::string>& hands, const py::object& placement) {
    Sketch sketch{std::move(label), std::move(subject)};
    read_strokes(strokes, sketch);
    std::ranges::transform(hands, std::back_inserter(sketch.hands), value_named<Hand>);
    if (!hands.empty() && hands.size() != sketch.strokes.size())
        throw py::value_error{"hands must have one for each stroke"};
    if (placement.is_none()) return sketch;
    read_placement(py::module_::import("json").attr("dumps")(placement).cast<std::string>(),
                   sketch);
    require_finite(sketch);
    move_to(sketch, Frame::canvas);
    return sketch;
}

py::object placement_of(const Sketch& sketch) {
    std::string json;
    append_placement(json, sketch.placement, sketch.head, true);
    return py::module_::import("json").attr("loads")(json);
}

Sketch in_plane(Sketch sketch, const std::string& plane) {
    require_finite(sketch);
    if (!move_to(sketch, value_named<Frame>(plane)))
        fail("the sketch has no {} coordinates", plane);
    return sketch;
}

py::object features_of(py::handle given, const FeatureOptions& options, const py::dtype& row_type) {
    options.check();
    const bool is_sketch = py::isinstance<Sketch>(given);
    Sketch single{.strokes = {{}}};
    Orientations unused;
    if (!is_sketch) single.timed = read_stroke(given, single.strokes.front(), unused);
    const Sketch& sketch = is_sketch ? given.cast<const Sketch&>() : single;
    require_finite(sketch);
    py::list all = list_of(extract_features(sketch, options), [&](const StrokeFeatures& features) {
        py::array rows{row_type, std::vector{features.values.size()}};
        write_feature_rows(features.values, sketch.timed,
                           static_cast<double*>(rows.mutable_data()));
        return rows;
    });
    return is_sketch ? py::object{all} : py::object{all[0]};
}

py::dict summary_of(const Sketch& sketch, std::optional<double> smooth) {
    const FeatureOptions options{smooth};
    options.check();
    require_finite(sketch);
    const FeatureSummary summary = summarise(sketch, extract_features(sketch, options));
    py::dict values{"smoothing"_a = smoothing_of(sketch, options)};
    for (const auto& column : kSummaryColumns)
        values[py::str{column.name.data()}] = column.of(summary, sketch.timed);
    return values;
}

void bind_sketch(py::module_& module) {
    py::class_<Sketch>{module, "Sketch",
                       "Strokes, with who made them, how, and under what conditions."}
        .def(py::init(&make_sketch), "strokes"_a, "label"_a = "", "subject"_a = "", py::kw_only{},
             "hands"_a = py::list{}, "placement"_a = py::none{})
        .def_readwrite("label", &Sketch::label)
        .def_readwrite("subject", &Sketch::subject)
        .def_property_readonly("meta", meta_of)
        .def_property_readonly("placement", placement_of, "As in a sketch file.")
        .def_property_readonly(
            "strokes",
            [](const Sketch& sketch) {
                return list_of(sketch.strokes, [&](const Stroke& stroke) {
                    return to_array(stroke, sketch.timed);
                });
            },
            "Copies, with the columns x, y, z and, if it has times, t.")
        .def_property_readonly(
            "orientations",
            [](const Sketch& sketch) {
                return list_of(sketch.orientations,
                               [](const Orientations& turns) { return to_array(turns); });
            },
            "For each stroke, the columns qx, qy, qz and qw; empty if they are not known.")
        .def_property_readonly(
            "hands", [](const Sketch& sketch) { return list_of(sketch.hands, name_of<Hand>); })
        .def_property_readonly(
            "channels",
            [](const Sketch& sketch) {
                py::dict channels;
                for (const Channel& channel : sketch.channels) {
                    channels[py::str{channel.name}] =
                        list_of(channel.strokes, [](const std::vector<double>& values) {
                            return py::array_t<double>{std::ssize(values), values.data()};
                        });
                }
                return channels;
            })
        .def("in_plane", in_plane, "A copy, in canvas, body or world coordinates.", "plane"_a)
        .def("__repr__", [](const Sketch& sketch) {
            return fmt::format("<Sketch '{}' of {} strokes>", sketch.label, sketch.strokes.size());
        });
}

}  // namespace

void bind_sketches(py::module_& module) {
    bind_sketch(module);
    module.def(
        "load",
        [](const fs::path& path, bool all_attempts, bool world, std::vector<std::string> columns,
           std::optional<double> seconds_per_unit, bool y_down, const std::string& plane, bool head,
           bool trigger) {
            std::vector<Sketch> sketches;
            read_sketches(
                list_input_files(std::vector{path.string()}),
                {.all_attempts = all_attempts,
                 .view = {world ? Frame::world : value_named<Frame>(plane), head, trigger},
                 .table = {std::move(columns), seconds_per_unit, y_down},
                 .notify = warn},
                [&](Sketch& sketch, const Place&) { sketches.push_back(std::move(sketch)); });
            return sketches;
        },
        "Reads a session, a file in any supported format, or a folder of them.", "path"_a,
        py::kw_only{}, "all_attempts"_a = false, "world"_a = false, "columns"_a = py::list{},
        "seconds_per_unit"_a = py::none{}, "y_down"_a = false, "plane"_a = "canvas",
        "head"_a = false, "trigger"_a = false);

    module.attr("FEATURE_NAMES") = feature_names();
    py::list fields;
    for (const py::handle name : feature_names()) fields.append(py::make_tuple(name, "f8"));
    module.def(
        "features",
        [row_type = py::dtype::from_args(fields)](
            py::handle stroke, std::optional<std::size_t> resample, std::optional<double> smooth,
            bool literal) { return features_of(stroke, {smooth, resample, literal}, row_type); },
        "The fifteen features of each point of a stroke, as a structured array; or a list of "
        "those, for a Sketch.",
        "stroke"_a, py::kw_only{}, "resample"_a = py::none{}, "smooth"_a = py::none{},
        "literal_arctangent"_a = false);
    module.def("summary", summary_of, "What `features --per sketch` gives.", "sketch"_a,
               py::kw_only{}, "smooth"_a = py::none{});
}

}  // namespace airglyph::python
