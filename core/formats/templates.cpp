#include "core/formats/templates.h"

#include <sstream>
#include <utility>

#include "core/formats/inputs.h"
#include "core/formats/sketch_jsonl.h"
#include "core/recognizers/recognizer.h"
#include "core/system/output.h"

namespace airglyph {
namespace {

std::vector<Sketch> gather_templates(const std::string& name,
                                     const std::function<void(const TakeSketch&)>& read) {
    std::vector<Sketch> templates;
    read([&](Sketch& sketch, const Place& place) {
        if (const auto problem = template_problem(sketch))
            fail("{}: not usable as a template: {}", place.text(), *problem);
        templates.push_back(std::move(sketch));
    });
    if (templates.empty()) fail("{} holds no templates", name);
    return templates;
}

}  // namespace

std::vector<Sketch> read_templates(const std::string& input, const Notify& notify,
                                   const TableOptions& table) {
    return gather_templates(input, [&](const TakeSketch& take) {
        read_sketches(list_input_files({&input, 1}), {.table = table, .notify = notify}, take);
    });
}

std::vector<Sketch> read_templates_from(std::string_view bytes) {
    const std::string name = "the memory given";
    std::istringstream stream{std::string{bytes}};
    return gather_templates(name,
                            [&](const TakeSketch& take) { read_sketches(stream, name, take); });
}

std::string templates_jsonl(std::span<const Sketch* const> templates) {
    std::string text;
    for (const Sketch* sketch : templates) append_sketch_line(text, as_template(*sketch));
    return text;
}

void save_templates(std::span<const Sketch* const> templates, const fs::path& path) {
    refuse_to_overwrite(path, {});
    write_whole(path, templates_jsonl(templates));
}

TemplateFile::TemplateFile(fs::path path, bool was_loaded, Notify notify)
    : path_{std::move(path)}, notify_{std::move(notify)}, is_original_{was_loaded} {
    if (was_loaded) known_ = fs::last_write_time(path_);
}

void TemplateFile::save(std::span<const Sketch* const> templates) {
    if (fs::exists(path_) &&
        (fs::last_write_time(path_) != known_ || !platform::is_writable(path_))) {
        const fs::path taken = path_;
        for (int number = 2; fs::exists(path_); ++number)
            path_.replace_filename(taken.stem() += fmt::format("-{}.jsonl", number));
        has_saved_ = is_original_ = false;
    }
    if (!has_saved_ && fs::exists(path_)) {
        const fs::path backup = fs::path{path_} += ".bak";
        fs::remove(backup);  // MinGW's copy_file never overwrites.
        fs::copy_file(path_, backup);
    }
    std::string text;
    for (const Sketch* sketch : templates)
        append_sketch_line(text, is_original_ ? *sketch : as_template(*sketch));
    write_whole(path_, text);
    known_ = fs::last_write_time(path_);
    if (!std::exchange(has_saved_, true))
        notify_(fmt::format("templates are saved in {}", path_.string()));
}

}  // namespace airglyph
