#include <functional>
#include <memory>
#include <set>

#include "cli/console.h"
#include "cli/data_arguments.h"
#include "cli/parallel_writer.h"
#include "cli/recognizer_arguments.h"
#include "cli/subcommands.h"
#include "core/formats/built_in.h"
#include "core/formats/templates.h"
#include "core/json/record_writer.h"
#include "core/recognizers/registry.h"
#include "core/system/output.h"

namespace airglyph::cli {
namespace {

struct Arguments {
    DataArguments data;
    std::string templates;
    RecognizerOptions options;
    std::string name = recognizer_names().front();
    std::string format = "table";
    bool timing = false;
};

/// Tries each class's first template.
void warn_of_alike_classes(const Recognizer& recognizer, std::string_view name,
                           const std::vector<Sketch>& templates) {
    std::set<std::string> settled;
    for (const Sketch* sketch : first_of_each_class(pointers_to(templates))) {
        if (settled.contains(sketch->label)) continue;
        if (const auto alike = find_alike(recognizer, *sketch)) {
            settled.insert(alike->second);
            tell(alike->warning(name));
        }
    }
}

void append_answer(const Arguments& arguments, const Recognizer& recognizer, std::string& out,
                   std::size_t number, const Sketch& sketch) {
    thread_local Answer answer;
    const double microseconds = microseconds_of([&] { recognizer.recognize(sketch, 1, answer); });
    AnswerRecord record = record_of(answer);
    if (arguments.timing) record.microseconds = microseconds;
    const std::string_view id = trial_id(sketch);
    if (arguments.format == "table") {
        const std::string name = id.empty() ? std::to_string(number) : std::string{id};
        if (number == 0) out += answer_heading(name) + '\n';
        out += answer_row(name, sketch.label, record);
    } else {
        RecordWriter writer{out += '{'};
        fields(writer, record);
        writer.optional("id", meta_value(sketch, "id"));
        writer.optional("labelled", sketch.label);
        writer.optional("subject", sketch.subject);
        writer.optional("condition", meta_value(sketch, "condition"));
        out += '}';
    }
    out += '\n';
}

void recognize(Arguments& arguments) {
    arguments.data.check();
    const std::string& input = arguments.templates;
    if (!input.empty()) refuse_to_overwrite(arguments.data.output, list_input_files({&input, 1}));
    const std::vector<Sketch> templates =
        input.empty() ? built_in_templates()
                      : read_templates(input, tell, arguments.data.options.table);
    arguments.options.prepare_on_demand = !arguments.timing;
    const auto recognizer = make_recognizer(arguments.name, templates, arguments.options);
    if (const auto limit = recognizer->limit(arguments.name)) {
        if (!recognizer->has_usable_templates()) fail("{}", *limit);
        tell(*limit);
    }
    if (!input.empty()) warn_of_alike_classes(*recognizer, arguments.name, templates);
    Output output{arguments.data.output};
    ParallelWriter writer{
        output, std::bind_front(append_answer, std::cref(arguments), std::cref(*recognizer))};
    const bool live = arguments.data.options.at_once = arguments.data.is_live();
    writer.write_all([&] {
        arguments.data.read([&](Sketch& sketch, const Place&) {
            writer.add(std::move(sketch));
            // One at a time, an answer neither waits for other sketches nor is timed beside them.
            if (live || arguments.timing) writer.flush();
            if (live) output.flush();
        });
    });
    output.commit();
}

}  // namespace

void add_recognize(Command& root) {
    const auto arguments = std::make_shared<Arguments>();
    Command command =
        root.subcommand("recognize", "Name each sketch after its nearest template",
                        "Examples:\n"
                        "  airglyph recognize sessions\n"
                        "  airglyph recognize --templates gestures.jsonl --format jsonl new.jsonl");
    arguments->data.declare(command, "Where to write the answers");
    command.choice("--recognizer", recognizer_names(), arguments->name, "Which recogniser to use");
    declare_recognizer(command, arguments->templates, arguments->options);
    command.flag("--quick-search", arguments->options.quick_search,
                 "For $N and templates of over four strokes: try fewer stroke orders");
    command.choice("--format", {"table", "jsonl"}, arguments->format, "For people or for programs");
    command.flag("--timing", arguments->timing, "Add the microseconds that each answer took");
    command.on_run([arguments] { recognize(*arguments); });
}

}  // namespace airglyph::cli
