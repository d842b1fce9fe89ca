#pragma once

#include <functional>

#include "core/base/ownership.h"
#include "core/system/path.h"

namespace airglyph {

/// A hidden file or folder that takes the place of another once it is whole, and is removed
/// otherwise. Failures throw Error.
class Draft : Immovable {
public:
    /// `create` makes it, at the path that it is given.
    Draft(fs::path target, const std::function<void(const fs::path&)>& create);
    ~Draft();

    [[nodiscard]] const fs::path& path() const { return path_; }

    void publish();

private:
    fs::path target_;
    fs::path path_;
};

/// A fresh name in `folder`, of a kind that no input is looked for under.
[[nodiscard]] fs::path draft_path(const fs::path& folder);

/// Whether this is the name of a draft that a killed process, of any release, has left.
[[nodiscard]] bool is_draft(const fs::path& path);

/// Removes every draft, for a program that is about to end: any later use of one waits for ever.
void discard_drafts();

}  // namespace airglyph
