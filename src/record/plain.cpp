#include "record/plain.h"

#include <array>

#include "base/paths.h"
#include "config/plain.h"
#include "git/path_rules.h"
#include "record/targets.h"
#include "scan/plain.h"

namespace luria {
namespace {

template <size_t count>
bool is_among(std::string_view word, const std::array<std::string_view, count>& words) {
    return std::ranges::any_of(words, [&](std::string_view each) { return equal_ignoring_case(each, word); });
}

std::string_view extension_of(std::string_view name) {
    const size_t dot = name.rfind('.');
    return dot == npos ? std::string_view() : name.substr(dot + 1);
}

// These are never text, so they need not be read to find that out.
bool is_binary_name(std::string_view name) {
    static constexpr auto extensions = std::to_array<std::string_view>(
        {"png", "jpg", "jpeg", "gif", "webp", "ico", "pdf", "zip", "gz", "jar", "woff", "woff2", "ttf", "mp4", "wasm"});
    return is_among(extension_of(name), extensions);
}

bool names_changelog(std::string_view name) {
    static constexpr auto starts = std::to_array<std::string_view>(
        {"changelog", "change_log", "changeset", "release-notes", "release_notes", "releasenotes"});
    name.remove_prefix(name.starts_with('.') ? 1 : 0);
    return std::ranges::any_of(starts, [&](std::string_view start) { return starts_ignoring_case(name, start); });
}

// `history.go` and `changelog.py` are programs.
bool is_changelog(std::string_view name) {
    static constexpr auto texts = std::to_array<std::string_view>({"", "md", "mdx", "txt", "rst", "adoc"});
    static constexpr auto stems = std::to_array<std::string_view>({"changes", "history", "news", "releases"});
    return (names_changelog(name) || is_among(name.substr(0, name.find('.')), stems)) &&
           is_among(extension_of(name), texts);
}

class PlainSelector {
public:
    explicit PlainSelector(const Config& config) : config_(config) {}

    std::optional<File> select(const Entry& entry) {
        if (!entry.is_file() || !is_below(entry.path, config_.root)) return std::nullopt;
        if (!folder_ || *folder_ != folder_of(entry.path)) enter(entry.path);
        if ((is_foreign_ && schemes_.empty()) || matches_any(config_.excluded, entry.path)) return std::nullopt;
        const std::string_view name = file_name(entry.path);
        File file{&entry, entry.path, Role::source, {syntax_of(name)}, false, *folder_};
        file.reading.prose = file.reading.syntax == Syntax::markdown;
        if (file.reading.prose) file.role = Role::prose;
        if (!schemes_.empty() && file.reading.prose) return in_record_folder(file, name);
        file.citing = !among_records_ && !in_changelog_ && !is_changelog(name) && name != tuning_name;
        file.reading.if_small = true;
        return file.reading.prose || (file.citing && !is_binary_name(name)) ? std::optional(file) : std::nullopt;
    }

private:
    void enter(std::string_view path) {
        folder_ = folder_of(path);
        schemes_ = schemes_in(config_, *folder_);
        is_foreign_ = is_in_foreign_folder(inside(path, config_.root));
        among_records_ = is_in_record_folder(config_, path);
        in_changelog_ = std::ranges::any_of(split(*folder_, "/"), names_changelog);
    }

    [[nodiscard]] std::optional<File> in_record_folder(File file, std::string_view name) const {
        const auto parts = parse_plain_name(name);
        const auto scheme = parts ? std::ranges::find(schemes_, parts->series(), &Scheme::series) : schemes_.end();
        file.scheme = scheme == schemes_.end() ? &schemes_.front() : &*scheme;
        if (scheme != schemes_.end()) {
            file.role = Role::document;
            file.reading.keeps_fields = true;
        } else if (contains(lower(name), "template")) {
            return std::nullopt;  // its links are placeholders
        }
        file.reading.keeps_listed = equal_ignoring_case(name, "README.md") || equal_ignoring_case(name, "index.md");
        return file;
    }

    const Config& config_;
    std::optional<std::string_view> folder_;
    std::span<const Scheme> schemes_;
    bool is_foreign_ = false;
    bool among_records_ = false;
    bool in_changelog_ = false;
};

}  // namespace

std::vector<File> select_plain_files(const Config& config, std::span<const Entry> entries) {
    std::vector<File> files;
    files.reserve(entries.size());
    PlainSelector selector(config);
    for (const Entry& entry : entries) {
        if (const auto file = selector.select(entry)) files.push_back(*file);
    }
    return files;
}

void drop_bystanders(std::vector<File>& files, const Snapshot& snapshot) {
    PathRules rules(snapshot);
    std::erase_if(files, [&](const File& file) {
        if (file.scheme) return false;
        if (file.facts.mentions.empty() && file.facts.links.empty() && file.facts.directives.empty()) return true;
        return rules.has_attribute(file.path, "linguist-generated") ||
               rules.has_attribute(file.path, "linguist-vendored");
    });
}

std::span<const Scheme> schemes_in(const Config& config, std::string_view folder) {
    const auto first = std::ranges::lower_bound(config.schemes, folder, std::less<>(), &Scheme::dir);
    return {first, std::ranges::upper_bound(config.schemes, folder, std::less<>(), &Scheme::dir)};
}

// Records named `adr-001.md` may share their folder with much else, so only a folder of their own takes in what is
// below.
bool is_in_record_folder(const Config& config, std::string_view path) {
    std::string_view folder = folder_of(path);
    if (!schemes_in(config, folder).empty()) return true;
    for (folder = folder_of(folder); !folder.empty(); folder = folder_of(folder)) {
        if (!schemes_in(config, folder).empty() && is_decisions_folder(folder)) return true;
    }
    return false;
}

void read_plain_document(Document& document) {
    const PlainName name = parse_plain_name(file_name(document.file->path)).value_or(PlainName());
    document.number = name.number;
    document.code = name.number < 0 ? std::string(name.stem) : numbered_code(document.scheme->prefix, name.number);
    document.title = document.facts().value("title");
    if (document.title.empty()) document.title = name.slug;
    document.date = name.number < 0 ? name.digits : document.facts().value("date");
    const std::string_view written = document.facts().value("status");
    const StatusWord status = read_status_word(written);
    document.force = status.force;
    document.status = status.word;
    if (status.force == Force::unknown && !status.word.empty()) {
        const std::string_view rest = written.substr(status.word.data() - written.data());
        document.status = trim(rest.substr(0, skip(rest, 0, [](char c) { return is_letter(c) || c == ' '; })));
    }
    document.in_force = status.force != Force::retired;
    document.undecided = status.force == Force::open;
    document.computed.emplace_back("status", packed(Views{document.status}));
}

bool are_one_record(const Document& one, const Document& other) {
    const auto before_dot = [](const Document& document) {
        const std::string_view name = file_name(document.file->path);
        const std::string_view stem = name.substr(0, name.rfind('.'));
        const std::string_view language = extension_of(stem);
        const bool is_language =
            skip(language, 0, is_lower) == 2 && (language.size() == 2 || is_one_of(language[2], "-_"));
        return is_language ? stem.substr(0, stem.rfind('.')) : stem;
    };
    return before_dot(one) == before_dot(other);
}

const Document* plain_successor(const Record& record, const Document& document) {
    const File& file = *document.file;
    const auto by_link = [&](std::string_view target) -> const Document* {
        std::string path;
        resolve_link(path, file, target);
        const File* reached = served_for(record, path);
        return reached && reached != &file ? reached->document : nullptr;
    };
    const auto by_code = [&](std::string_view text) -> const Document* {
        for (const Code& code : find_codes(text, record.lexicon(), false)) {
            if (code.canonical != document.code) return record.cited(file, code.canonical);
        }
        return nullptr;
    };
    for (const std::string_view target : document.values("status_links")) {
        if (const Document* found = by_link(target)) return found;
    }
    if (const Document* found = by_code(file.facts.value("status"))) return found;
    const std::string_view named = file.facts.value("superseded_by");
    const Document* found = by_link(named);
    return found ? found : by_code(parse_number(named) ? concat("ADR-", named) : upper(named));
}

std::array<std::string, 2> sources_of_page(std::string_view path) {
    if (path.ends_with(".html")) path.remove_suffix(std::string_view(".html").size());
    return {concat(path, ".md"), concat(path, ".mdx")};
}

const File* served_for(const Record& record, std::string_view path) {
    if (const File* file = record.file(path)) return file;
    const File* found = nullptr;
    for (const std::string& source : sources_of_page(path)) found = found ? found : record.file(source);
    return found;
}

}  // namespace luria
