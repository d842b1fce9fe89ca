#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/command.h"
#include "vr_app/input/front_end.h"

namespace airglyph::cli {

/// The options that choose where input comes from.
struct FrontEndArguments {
    bool desktop = false;
    fs::path replay;
    fs::path record;
    bool no_mirror = false;
    std::string space = "auto";
    std::optional<double> sample_rate;
    std::optional<double> sample_lag;

    void declare(Command& command);

    /// It never falls back: without a headset it throws an Error that offers --desktop.
    [[nodiscard]] std::unique_ptr<FrontEnd> open() const;
};

}  // namespace airglyph::cli
