#pragma once

#include <cstddef>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/system/worker.h"
#include "vr_app/teaching/judges.h"

namespace airglyph {

/// The templates in use. A change takes effect at once, while the recognisers are remade and the
/// templates saved on another thread.
class Library {
public:
    using Templates = std::vector<std::shared_ptr<const Sketch>>;

    /// The recognisers for the templates as they were at one moment. Getting them may wait.
    using Edition = std::shared_future<std::shared_ptr<const Judges>>;

    /// Keeps the templates for good, or throws.
    using Store = std::function<void(const std::vector<Sketch>&)>;

    /// Throws Error if a template is unusable.
    explicit Library(std::vector<Sketch> templates,
                     const RecognizerOptions& options = {.quick_search = true}, Store store = {});

    [[nodiscard]] const Templates& templates() const { return templates_; }
    [[nodiscard]] Edition edition() const { return edition_; }

    /// The first template of each class, in order.
    [[nodiscard]] std::vector<const Sketch*> classes() const;

    void add(Sketch sketch);
    void remove(const std::function<bool(const Sketch&)>& is_unwanted);

    /// What has come up since the last call: classes that are too alike, or a failure to save.
    [[nodiscard]] std::vector<std::string> take_warnings();

    void wait() { worker_.wait(); }

    /// Tries once more to save any change that is not saved. Returns why it could not, if so.
    [[nodiscard]] std::optional<std::string> close();

private:
    void publish(bool check_newest);
    void store(const std::vector<Sketch>& templates);
    void warn(std::string text);

    RecognizerOptions options_;
    Store store_;
    Templates templates_;
    Edition edition_;
    std::optional<std::string> problem_;  // The worker's own.
    std::mutex mutex_;
    std::vector<std::string> warnings_;
    Worker worker_;
};

}  // namespace airglyph
