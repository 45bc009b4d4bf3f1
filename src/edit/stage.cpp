#include "edit/stage.h"

#include "base/error.h"
#include "base/paths.h"
#include "edit/draft.h"
#include "edit/writer.h"
#include "git/history.h"

namespace luria {
namespace {

bool has_conflict_marker(std::string_view text) {
    text = without_bom(text);
    return text.starts_with("<<<<<<< ") || contains(text, "\n<<<<<<< ") || contains(text, "\n>>>>>>> ");
}

class Staging {
public:
    Staging(const Repository& repository, Judge& judge, const StageOptions& options)
        : force_(options.force),
          writer_(repository, "index --staged", options.dry_run),
          index_(repository.staged()),
          draft_(index_.snapshot, judge) {
        if (!index_.unmerged.empty()) resolve_conflicts(repository);
        draft_.update_views({force_});
        result_.notes = draft_.notes();
        result_.changes = draft_.changes();
        for (const std::string& path : index_.unmerged) {
            result_.changes.emplace(path, Change{draft_.find(path), draft_.find(path)});
        }
        for (const auto& [path, change] : result_.changes) follow_on_disk(path, change);
    }

    StagedViews finish(const Repository& repository, bool dry_run) {
        if (!dry_run) writer_.carry_out(on_disk_, [&] { repository.stage(contents_after(result_.changes)); });
        return std::move(result_);
    }

private:
    // Git has merged a hand-written file's own text already, and only its copy in the work tree holds the result.
    bool resolve_region(const Record& record, const Page& page) {
        const std::optional<std::string> merged = writer_.disk().read(page.path);
        if (!merged) return false;
        const std::string text = page_file(page, *merged, record.lexicon());
        if (has_conflict_marker(text)) return false;
        draft_.write(page.path, in_style_of(draft_.text(page.path), text));
        return true;
    }

    void resolve_conflicts(const Repository& repository) {
        Strings open = index_.unmerged;
        for (const auto& record : draft_.records()) {
            const Pages views = render_views(*record);
            if (!views.ours && !force_) continue;
            std::erase_if(open, [&](const std::string& path) {
                const Page* page = views.find(path);
                if (page) return page->region.empty() || resolve_region(*record, *page);
                const File* file = record->file(path);
                return has(views.orphans, file) && file->facts.stamp != Stamp::none;
            });
        }
        for (const std::string& path : open) {
            const auto holds_it = [&](const auto& record) {
                return record->file(path) && record->file(path)->document;
            };
            if (std::ranges::none_of(draft_.records(), holds_it) || !added_on_both_sides(repository, path)) continue;
            fail("{}: unmerged, since both sides added a document there; keep both with: luria-hook renumber {}", path,
                 shell_quoted(path));
        }
        if (!open.empty()) {
            fail("{}: unmerged; resolve the conflict and `git add` the file, then run this again", join(open, ", "));
        }
    }

    void follow_on_disk(const std::string& path, const Change& change) {
        std::optional<std::string> found;
        try {
            found = writer_.disk().read(path);
        } catch (const Refusal&) {
            result_.notes.push_back(concat(path, " is not a plain file in the work tree, and was only staged"));
            return;
        }
        // What is missing was deleted, or lies outside a sparse checkout.
        if (is_checkout_of(found, change.after) || (!found && change.before)) return;
        if (!has(index_.unmerged, path) && !is_checkout_of(found, change.before)) {
            result_.notes.push_back(concat(path, " has unstaged edits, so its copy in the work tree was left alone"));
            return;
        }
        const bool converts = found && change.after && line_end_of(*found) != line_end_of(*change.after);
        on_disk_.emplace(path, Change{found, converts ? in_style_of(*found, *change.after) : change.after});
    }

    bool force_;
    Writer writer_;
    Repository::Staged index_;
    Draft draft_;
    Changes on_disk_;
    StagedViews result_;
};

}  // namespace

StagedViews stage_views(const Repository& repository, Judge& judge, const StageOptions& options) {
    return Staging(repository, judge, options).finish(repository, options.dry_run);
}

}  // namespace luria
