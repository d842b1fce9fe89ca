#include <cmath>
#include <map>

#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include "core/base/version.h"
#include "core/formats/built_in.h"
#include "core/formats/templates.h"
#include "core/recognizers/registry.h"
#include "core/recognizers/template_store.h"
#include "core/system/parallel.h"
#include "python/arrays.h"
#include "python/sketches.h"

namespace airglyph::python {
namespace {

using namespace py::literals;

/// Python's own copies, since a recogniser may go before its answers do.
struct OwnGuess {
    std::string label;
    std::size_t template_index;
    double distance;
    double score;
};

struct OwnAnswer {
    std::optional<std::string> label;
    bool accepted;
    std::string reason;
    bool approximate;
    std::vector<OwnGuess> guesses;
};

struct Answers {
    py::array labels;
    py::array_t<bool> accepted;
    py::array_t<double> distances;
    py::array_t<double> scores;
};

/// The sketch itself, or else its strokes read into `spare`.
const Sketch& sketch_of(py::handle given, Sketch& spare) {
    if (py::isinstance<Sketch>(given)) return given.cast<const Sketch&>();
    read_strokes(given, spare);
    return spare;
}

OwnAnswer recognize_one(const TemplateStore& store, py::handle given, std::size_t best) {
    if (best == 0) throw py::value_error{"best must be at least 1"};
    Sketch spare;
    Answer answer;
    store.snapshot()->recognize(sketch_of(given, spare), best, answer);
    OwnAnswer own{{}, answer.accepted, std::string{answer.reason}, !answer.exhaustive};
    for (const Guess& guess : answer.guesses)
        own.guesses.push_back(
            {std::string{guess.label}, guess.template_index, guess.distance, guess.score});
    if (!own.guesses.empty()) own.label = own.guesses.front().label;
    return own;
}

Answers recognize_all(const TemplateStore& store, const py::iterable& given) {
    const Snapshot set = store.snapshot();
    const py::tuple items{given};  // No other thread can take a sketch out of this.
    const auto count = static_cast<py::ssize_t>(items.size());
    Answers out{py::module_::import("numpy").attr("full")(count, py::none{}, "object"),
                py::array_t<bool>{count}, py::array_t<double>{count}, py::array_t<double>{count}};
    bool* accepted = out.accepted.mutable_data();
    double* distances = out.distances.mutable_data();
    double* scores = out.scores.mutable_data();
    std::vector<std::string_view> labels(items.size());

    // In pieces, so that converted strokes are still in the cache, and Ctrl+C is heard.
    constexpr std::size_t kPiece = 256;
    constexpr std::size_t kTask = 16;
    std::vector<Sketch> spares(std::min(kPiece, items.size()));
    std::vector<const Sketch*> piece;
    // However this ends, since multiprocessing may fork afterwards.
    const std::shared_ptr<void> at_end{nullptr, [](void*) { release_threads(); }};
    for (std::size_t first = 0; first < items.size(); first += kPiece) {
        if (PyErr_CheckSignals() != 0) throw py::error_already_set{};
        piece.clear();
        while (piece.size() < std::min(kPiece, items.size() - first))
            piece.push_back(&sketch_of(items[first + piece.size()], spares[piece.size()]));
        const py::gil_scoped_release released;
        in_parallel((piece.size() + kTask - 1) / kTask, [&](std::size_t task) {
            Answer answer;
            for (std::size_t i = task * kTask; i < std::min((task + 1) * kTask, piece.size());
                 ++i) {
                set->recognize(*piece[i], 1, answer);
                const Guess best =
                    answer.guesses.empty() ? Guess{.distance = NAN} : answer.guesses.front();
                labels[first + i] = best.label;
                accepted[first + i] = answer.accepted;
                distances[first + i] = best.distance;
                scores[first + i] = best.score;
            }
        });
    }
    std::map<const char*, py::object> texts{{nullptr, py::none{}}};
    auto* slots = static_cast<py::object*>(out.labels.mutable_data());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        py::object& text = texts[labels[i].data()];
        if (!text) text = py::str{labels[i].data(), labels[i].size()};
        slots[i] = text;
    }
    return out;
}

std::vector<Sketch> templates_of(const py::object& given) {
    if (given.is_none()) return built_in_templates();
    if (py::isinstance<py::str>(given) || py::hasattr(given, "__fspath__"))
        return read_templates(given.cast<fs::path>().string(), warn);
    std::vector<Sketch> templates;
    for (const py::handle item : py::iter(given)) {
        if (!py::isinstance<Sketch>(item)) throw py::type_error{"each template must be a Sketch"};
        templates.push_back(item.cast<const Sketch&>());
    }
    return templates;
}

void bind_recognizers(py::module_& module) {
    py::class_<OwnGuess>{module, "Guess"}
        .def_readonly("label", &OwnGuess::label)
        .def_readonly("template_index", &OwnGuess::template_index)
        .def_readonly("distance", &OwnGuess::distance)
        .def_readonly("score", &OwnGuess::score);
    py::class_<OwnAnswer>{module, "Answer", "The label is None if the sketch cannot be compared."}
        .def_readonly("label", &OwnAnswer::label)
        .def_readonly("accepted", &OwnAnswer::accepted)
        .def_readonly("reason", &OwnAnswer::reason)
        .def_readonly("approximate", &OwnAnswer::approximate)
        .def_readonly("guesses", &OwnAnswer::guesses);
    py::class_<Answers>{module, "Answers", "Arrays with the best guess at each sketch."}
        .def_readonly("labels", &Answers::labels)
        .def_readonly("accepted", &Answers::accepted)
        .def_readonly("distances", &Answers::distances)
        .def_readonly("scores", &Answers::scores);

    py::class_<TemplateStore>{module, "Recognizer", "Without templates, it knows the built-in ten."}
        .def(py::init([](const py::object& templates, std::string name, bool free_rotation,
                         bool match_stroke_count, bool quick_search,
                         std::optional<double> threshold) {
                 auto store = std::make_unique<TemplateStore>(
                     std::vector{std::move(name)}, templates_of(templates),
                     RecognizerOptions{free_rotation ? Rotation::free : Rotation::bounded,
                                       match_stroke_count, quick_search, threshold});
                 store->snapshot()->tell_limits(warn);
                 return store;
             }),
             "templates"_a = py::none{}, py::kw_only{}, "name"_a = recognizer_names().front(),
             "free_rotation"_a = false, "match_stroke_count"_a = false, "quick_search"_a = false,
             "threshold"_a = py::none{})
        .def("__len__", &TemplateStore::size)
        .def("add", &TemplateStore::add, "template"_a)
        .def("remove", &TemplateStore::remove, "index"_a)
        .def(
            "save",
            [](const TemplateStore& store, const fs::path& path) {
                save_templates(store.snapshot()->templates(), path);
            },
            "path"_a)
        .def("recognize", recognize_one, "sketch"_a, "best"_a = 1)
        .def("recognize_all", recognize_all, "Recognises a batch on all cores.", "sketches"_a);
}

}  // namespace
}  // namespace airglyph::python

PYBIND11_MODULE(_core, module) {  // NOLINT: the macro's own names and casts.
    using namespace airglyph;
    module.attr("__version__") = kVersion;
    pybind11::register_exception<Error>(module, "Error");
    python::bind_sketches(module);
    python::bind_recognizers(module);
}
