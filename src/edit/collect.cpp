#include "edit/collect.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/saving.h"
#include "git/history.h"
#include "scan/markdown.h"

namespace luria {
namespace {

constexpr std::string_view usual_marker = "<!-- luria-insert-here -->";

bool holds_only_comments(std::string_view text) {
    for (text = trim(text); text.starts_with("<!--") && contains(text, "-->");) {
        text = trim_left(text.substr(text.find("-->") + 3));
    }
    return text.empty();
}

// A marker that is only quoted, as code, does not count.
std::optional<Span> find_marker(std::string_view text) {
    Outline outline;
    add_to_outline(outline, text, {text.size() - without_bom(text).size(), text.size()});
    for (const ZoneSpan& zone : outline.zones) {
        const std::string_view said = zone.comment_in(text);
        if (has(Views{"luria-insert-here", "devlog-insert-here", "scriv-insert-here"}, said)) return zone;
    }
    return std::nullopt;
}

void insert(Plan& plan, const Fragments& fragments, Strings texts) {
    const std::string target = plan.find(fragments.target).value_or(concat("# Changelog\n\n", usual_marker, "\n"));
    refuse_if_saved_oddly(fragments.target, target);
    const std::optional<Span> marker = find_marker(target);
    if (!marker) {
        fail<Refusal>("{}: nothing was changed, because no line `{}` says where fragments go", fragments.target,
                      usual_marker);
    }
    size_t at = marker->begin;
    std::string batch = join(texts, "\n\n") + "\n\n";
    if (fragments.newest_first) {
        std::ranges::reverse(texts);
        at = marker->end;
        const size_t next = line_end(target, at) + 1;
        const bool is_parted = next >= target.size() || is_space(target[next]);
        batch = concat("\n\n## ", now().date(), "\n\n", join(texts, "\n\n"), is_parted ? "" : "\n");
    }
    plan.write(fragments.target, spliced(target, {{{at, at}, replace_all(batch, "\n", line_end_of(target))}}));
}

}  // namespace

void collect_fragments(Plan& plan, const Repository& repository, const Record& record) {
    for (const Fragments& fragments : record.config().fragments) {
        Strings paths;
        for (const Entry& entry : record.snapshot().below(fragments.dir)) {
            const std::string_view name = file_name(entry.path);
            const bool is_fragment = entry.is_file() && ends_ignoring_case(name, ".md") && name != template_name &&
                                     !equal_ignoring_case(name, index_name) && entry.path != fragments.target;
            if (is_fragment && folder_of(entry.path) == fragments.dir) paths.emplace_back(entry.path);
        }
        Strings texts;
        for (const std::string& path : in_order_of_arrival(repository, std::move(paths))) {
            const std::string text = with_line_feeds(without_bom(with_usual_saving(plan.text(path))));
            if (!holds_only_comments(text))
                texts.emplace_back(trim_right(std::string_view(text).substr(text.find_first_not_of('\n'))));
            plan.remove(path);
        }
        if (!texts.empty()) insert(plan, fragments, std::move(texts));
    }
}

}  // namespace luria
