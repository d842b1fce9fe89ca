#include "vr_app/activities/drawing/template_file.h"

#include <utility>

#include "core/formats/sketch_jsonl.h"
#include "core/formats/templates.h"
#include "core/system/output.h"

namespace airglyph {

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
