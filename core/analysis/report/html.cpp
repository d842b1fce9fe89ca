#include "core/analysis/report/html.h"

#include <fmt/format.h>

#include "core/base/version.h"
#include "embedded/report_style.h"

namespace airglyph {

std::string html_page(std::string_view title, std::string_view command, std::string_view body) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
<h1>{0}</h1>
<p class=note>Made by airglyph {2} with <code>{3}</code></p>
{4}</html>
)",
                       escape_markup(title), embedded::report_style(), kVersion,
                       escape_markup(command), body);
}

std::string thumbnail(const std::vector<Stroke>& strokes, Side side) {
    const std::string path = svg_path(strokes, side, 3);
    const std::string start = path.substr(0, path.find_first_of(" hM", path.find(' ') + 1));
    return fmt::format(
        R"(<svg class=sketch viewBox="0 0 100 100"><path d="{}"/><path class=start d="{}"/></svg>)",
        path, start.empty() ? "" : start + "h0");
}

}  // namespace airglyph
