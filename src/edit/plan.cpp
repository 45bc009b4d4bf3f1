#include "edit/plan.h"

#include "base/error.h"
#include "base/saving.h"
#include "base/text.h"
#include "git/unified_diff.h"

namespace luria {

std::string spliced(std::string_view text, Splices splices) {
    std::ranges::stable_sort(splices, {}, [](const Splice& one) { return std::pair(one.span.begin, one.span.end); });
    std::string out;
    size_t done = 0;
    for (const Splice& splice : splices) {
        if (splice.span.begin < done) continue;
        append(out, slice(text, done, splice.span.begin), splice.text);
        done = splice.span.end;
    }
    return out.append(text.substr(done));
}

std::string in_style_of(std::string_view model, std::string_view text) {
    return concat(model.starts_with(byte_order_mark) ? byte_order_mark : "",
                  replace_all(with_line_feeds(without_bom(text)), "\n", line_end_of(model)));
}

void refuse_if_saved_oddly(std::string_view path, std::string_view text) {
    if (is_utf16(text)) fail<Refusal>("{}: nothing was changed, because the file is UTF-16; save it as UTF-8", path);
    if (is_saved_oddly(text)) {
        fail<Refusal>(
            "{}: nothing was changed, because its lines end in a carriage return alone; save it with line feeds", path);
    }
}

const SnapshotPtr& Plan::snapshot() {
    if (!snapshot_) snapshot_ = with_changes(base_, contents_after(changes_));
    return snapshot_;
}

std::optional<std::string> Plan::find(std::string_view path) const {
    if (const auto changed = changes_.find(path); changed != changes_.end()) return changed->second.after;
    const Entry* entry = base_->find(path);
    if (!entry) return std::nullopt;
    if (!entry->is_file()) fail<Refusal>("{}: it is a symlink or a submodule, so nothing was changed", path);
    return std::string(base_->read(*entry).view());
}

std::string Plan::text(std::string_view path) const {
    std::optional<std::string> found = find(path);
    if (!found) fail("{}: there is no such file", path);
    return std::move(*found);
}

std::string Plan::lines(std::string_view path) const {
    std::string found = text(path);
    refuse_if_saved_oddly(path, found);
    return found;
}

void Plan::write(std::string_view path, std::optional<std::string> text) {
    auto change = changes_.find(path);
    if (change == changes_.end()) {
        std::optional<std::string> before = find(path);
        if (before == text) return;
        change = changes_.emplace(path, Change{std::move(before)}).first;
    }
    change->second.after = std::move(text);
    if (change->second.before == change->second.after) changes_.erase(change);
    snapshot_ = nullptr;
}

void Plan::create(std::string_view path, std::string text) {
    if (find(path)) fail<Refusal>("{}: the file exists already, so nothing was changed", path);
    write(path, std::move(text));
}

void Plan::splice(std::string_view path, Splices splices) {
    if (!splices.empty()) write(path, spliced(lines(path), std::move(splices)));
}

void Plan::remove(std::string_view path) {
    write(path, std::nullopt);
}

void Plan::move(std::string_view from, std::string_view to) {
    if (from == to) return;
    create(to, text(from));
    remove(from);
    if (const auto change = changes_.find(to); change != changes_.end()) change->second.moved_from = from;
}

void Plan::write_over(std::string_view path, std::string found, std::string text) {
    changes_.emplace(path, Change{std::move(found)});
    write(path, std::move(text));
}

FileChanges contents_after(const Changes& changes) {
    FileChanges contents;
    for (const auto& [path, change] : changes) contents.emplace_hint(contents.end(), path, change.after);
    return contents;
}

std::string diff_of(const Changes& changes) {
    std::string diff;
    for (const auto& [path, change] : changes) diff += unified_diff(path, change.before, change.after);
    return diff;
}

}  // namespace luria
