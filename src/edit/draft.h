// A plan together with the records that it would leave, so that each step of a command sees the steps before it.
#pragma once

#include <functional>
#include <memory>

#include "edit/pages.h"
#include "edit/plan.h"
#include "judge/judge.h"

namespace luria {

class Draft : public Plan {
public:
    Draft(SnapshotPtr base, Judge& judge) : Plan(std::move(base)), judge_(judge) {}

    // Throws if there are none. They do not see later edits, and stay valid as long as the draft.
    const Records& records();
    // Calls `step` for each record, as it is after the edits for the records before it.
    void for_each_record(const std::function<void(const Record&)>& step);
    // The record that has the same root as `earlier`, as it is now.
    const Record& refreshed(const Record& earlier);

    void update_views(const PageOptions& options);

    // What the reader should know beside the changes.
    void note(std::string line);
    [[nodiscard]] const Strings& notes() const { return notes_; }

private:
    Judge& judge_;
    SnapshotPtr judged_;
    std::vector<std::unique_ptr<const Records>> versions_;
    Strings notes_;
};

}  // namespace luria
