#include <algorithm>

#include "core/c_api/boundary.h"
#include "core/formats/built_in.h"
#include "core/formats/templates.h"
#include "core/recognizers/registry.h"
#include "core/recognizers/template_store.h"
#include "core/system/path.h"

using namespace airglyph;
using namespace airglyph::c_api;

struct ag_recognizer : TemplateStore {  // NOLINT(readability-identifier-naming)
    using TemplateStore::TemplateStore;
};

namespace {

template <class Load>
ag_status create(const ag_options* given, ag_recognizer** out, const Load& load) {
    return guarded([&] {
        require(out != nullptr, "out is null");
        const ag_options options = given != nullptr ? *given : ag_options{};
        *out = new ag_recognizer{
            {options.recognizer != nullptr ? options.recognizer : recognizer_names().front()},
            load(),
            {.rotation = options.free_rotation != 0 ? Rotation::free : Rotation::bounded,
             .match_stroke_count = options.match_stroke_count != 0,
             .quick_search = options.quick_search != 0,
             .threshold =
                 options.has_threshold != 0 ? std::optional{options.threshold} : std::nullopt}};
    });
}

template <class Handle>
Handle& checked(Handle* recognizer) {
    require(recognizer != nullptr, "the recogniser is null");
    return *recognizer;
}

ag_status add(ag_recognizer* recognizer, const char* label, const auto* given) {
    return guarded([&] {
        require(label != nullptr, "the label is null");
        Sketch copy{.label = label};
        copy_in(given, copy);
        copy.timed = std::ranges::any_of(copy.strokes, [](const Stroke& stroke) {
            return !stroke.empty() && stroke.back().t != 0;
        });
        checked(recognizer).add(std::move(copy));
    });
}

void recognize(const TemplateStore& store, const Sketch& query, ag_guess* guesses, size_t capacity,
               ag_answer* answer) {
    require(guesses != nullptr && capacity > 0, "there must be room for a guess");
    require(answer != nullptr, "the answer is null");
    thread_local Answer found;
    store.snapshot()->recognize(query, capacity, found);
    std::ranges::transform(found.guesses, guesses, [](const Guess& guess) {
        return ag_guess{guess.label.data(), guess.template_index, guess.distance, guess.score};
    });
    // Reasons are string literals.
    *answer = {found.guesses.size(), found.guesses.empty() ? found.reason.data() : nullptr,
               found.accepted ? 1 : 0, found.exhaustive ? 0 : 1};
}

}  // namespace

ag_status ag_create_empty(const ag_options* options, ag_recognizer** out) {
    return create(options, out, [] { return std::vector<Sketch>{}; });
}

ag_status ag_create_built_in(const ag_options* options, ag_recognizer** out) {
    return create(options, out, built_in_templates);
}

ag_status ag_create_from_file(const char* path, const ag_options* options, ag_recognizer** out) {
    return create(options, out, [&] {
        require(path != nullptr, "the path is null");
        return read_templates(path, ignore_message);
    });
}

ag_status ag_create_from_memory(const void* bytes, size_t size, const ag_options* options,
                                ag_recognizer** out) {
    return create(options, out, [&] {
        require(bytes != nullptr || size == 0, "bytes is null");
        return read_templates_from({static_cast<const char*>(bytes), size});
    });
}

void ag_destroy(ag_recognizer* recognizer) {
    delete recognizer;
}

ag_status ag_add_template(ag_recognizer* recognizer, const char* label, const ag_sketch* sketch) {
    return add(recognizer, label, sketch);
}

ag_status ag_add_motion(ag_recognizer* recognizer, const char* label, const ag_motion* motion) {
    return add(recognizer, label, motion);
}

ag_status ag_template_motion(const ag_recognizer* recognizer, size_t index, ag_motion* out) {
    return guarded([&] { copy_out(*checked(recognizer).at(index), out); });
}

ag_status ag_remove_template(ag_recognizer* recognizer, size_t index) {
    return guarded([&] { checked(recognizer).remove(index); });
}

ag_status ag_count_templates(const ag_recognizer* recognizer, size_t* out) {
    return guarded([&] {
        require(out != nullptr, "out is null");
        *out = checked(recognizer).size();
    });
}

ag_status ag_template_label(const ag_recognizer* recognizer, size_t index, const char** out) {
    return guarded([&] {
        require(out != nullptr, "out is null");
        *out = checked(recognizer).label(index).c_str();
    });
}

ag_status ag_save(const ag_recognizer* recognizer, const char* path) {
    return guarded([&] {
        require(path != nullptr, "the path is null");
        save_templates(checked(recognizer).snapshot()->templates(), path_of(path));
    });
}

ag_status ag_save_to_memory(const ag_recognizer* recognizer, void* buffer, size_t capacity,
                            size_t* size) {
    return guarded([&] {
        require(size != nullptr, "size is null");
        const std::string text = templates_jsonl(checked(recognizer).snapshot()->templates());
        *size = text.size();
        if (buffer == nullptr) return;
        require(text.size() <= capacity, "the buffer is too small");
        text.copy(static_cast<char*>(buffer), text.size());
    });
}

ag_status ag_recognize(const ag_recognizer* recognizer, const ag_sketch* sketch, ag_guess* guesses,
                       size_t capacity, ag_answer* answer) {
    return guarded([&] {
        thread_local Sketch query;
        copy_in(sketch, query);
        recognize(checked(recognizer), query, guesses, capacity, answer);
    });
}

ag_status ag_recognize_motion(const ag_recognizer* recognizer, const ag_motion* motion,
                              ag_guess* guesses, size_t capacity, ag_answer* answer) {
    return guarded([&] {
        Sketch query;
        copy_in(motion, query);
        recognize(checked(recognizer), query, guesses, capacity, answer);
    });
}
