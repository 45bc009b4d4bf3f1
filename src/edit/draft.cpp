#include "edit/draft.h"

#include "base/error.h"

namespace luria {

const Records& Draft::records() {
    if (judged_ != snapshot()) {
        versions_.push_back(std::make_unique<const Records>(judge_.records(snapshot())));
        judged_ = snapshot();
    }
    if (versions_.back()->empty()) fail_for_no_record();
    return *versions_.back();
}

const Record& Draft::refreshed(const Record& earlier) {
    for (const auto& record : records()) {
        if (record->config().root == earlier.config().root) return *record;
    }
    fail("the change would leave no record in `{}`", earlier.config().root);
}

void Draft::for_each_record(const std::function<void(const Record&)>& step) {
    for (const auto& record : records()) {
        // Records rarely share a file, and only then must the later one be read again.
        const bool is_touched =
            judged_ != snapshot() && std::ranges::any_of(record->files(), [&](const File& file) {
                const auto change = changes().find(file.path);
                return change != changes().end() && change->second.after != record->snapshot().read(*file.entry).view();
            });
        step(is_touched ? refreshed(*record) : *record);
    }
}

void Draft::update_views(const PageOptions& options) {
    bool taken_over = false;
    const auto update = [&](const Record& record) {
        const Pages views = render_views(record);
        taken_over = taken_over || (options.force && !views.ours);
        for (std::string& line : plan_pages(*this, record, views, options)) note(std::move(line));
    };
    for (const auto& record : records()) update(*record);
    // Pages that were Python Luria's become left-overs only once the views are ours.
    if (!taken_over) return;
    for (const auto& record : records()) update(*record);
}

void Draft::note(std::string line) {
    if (notes_.empty() || notes_.back() != line) notes_.push_back(std::move(line));
}

}  // namespace luria
