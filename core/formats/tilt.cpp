// Tilt Brush and Open Brush files, each as one sketch in world coordinates and metres.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>

#include <zip.h>

#include "core/formats/format.h"
#include "core/formats/limits.h"

namespace airglyph {
namespace {

constexpr std::uint64_t kLargestUnzipped = std::uint64_t{1} << 30U;

static_assert(std::endian::native == std::endian::little);

class Cursor {
public:
    Cursor(std::string_view bytes, const Place& place) : bytes_{bytes}, place_{place} {}

    std::string_view skip(std::size_t count) {
        if (count > bytes_.size()) fail("{}: the .tilt file is cut short", place_.text());
        const std::string_view skipped = bytes_.substr(0, count);
        bytes_.remove_prefix(count);
        return skipped;
    }

    template <class Number = std::uint32_t>
    Number next() {
        Number number{};
        std::memcpy(&number, skip(sizeof number).data(), sizeof number);
        return number;
    }

private:
    std::string_view bytes_;
    const Place& place_;
};

std::string unzip_strokes(std::string_view zipped, const Place& place) {
    zip_source_t* source = zip_source_buffer_create(zipped.data(), zipped.size(), 0, nullptr);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive{
        zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard};
    if (!archive) zip_source_free(source);
    zip_stat_t entry{};
    if (!archive || zip_stat(archive.get(), "data.sketch", 0, &entry) != 0) {
        fail("{}: the .tilt file is damaged: it holds no zip archive with a data.sketch",
             place.text());
    }
    if (entry.size > kLargestUnzipped)
        fail("{}: its strokes unzip to more than the limit of 1 GB", place.text());

    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{
        zip_fopen_index(archive.get(), entry.index, 0), zip_fclose};
    // The size that it claims is not taken on trust. Reading past the end tests the checksum.
    std::string bytes;
    std::vector<char> piece(std::size_t{1} << 16U);
    zip_int64_t count = file ? 1 : -1;
    while (count > 0 && bytes.size() <= entry.size) {
        count = zip_fread(file.get(), piece.data(), piece.size());
        bytes.append(piece.data(), std::max<zip_int64_t>(count, 0));
    }
    if (count < 0 || bytes.size() != entry.size)
        fail("{}: the .tilt file is damaged: its strokes cannot be unzipped", place.text());
    return bytes;
}

/// Returns whether its points have times.
bool read_stroke(Cursor& cursor, Stroke& stroke, SketchSize& size) {
    size.add_stroke();
    cursor.skip(24);  // Brush, colour and size.
    const std::uint32_t stroke_extras = cursor.next();
    const std::uint32_t point_extras = cursor.next();
    // Each set bit is one more field: four bytes, or in the upper half a length and that many.
    cursor.skip(std::size_t{4} * std::popcount(stroke_extras & 0xFFFFU));
    for (int blobs = std::popcount(stroke_extras >> 16U); blobs > 0; --blobs)
        cursor.skip(cursor.next());

    constexpr std::uint32_t kTimeBit = 2;
    constexpr double kUnitsPerMetre = 10;
    for (std::uint32_t count = cursor.next(); count > 0; --count) {
        size.add_points(1);
        Point& point = stroke.emplace_back();
        point.x = cursor.next<float>() / kUnitsPerMetre;
        point.y = cursor.next<float>() / kUnitsPerMetre;
        point.z = -cursor.next<float>() / kUnitsPerMetre;  // Unity's axes are left-handed.
        cursor.skip(16);                                   // Orientation.
        for (std::uint32_t left = point_extras; left != 0; left &= left - 1) {
            const std::uint32_t value = cursor.next();
            if ((left & (0 - left)) == kTimeBit) point.t = value;
        }
    }
    return (point_extras & kTimeBit) != 0;
}

void read_tilt(Input& input) {
    const std::string whole = input.read_whole();
    const std::string_view bytes = whole;
    const Place& place = input.place;
    Cursor header{bytes, place};
    if (header.skip(4) != "tilT") fail("{}: this is not a .tilt file", place.text());
    const std::size_t header_size =
        std::min<std::size_t>(header.next<std::uint16_t>(), bytes.size());
    const std::string data = unzip_strokes(bytes.substr(header_size), place);

    Cursor cursor{data, place};
    constexpr std::uint32_t kSignature = 0xC576A5CD;
    if (cursor.next() != kSignature) fail("{}: the .tilt file's strokes are damaged", place.text());
    cursor.skip(8);  // Version, and a spare field.
    cursor.skip(cursor.next());
    Sketch sketch{.label = input.path.stem().string(), .timed = true, .placement = {Frame::world}};
    SketchSize size{place};
    for (std::uint32_t count = cursor.next(); count > 0; --count)
        sketch.timed = read_stroke(cursor, sketch.strokes.emplace_back(), size) && sketch.timed;
    std::optional<double> start;
    for (Stroke& stroke : sketch.strokes) {
        for (Point& point : stroke) {
            start = start.value_or(point.t);
            point.t = sketch.timed ? (point.t - *start) / 1000 : 0;
        }
    }
    require_utf8_names(sketch, place);
    input.take(sketch, place);
}

}  // namespace

extern const Format kTilt{
    {".tilt"}, [](std::string_view start) { return start.starts_with("tilT"); }, read_tilt};

}  // namespace airglyph
