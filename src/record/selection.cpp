#include "record/selection.h"

#include "base/paths.h"
#include "record/plain.h"

namespace luria {
namespace {

constexpr std::string_view workflows_folder = ".github/workflows";

bool is_md(std::string_view name) {
    return ends_ignoring_case(name, ".md");
}

// What the config says of one folder. Neighbours in a sorted list mostly share theirs, so it is worked out rarely.
struct Folder {
    std::string_view path;
    std::vector<const Scheme*> schemes;
    const Journal* journal = nullptr;
    const Fragments* fragments = nullptr;
    std::vector<const Glob*> code_globs;
    bool holds_pages = false;
    bool holds_index = false;
    bool holds_workflows = false;
    bool in_docs = false;
    bool may_hold_record = false;
};

class Selector {
public:
    explicit Selector(const Config& config) : config_(config), workflows_(config.path(workflows_folder)) {
        for (const Scheme& scheme : config.schemes) {
            if (scheme.render == Render::index) {
                pages_.push_back(join_path(scheme.output, index_name));
                index_folders_.push_back(scheme.output);
            } else if (!scheme.output.empty()) {
                pages_.push_back(scheme.output);
            }
        }
        for (const Chain& chain : config.relations.chains) pages_.push_back(chain.output);
        pages_.insert(pages_.end(), config.unchecked_pages.begin(), config.unchecked_pages.end());
        for (std::string& folder : view_folders(config)) {
            if (!has(index_folders_, folder)) page_folders_.push_back(std::move(folder));
        }
        for (const char* name : {"README.md", "CLAUDE.md", "AGENTS.md"}) prose_.push_back(config.path(name));
        for (const Fragments& fragments : config.fragments) prose_.push_back(fragments.target);
        for (const char* name : {"record.md", "configuration.md"}) stamped_.push_back(join_path(config.docs, name));
        enter("");
    }

    std::optional<File> select(const Entry& entry) {
        if (folder_of(entry.path) != folder_.path) enter(folder_of(entry.path));
        if (!folder_.may_hold_record || !entry.is_file()) return std::nullopt;
        const std::string_view name = file_name(entry.path);
        const bool is_code =
            std::ranges::any_of(folder_.code_globs, [&](const Glob* glob) { return glob->matches(entry.path); });
        File file{.entry = &entry, .path = entry.path, .reading = {syntax_of(name)}, .link_base = folder_.path};
        if (has(pages_, entry.path) || (folder_.holds_pages && is_md(name))) {
            file.role = Role::page;
            file.reading = page_reading(entry.path);
            return file;
        }
        if (!folder_.holds_pages) place_prose(file, name);
        if (file.role == Role::none && is_code) file.role = Role::source;
        if (file.role == Role::none && folder_.holds_workflows && is_workflow_file(config_, entry.path)) {
            file.role = Role::workflow;
        }
        if (file.role == Role::none) return std::nullopt;
        file.citing = (file.citing || is_code) && (config_.conventions.scans_templates || name != template_name);
        if (matches_any(config_.excluded, entry.path)) {
            file.citing = file.reading.prose = false;
            if (!file.reading.keeps_fields && !file.reading.keeps_body) return std::nullopt;
        }
        return file;
    }

private:
    void enter(std::string_view path) {
        const auto within = [&](std::string_view top) { return path == top || is_below(path, top); };
        const auto holds = [&](const std::string& file) { return folder_of(file) == path; };
        folder_ = {.path = path};
        for (const Scheme& scheme : config_.schemes) {
            if (scheme.dir == path) folder_.schemes.push_back(&scheme);
        }
        for (const Journal& journal : config_.journals) {
            if (within(journal.dir) && !folder_.journal) folder_.journal = &journal;
        }
        for (const Fragments& fragments : config_.fragments) {
            if (fragments.dir == path) folder_.fragments = &fragments;
        }
        for (const Glob& glob : config_.code_globs) {
            if (within(glob.folder())) folder_.code_globs.push_back(&glob);
        }
        folder_.holds_pages = has(page_folders_, path) || has(config_.unchecked_folders, path);
        folder_.holds_index = has(index_folders_, path);
        folder_.holds_workflows = config_.conventions.cites_temporary && path == workflows_;
        folder_.in_docs = within(config_.docs);
        folder_.may_hold_record = !folder_.schemes.empty() || folder_.journal || folder_.fragments ||
                                  !folder_.code_globs.empty() || folder_.holds_pages || folder_.holds_workflows ||
                                  folder_.in_docs || std::ranges::any_of(pages_, holds) ||
                                  std::ranges::any_of(prose_, holds);
    }

    void place_prose(File& file, std::string_view name) const {
        const bool is_text = is_md(name) || name.ends_with(".stub");
        if (!folder_.schemes.empty() && is_text) {
            place_in_scheme(file, name);
        } else if (folder_.fragments && is_md(name)) {
            file.role = Role::fragment;
            file.link_base = folder_of(folder_.fragments->target);
        } else if (folder_.journal && is_md(name)) {
            file.journal = folder_.journal;
            file.link_base = folder_.journal->output;
            file.role = name == template_name ? Role::prose : Role::entry;
            file.reading.keeps_fields = file.reading.keeps_body = file.role == Role::entry;
        } else if ((folder_.in_docs && is_text) || has(prose_, file.path)) {
            file.role = Role::prose;
            file.reading.keeps_stamp = folder_.holds_index || has(stamped_, file.path);
            file.reading.keeps_body = !config_.site_url.empty() && file.path == prose_.front();
        } else {
            // A stray file beside an index is no prose here, but must be known as an orphan.
            if (folder_.holds_index && is_md(name)) file = {file.entry, file.path, Role::page, page_reading(file.path)};
            return;
        }
        file.reading.syntax = Syntax::markdown;
        file.reading.prose = true;
        file.citing = file.role != Role::fragment && !file.journal && !matches_any(config_.historical, file.path);
    }

    void place_in_scheme(File& file, std::string_view name) const {
        const auto owner = std::ranges::find_if(
            folder_.schemes, [&](const Scheme* scheme) { return parse_document_name(name, *scheme).has_value(); });
        const bool is_document = owner != folder_.schemes.end();
        const Scheme& scheme = is_document ? **owner : *folder_.schemes.front();
        const bool shown_on_page = scheme.render == Render::document && !scheme.output.empty();
        file.scheme = &scheme;
        file.role = is_document ? Role::document : Role::prose;
        file.reading.keeps_fields = is_document || name == template_name;
        file.reading.keeps_body = name == stub_name || (is_document && shown_on_page);
        if (shown_on_page) file.link_base = folder_of(scheme.output);
        if (scheme.render == Render::index && name == stub_name) file.link_base = scheme.output;
    }

    const Config& config_;
    std::string workflows_;
    Strings pages_;
    Strings page_folders_;
    Strings index_folders_;
    Strings prose_;
    Strings stamped_;
    Folder folder_;
};

}  // namespace

std::vector<File> select_files(const Config& config, std::span<const Entry> entries) {
    if (config.conventions.adr_folders) return select_plain_files(config, entries);
    std::vector<File> files;
    files.reserve(entries.size());  // untouched memory is free, and growing would copy
    Selector selector(config);
    for (const Entry& entry : entries) {
        if (auto file = selector.select(entry)) files.push_back(*file);
    }
    return files;
}

bool is_setting(const std::vector<Config>& configs, std::string_view path) {
    return file_name(path) == ".gitignore" || file_name(path) == ".gitattributes" ||
           std::ranges::any_of(configs, [&](const Config& config) { return has(config.inputs, path); });
}

std::vector<File> files_among(const Config& config, const std::vector<Entry>& entries) {
    std::vector<File> files = select_files(config, entries);
    std::vector<File> targets;
    for (const Entry& entry : entries) {
        if (entry.is_file() && is_markdown(entry.path) &&
            !std::ranges::binary_search(files, entry.path, {}, &File::path)) {
            targets.push_back(as_link_target(entry));
        }
    }
    files.insert(files.end(), targets.begin(), targets.end());
    return files;
}

bool is_workflow_file(const Config& config, std::string_view path) {
    return (path.ends_with(".yml") || path.ends_with(".yaml")) && folder_of(path) == config.path(workflows_folder);
}

Strings view_folders(const Config& config) {
    if (config.conventions.adr_folders) return {};
    Strings folders{config.reports};
    for (const Scheme& scheme : config.schemes) {
        if (scheme.render != Render::index) continue;
        if (scheme.output != scheme.dir) folders.push_back(scheme.output);
        for (const Field* field : scheme.paged_fields()) folders.push_back(join_path(scheme.output, field->name));
    }
    for (const Journal& journal : config.journals) folders.push_back(journal.output);
    return folders;
}

std::optional<DocumentName> parse_document_name(std::string_view name, const Scheme& scheme) {
    const size_t dash = scheme.prefix.size();
    if (!starts_ignoring_case(name, scheme.prefix) || peek(name, dash) != '-' || !is_md(name)) return std::nullopt;
    const std::string_view rest = slice(name, dash + 1, name.size() - std::string_view(".md").size());
    const std::string_view tail = rest.substr(0, rest.find('-'));
    if (const auto number = parse_number(tail)) return DocumentName{numbered_code(scheme.prefix, *number), *number};
    if (is_temporary_tail(lower(tail))) return DocumentName{concat(scheme.prefix, "-", lower(tail))};
    return std::nullopt;
}

Reading page_reading(std::string_view path) {
    if (file_name(path) == pending_report_name) return {Syntax::pending_report};
    return {file_name(path) == reference_report_name ? Syntax::reference_report : Syntax::page};
}

}  // namespace luria
