#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "core/base/error.h"
#include "core/session/progress.h"
#include "core/system/path.h"
#include "vr_app/input/front_end.h"

// Each target takes any bytes. It may throw Error, as for bad input; all else is a fault.
namespace airglyph::fuzz {

void read_json_lines(std::string_view bytes);
void read_xml(std::string_view bytes);
void read_table(std::string_view bytes);
void read_tilt_file(std::string_view bytes);
void read_study(std::string_view bytes);
void read_session(std::string_view bytes);
void replay_recording(std::string_view bytes);
void step_app(std::string_view bytes);

/// Writes a file in a folder that ends with the process.
fs::path scratch_file(const fs::path& name, std::string_view bytes);

/// Plays a front end through free drawing, or through a study if given, and checks the log.
void play(FrontEnd& front_end, const Enrolment* enrolment = nullptr,
          const Progress* progress = nullptr);

inline void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "It does not hold that %s\n", promise);
    std::abort();
}

}  // namespace airglyph::fuzz
