#include "vr_app/teaching/library.h"

#include <utility>

#include <fmt/core.h>

namespace airglyph {

Library::Library(std::vector<Sketch> templates, const RecognizerOptions& options, Store store)
    : options_{options}, store_{std::move(store)} {
    for (const Sketch& sketch : templates) templates_.push_back(std::make_shared<Sketch>(sketch));
    std::promise<std::shared_ptr<const Judges>> first;
    first.set_value(std::make_shared<Judges>(std::move(templates), options));
    edition_ = first.get_future();
}

std::vector<const Sketch*> Library::classes() const {
    std::vector<const Sketch*> all;
    for (const auto& sketch : templates_) all.push_back(sketch.get());
    return first_of_each_class(all);
}

void Library::add(Sketch sketch) {
    templates_.push_back(std::make_shared<Sketch>(std::move(sketch)));
    publish(true);
}

void Library::remove(const std::function<bool(const Sketch&)>& is_unwanted) {
    std::erase_if(templates_, [&](const auto& sketch) { return is_unwanted(*sketch); });
    publish(false);
}

void Library::publish(bool check_newest) {
    const auto made = std::make_shared<std::promise<std::shared_ptr<const Judges>>>();
    worker_.post([this, made, check_newest, shared = templates_,
                  previous = std::exchange(edition_, made->get_future())] {
        std::shared_ptr<const Judges> judges = previous.get();
        try {
            std::vector<Sketch> templates;
            for (const auto& sketch : shared) templates.push_back(*sketch);
            judges = std::make_shared<Judges>(std::move(templates), options_);
            if (check_newest) warn(judges->check(judges->templates().back()));
        } catch (const std::exception& error) {
            warn(fmt::format("The templates could not be changed: {}", error.what()));
        }
        made->set_value(judges);
        store(judges->templates());
    });
}

void Library::store(const std::vector<Sketch>& templates) try {
    if (store_) store_(templates);
    problem_.reset();
} catch (const std::exception& error) {
    problem_ = error.what();
    warn(fmt::format("The templates were NOT SAVED: {}", error.what()));
}

std::optional<std::string> Library::close() {
    wait();
    if (problem_) store(edition_.get()->templates());
    return problem_;
}

void Library::warn(std::string text) {
    const std::scoped_lock lock{mutex_};
    if (!text.empty()) warnings_.push_back(std::move(text));
}

std::vector<std::string> Library::take_warnings() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(warnings_, {});
}

}  // namespace airglyph
