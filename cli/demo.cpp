#include <memory>

#include "cli/console.h"
#include "cli/subcommands.h"
#include "core/formats/built_in.h"
#include "core/formats/inputs.h"
#include "core/session/live_answers.h"
#include "core/system/output.h"
#include "vr_app/activities/drawing/free_drawing.h"
#include "vr_app/app/app.h"
#include "vr_app/input/simulation.h"
#include "vr_app/render/offscreen_renderer.h"

namespace airglyph::cli {

void run_demo(const fs::path& picture) {
    refuse_to_overwrite(picture, {});
    Output file{picture};
    Output answers{"-"};
    OffscreenRenderer offscreen{{1600, 900}};

    const std::vector<Sketch> sketches = built_in_sketches();
    LiveTemplates templates{built_in_templates()};
    LogWriter log{ignore_message, templates};  // Simulated strokes belong in no dataset.
    const auto activity = free_drawing(log, templates);
    Simulation hand;
    std::size_t number = 0;
    const auto print = [&](const SavedAttempt& saved) {
        answers.write(answer_row(std::to_string(number), sketches.at(number).label, saved.answer) +
                      '\n');
        ++number;
    };
    App app{hand.source(), log, *activity, {.notify = tell, .saved = print}};

    FrameInput input;
    const auto play = [&]() -> const Scene& {
        while (hand.read(input)) app.step(input);
        return app.settle().scene;
    };
    answers.write(answer_heading("0") + '\n');
    for (const Sketch& sketch : sketches) {
        hand.draw(sketch, [&](glm::vec3 point) {
            return hand.in_front()(0.9F * point + glm::vec3{0, 0.17F, 0});
        });
        if (&sketch == &sketches.back()) {
            const Scene& scene = play();
            file.write(offscreen.take(scene, input.head.pose).to_png());
        }
        hand.press(&HandInput::confirm);
        play();
    }
    answers.commit();
    file.commit();
    tell(fmt::format("a simulated hand drew these; the picture is in {}", picture.string()));
}

void add_demo(Command& root) {
    const auto picture = std::make_shared<fs::path>(kDemoPicture);
    Command command =
        root.subcommand("demo", "Have a simulated hand draw the ten sketches, and take a picture",
                        "It needs Vulkan, but neither headset nor display.\n\n"
                        "Example:\n"
                        "  airglyph demo -o demo.png");
    command.path("-o,--output", *picture, "FILE.png", "Where to save the picture");
    command.on_run([picture] {
        if (picture->extension() != ".png") fail_usage("the picture's name must end in .png");
        run_demo(*picture);
    });
}

}  // namespace airglyph::cli
