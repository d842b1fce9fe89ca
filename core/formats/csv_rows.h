#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/sketch/sketch.h"

// What our CSV tables share. Cells that follow others in a row come with their comma.
namespace airglyph {

/// Appends `text` as a CSV cell that a spreadsheet shows as text: what it would run as a formula
/// is led by an apostrophe.
void append_csv_text(std::string& out, std::string_view text);

/// Takes that apostrophe off again.
[[nodiscard]] std::string_view csv_text_of(std::string_view cell);

/// NaN leaves the cell empty.
void append_csv_number(std::string& out, double number);

/// The label and subject.
[[nodiscard]] std::string csv_names(const Sketch& sketch);

/// The columns that append_csv_point() fills.
inline constexpr std::string_view kPointColumns = "sketch,stroke,point,label,subject,x,y,z,t";

struct PointIndex {
    std::size_t sketch;
    std::size_t stroke;
    std::size_t point;
};

/// Starts a row. `names` is from csv_names().
void append_csv_point(std::string& out, PointIndex index, std::string_view names,
                      const Point& point, bool timed);

/// One column for each name in the `meta` of any sketch.
class MetaColumns {
public:
    void include(const Sketch& sketch);

    /// Names that are among the comma-separated `taken` are led by "meta_".
    [[nodiscard]] std::string header(std::string_view taken) const;
    [[nodiscard]] std::string cells(const Sketch& sketch) const;

private:
    std::vector<std::string> names_;
};

}  // namespace airglyph
