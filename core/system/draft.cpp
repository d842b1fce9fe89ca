#include "core/system/draft.h"

#include <mutex>
#include <random>
#include <set>
#include <utility>

#include "core/base/error.h"

namespace airglyph {

namespace {

std::mutex mutex;
std::set<fs::path> drafts;

void discard(const fs::path& draft) {
    std::error_code ignored;
    fs::remove_all(draft, ignored);
}

}  // namespace

Draft::Draft(fs::path target, const std::function<void(const fs::path&)>& create)
    : target_{std::move(target)}, path_{draft_path(target_.parent_path())} {
    const std::scoped_lock lock{mutex};
    create(path_);
    drafts.insert(path_);
}

Draft::~Draft() {
    const std::scoped_lock lock{mutex};
    if (drafts.erase(path_) > 0) discard(path_);
}

void Draft::publish() {
    const std::scoped_lock lock{mutex};
    std::error_code error;
    fs::rename(path_, target_, error);
    if (error) fail("cannot replace {}: {}", target_.string(), error.message());
    drafts.erase(path_);
}

fs::path draft_path(const fs::path& folder) {
    return folder / fmt::format(".airglyph.{:08x}.part", std::random_device{}());
}

bool is_draft(const fs::path& path) {
    const std::string tag = path.stem().extension().string();
    return path.extension() == ".part" && tag.size() == 9 &&
           tag.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
}

void discard_drafts() {
    mutex.lock();
    for (const fs::path& draft : drafts) discard(draft);
}

}  // namespace airglyph
