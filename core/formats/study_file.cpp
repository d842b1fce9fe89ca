#include "core/formats/study_file.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/formats/templates.h"
#include "core/formats/toml_table.h"

namespace airglyph {
namespace {

constexpr std::size_t kMostTrials = 100'000;

/// Names within one kind of thing must differ.
class Names {
public:
    std::string claim(std::string name, const std::string& place) {
        if (!taken_.insert(name).second) fail("{}: \"{}\" is used twice", place, name);
        return name;
    }
    std::string claim(const TomlTable& table) {
        return claim(table.required_text("name"), table.place("name"));
    }

private:
    std::set<std::string> taken_;
};

class PromptReader {
public:
    PromptReader(fs::path folder, StudyFile& file) : folder_{std::move(folder)}, file_{file} {}

    void read(const TomlTable& table) {
        for (const auto& item : table.texts("built_in")) add_built_in(item);
        for (const auto& item : table.texts("sketches")) add_sketches(item);
        for (const auto& item : table.texts("pictures")) add_picture(item);
        for (const auto& item : table.texts("words")) add({.label = item.text}, item.place);
    }

private:
    void add(Prompt prompt, const std::string& place) {
        labels_.claim(prompt.label, place);
        file_.study.prompts.push_back(std::move(prompt));
    }

    void add_built_in(const TomlTable::Item& item) {
        const std::string wanted = lower_case(item.text);
        const std::size_t before = file_.study.prompts.size();
        std::string known;
        for (const Sketch& sketch : built_in_sketches()) {
            if (wanted == "all" || wanted == sketch.label) add(prompt_of(sketch), item.place);
            known += sketch.label + ", ";
        }
        if (file_.study.prompts.size() == before)
            fail("{}: \"{}\" is not built in; choose from {}or all", item.place, item.text, known);
    }

    void add_sketches(const TomlTable::Item& item) {
        std::vector<Sketch> sketches;
        try {
            sketches = read_templates((folder_ / path_of(item.text)).string(), ignore_message);
        } catch (const Error& error) {
            fail("{}: {}", item.place, error.what());
        }
        for (const Sketch* sketch : first_of_each_class(pointers_to(sketches)))
            add(prompt_of(*sketch), item.place);
    }

    void add_picture(const TomlTable::Item& item) {
        const fs::path path = folder_ / path_of(item.text);
        if (!fs::is_regular_file(path)) fail("{}: {} does not exist", item.place, path.string());
        const std::string name = fmt::format("prompt-{}.png", file_.pictures.size() + 1);
        file_.pictures[name] = {path, item.place};
        add({.label = path.stem().string(), .picture = name}, item.place);
    }

    fs::path folder_;
    StudyFile& file_;
    Names labels_;
};

void read_conditions(const TomlTable& root, Study& study) {
    Names names;
    for (const TomlTable& table : root.tables("conditions", {"name", "instruction"})) {
        table.get("instruction",
                  study.conditions.emplace_back(Condition{names.claim(table)}).instruction);
    }
}

void read_questions(const TomlTable& root, Study& study) {
    Names names;
    for (const TomlTable& table :
         root.tables("questions", {"name", "text", "least", "most", "least_means", "most_means"})) {
        Question& question =
            study.questions.emplace_back(Question{names.claim(table), table.required_text("text")});
        table.get("least", question.least, Question::kLeast.from, Question::kLeast.to);
        question.most = question.least + 6;
        table.get("most", question.most, question.most_allowed().from, question.most_allowed().to);
        table.get("least_means", question.least_means);
        table.get("most_means", question.most_means);
    }
}

void read_facts(const TomlTable& root, Study& study) {
    Names names;
    for (const TomlTable& table : root.tables("facts", {"name", "choices"})) {
        FactRequest& fact = study.facts.emplace_back(FactRequest{names.claim(table)});
        if (fact.name.find('=') != std::string::npos)
            fail("{}: a fact's name cannot hold =", table.place("name"));
        for (const auto& choice : table.texts("choices")) fact.choices.push_back(choice.text);
    }
}

toml::table parse(const fs::path& path) try {
    if (fs::is_directory(path)) fail("{} is a folder, not a study file", path.string());
    std::ifstream file = open_for_reading(path);
    std::string text;
    if (read_up_to(std::size_t{1} << 20U, file, path.string(), text))
        fail("{} is larger than the limit of 1 MB for a study", path.string());
    // Each dot in a key is one more table, and toml++ follows them until the stack is full.
    if (std::ranges::count(text, '.') > 10'000)
        fail("{} has more than the limit of 10000 dots, which can nest its keys", path.string());
    return toml::parse(text, path.string());
} catch (const toml::parse_error& error) {
    fail("{}: {}", place_of(error.source()), error.description());
}

}  // namespace

StudyFile read_study_file(const fs::path& path) {
    const toml::table document = parse(path);
    const TomlTable root{
        document,
        {"title", "instructions", "repetitions", "practice", "break_every", "break_seconds",
         "questions_every", "show_answer", "hands", "prompts", "conditions", "questions", "facts"}};
    StudyFile file;
    Study& study = file.study;
    root.get("title", study.title);
    root.get("instructions", study.instructions);
    root.get("repetitions", study.repetitions, 1, 10'000);
    root.get("practice", study.practice, 0, 1000);
    root.get("break_every", study.break_every, 0, 10'000);
    root.get("break_seconds", study.break_seconds, 0, 3600);
    root.get("questions_every", study.questions_every, 1, 10'000);
    root.get("show_answer", study.show_answer);
    std::string hands = "one";
    root.get("hands", hands);
    study.both_hands = lower_case(hands) == "both";
    if (!study.both_hands && lower_case(hands) != "one")
        fail(R"({}: hands must be "one" or "both")", root.place("hands"));

    const auto tables = root.tables("prompts", {"built_in", "sketches", "pictures", "words"});
    PromptReader prompts{path.parent_path(), file};
    for (const TomlTable& table : tables) prompts.read(table);
    if (tables.empty()) study.prompts = default_study().prompts;
    if (study.prompts.empty()) fail("{}: there are no prompts", root.place("prompts"));
    read_conditions(root, study);
    read_questions(root, study);
    read_facts(root, study);

    if (study.show_answer && sketches_of(study).size() < study.prompts.size()) {
        fail("{}: an answer can be shown only if every prompt is a sketch to match against",
             root.place("show_answer"));
    }
    const std::size_t trials = study.prompts.size() * study.repetitions *
                               std::max<std::size_t>(study.conditions.size(), 1);
    if (trials > kMostTrials) {
        fail("{}: that makes {} trials; the limit is {}", root.place("repetitions"), trials,
             kMostTrials);
    }
    return file;
}

std::vector<Sketch> sketches_of(const Study& study) {
    std::vector<Sketch> sketches;
    for (const Prompt& prompt : study.prompts) {
        if (prompt.strokes.empty()) continue;
        Sketch& sketch = sketches.emplace_back(Sketch{.label = prompt.label});
        for (const auto& points : prompt.strokes) {
            Stroke& stroke = sketch.strokes.emplace_back();
            for (const glm::vec3& point : points) stroke.push_back({point.x, point.y, point.z});
        }
    }
    return sketches;
}

std::vector<Sketch> templates_for(const Study& study) {
    std::vector<Sketch> templates = sketches_of(study);
    const std::vector<Sketch> outlines = built_in_sketches();
    std::set<std::string> prompted;
    for (const Sketch& outline : outlines) {
        if (std::ranges::count(study.prompts, prompt_of(outline)) > 0)
            prompted.insert(outline.label);
    }
    std::vector<Sketch> built_in = built_in_templates();
    for (Sketch& variant : std::span{built_in}.subspan(outlines.size())) {
        if (prompted.contains(variant.label)) templates.push_back(std::move(variant));
    }
    return templates;
}

}  // namespace airglyph
