// Lists that people keep by hand.
#include <set>

#include "base/paths.h"
#include "record/targets.h"
#include "rules/checks.h"

namespace luria {
namespace {

Strings folders_with_own_index(const Config& config) {
    Strings folders = view_folders(config);
    folders.insert(folders.end(), config.unchecked_folders.begin(), config.unchecked_folders.end());
    for (const Scheme& scheme : config.schemes) folders.push_back(scheme.dir);
    for (const Journal& journal : config.journals) folders.push_back(journal.dir);
    return folders;
}

void check_docs_index(const Record& record, Findings& out) {
    const Config& config = record.config();
    const File* index = record.file(join_path(config.docs, index_name));
    if (!index || !index->is_prose()) return;
    std::set<std::string, std::less<>> linked;
    std::string path;
    for (const Link& link : index->facts.links) {
        resolve_link(path, *index, link.target);
        linked.insert(path);
    }
    const Strings exempt = folders_with_own_index(config);
    for (const File& file : record.files()) {
        if (!is_below(file.path, config.docs) || &file == index || !ends_ignoring_case(file.path, ".md")) continue;
        const std::string_view folder = folder_of(file.path);
        if ((folder != config.docs && folder_of(folder) != config.docs) || has(exempt, folder) ||
            linked.contains(file.path))
            continue;
        const std::string_view name = inside(file.path, config.docs);
        out.add("docs-index", {file.path}, "{} does not link to this page", index->path).remedy =
            fmt::format("add [{}]({}) to {}", name, link_target(name), index->path);
    }
}

}  // namespace

void check_indexes(const Evidence& evidence, Findings& out) {
    if (has(evidence.config().rules, "docs-index")) check_docs_index(evidence.record, out);
}

}  // namespace luria
