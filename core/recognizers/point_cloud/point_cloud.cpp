// Recognisers that match clouds of points in (x, y). Neither has a free rotation.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/error.h"
#include "core/recognizers/point_cloud/kernels.h"
#include "core/recognizers/registry.h"
#include "core/sketch/trail.h"

namespace airglyph {
namespace {

using namespace point_cloud;

enum class Method { q, p_plus };

constexpr std::string_view kNoInk = "seen from the front, the sketch has only dots";

bool make_cloud(const Sketch& sketch, Method method, Cloud& out) {
    thread_local Route route;
    thread_local Trail<2> trail;
    route_as_drawn(sketch.strokes, route);
    trail.lay(sketch.strokes, route);
    trail.skip_air();
    if (!trail.has_length()) return false;

    std::array<glm::vec2, kPoints> points;
    glm::vec2 low{HUGE_VALF};
    glm::vec2 high{-HUGE_VALF};
    glm::vec2 centre{0};
    trail.space(kPoints, [&](std::size_t k, glm::vec2 spot) {
        points[k] = spot;
        low = glm::min(low, spot);
        high = glm::max(high, spot);
        centre += spot / float{kPoints};
    });
    const float size = std::max(high.x - low.x, high.y - low.y);
    if (!std::isnormal(size)) return false;

    out.turn = {};
    for (std::size_t i = 0; i < kPoints; ++i) {
        out.x[i] = (points[i].x - centre.x) / size;
        out.y[i] = (points[i].y - centre.y) / size;
        if (method == Method::q || i == 0 || i + 1 == kPoints) continue;
        const glm::vec2 in = (points[i] - points[i - 1]) / size;
        const glm::vec2 onward = (points[i + 1] - points[i]) / size;
        out.turn[i] =
            std::atan2(std::abs(in.x * onward.y - in.y * onward.x), glm::dot(in, onward)) /
            std::numbers::pi_v<float>;
    }
    return true;
}

class PointCloud final : public Recognizer {
public:
    PointCloud(std::span<const Sketch> templates, const RecognizerOptions& options, Method method)
        : Recognizer{templates, options.threshold.value_or(0.25), Sight::front},
          method_{method},
          match_stroke_count_{options.match_stroke_count} {
        if (options.rotation == Rotation::free) fail("q and p-plus have no free rotation");
        for (std::size_t index = 0; index < templates.size(); ++index) {
            Entry entry{.index = index, .strokes = count_strokes(templates[index])};
            if (find_flaw(templates[index], Sight::front) ||
                !make_cloud(templates[index], method, entry.cloud)) {
                leave_out(index);
            } else {
                entries_.push_back(entry);
            }
        }
    }

private:
    struct Entry {
        Cloud cloud;
        std::size_t index;
        std::size_t strokes;
    };

    void rank(const Sketch& sketch, Ranking& ranking, Answer& answer) const override {
        Cloud query;
        if (!make_cloud(sketch, method_, query)) {
            answer.reason = kNoInk;
            return;
        }
        const std::size_t strokes = count_strokes(sketch);
        for (const auto& [cloud, index, own_strokes] : entries_) {
            if (match_stroke_count_ && own_strokes != strokes) continue;
            const double distance =
                method_ == Method::q
                    ? greedy_distance(query, cloud, static_cast<float>(ranking.bar()))
                    : flexible_distance(query, cloud);
            ranking.offer({label_of(index), index, distance, 1 / std::max(distance, 1.0)});
        }
        if (answer.guesses.empty()) answer.reason = kNoSuchStrokeCount;
    }

    Method method_;
    bool match_stroke_count_;
    std::vector<Entry> entries_;
};

}  // namespace

/// $Q: Vatavu, Anthony and Wobbrock (MobileHCI 2018). It prunes with exact lower bounds in place
/// of the paper's look-up table.
extern const RecognizerKind kQ{"q", make_as<Recognizer, PointCloud, Method::q>};

/// $P+: Vatavu (CHI 2017).
extern const RecognizerKind kPPlus{"p-plus", make_as<Recognizer, PointCloud, Method::p_plus>};

}  // namespace airglyph
