#include <charconv>

#include "base/error.h"
#include "git/trees.h"

namespace luria {
namespace {

// For a split index, whose two files only git joins.
IndexFile ask_for_index(const Source& source, const std::string& file) {
    const Variables that_index{{"GIT_INDEX_FILE", file}};
    const std::string empty_tree(trim(source.must({"hash-object", "-t", "tree", "--stdin"})));
    const std::string with_content = source.must({"diff-index", "--cached", "--name-only", "-z", "--no-renames",
                                                  "--ignore-submodules=none", "--ita-invisible-in-index", empty_tree},
                                                 {}, that_index);
    Views committed = split(with_content, nul);
    std::ranges::sort(committed);

    IndexFile index;
    const std::string listing = source.must({"ls-files", "--stage", "-t", "-z"}, {}, that_index);
    for (const std::string_view line : split(listing, nul)) {
        // TAG MODE ID STAGE\tPATH
        const size_t tab = line.find('\t');
        const Views fields = split(line.substr(0, tab), " ");
        if (tab == npos || fields.size() != 4) fail("git ls-files printed a line that cannot be read");
        unsigned mode = 0;
        std::from_chars(fields[1].data(), fields[1].data() + fields[1].size(), mode, 8);
        const std::string_view path = index.arena.keep(line.substr(tab + 1));
        index.add({path, index.arena.keep(from_hex(fields[2])), kind_of_mode(mode)}, fields[3].front() - '0',
                  {.sparse = fields[0] == "S", .intended = !std::ranges::binary_search(committed, path)});
    }
    return index;
}

void expand_folders(Source& source, IndexFile& index) {
    std::vector<Entry> entries;
    std::vector<Marks> marks;
    for (size_t at = 0; at < index.entries.size(); ++at) {
        const Entry& entry = index.entries[at];
        if (index.marks[at].folder) {
            list_tree(source, entry.id, entry.path.substr(0, entry.path.size() - 1), index.arena, entries);
            marks.resize(entries.size(), {.sparse = true});
        } else {
            entries.push_back(entry);
            marks.push_back(index.marks[at]);
        }
    }
    index.entries = std::move(entries);
    index.marks = std::move(marks);
}

}  // namespace

LoadedIndex load_index(Source& source, const std::string& path) {
    const std::optional<Bytes> file = map_file(path);
    if (!file) return {};
    LoadedIndex index{*file, {}};
    try {
        index.content = parse_index(file->view(), source.layout().id_size);
    } catch (const Error& error) {
        fail("{}: git's index is damaged: {}", path, error.what());
    }
    if (index.content.split) index.content = ask_for_index(source, path);
    if (std::ranges::any_of(index.content.marks, [](Marks marks) { return marks.folder; })) {
        expand_folders(source, index.content);
    }
    return index;
}

}  // namespace luria
