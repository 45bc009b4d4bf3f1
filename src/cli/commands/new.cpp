#include "base/error.h"
#include "base/paths.h"
#include "cli/editing.h"
#include "edit/create.h"

namespace luria {
namespace {

// Something that `new` can make. One of the three is set.
struct Kind {
    std::string name;
    const Record* record = nullptr;
    const Scheme* scheme = nullptr;
    const Journal* journal = nullptr;
    const Fragments* fragments = nullptr;
};

std::vector<Kind> kinds_of(const Records& records) {
    std::vector<Kind> kinds;
    for (const auto& record : records) {
        const Config& config = record->config();
        for (const Scheme& scheme : config.schemes) kinds.push_back({lower(scheme.prefix), record.get(), &scheme});
        for (const Journal& journal : config.journals)
            kinds.push_back({lower(journal.name), record.get(), nullptr, &journal});
        for (const Fragments& fragments : config.fragments) {
            std::string name = lower(file_name(fragments.dir));
            if (name.ends_with(".d")) name.resize(name.size() - 2);
            kinds.push_back({name, record.get(), nullptr, nullptr, &fragments});
        }
    }
    return kinds;
}

// With no name, the kind is a record's first scheme. A scheme's folder is a name for it too.
Kind choose(Session& session, const std::vector<Kind>& kinds, std::string_view typed) {
    std::vector<Kind> matching;
    Views names;
    const auto folder = typed.empty() ? std::nullopt : find_path(session, kinds.front().record->snapshot(), typed);
    for (const Kind& kind : kinds) {
        const Config& config = kind.record->config();
        const bool is_default = kind.scheme && (config.conventions.adr_folders || kind.scheme == config.schemes.data());
        const bool is_named = kind.name == lower(typed) || (kind.scheme && kind.scheme->dir == folder);
        if (typed.empty() ? is_default : is_named) matching.push_back(kind);
        if (!has(names, kind.name)) names.push_back(kind.name);
    }
    if (matching.empty()) {
        fail("there is no kind `{}`{}\nthe kinds are {}; a title of several words needs quotes", typed,
             suggestion(lower(typed), names), join(names, ", "));
    }
    const auto is_elsewhere = [&](const Kind& kind) {
        const std::string& here = session.repository().current_folder();
        return !kind.scheme || (kind.scheme->dir != here && !is_below(kind.scheme->dir, here));
    };
    if (!std::ranges::all_of(matching, is_elsewhere)) std::erase_if(matching, is_elsewhere);
    // Of several series in one folder, the longest is the one that goes on.
    const auto size = [](const Kind& kind) { return kind.scheme ? kind.record->documents(*kind.scheme).size() : 0; };
    Kind best = *std::ranges::max_element(matching, {}, size);
    Strings places;
    for (const Kind& kind : matching) {
        std::string place = kind.scheme ? kind.scheme->dir : kind.record->config().root;
        if (!has(places, place)) places.push_back(std::move(place));
    }
    if (places.size() > 1)
        fail("there are several places for it: {}\nrun this in one of them, as with -C", join(places, ", "));
    return best;
}

NewText text_of(const Arguments& arguments, std::string_view title, bool needs_title) {
    NewText text{title.empty() && !needs_title ? "" : one_line(title, "title")};
    for (const std::string& setting : arguments.all("--set")) {
        const size_t sign = skip(setting, 0, [](char c) { return is_word(c) || c == '-'; });
        if (sign == 0 || peek(setting, sign) != '=') fail("--set takes FIELD=VALUE, not `{}`", setting);
        text.fields.emplace_back(setting.substr(0, sign), one_line(setting.substr(sign + 1), "value"));
    }
    return text;
}

int create(Session& session, const Arguments& arguments) {
    const Strings words = arguments.all("TITLE");
    if (words.size() > 2) fail("new takes a kind and a title; a title of several words needs quotes");
    Editing editing(session, arguments, concat("new ", join(words, " ")));
    const auto print = [&](std::string_view path) {
        if (!editing.is_dry()) Console::print(relative_path(path, session.repository().current_folder()) + "\n");
        return exit_clean;
    };
    for (const std::string& path : editing.done_already().value_or(Strings())) {
        for (const auto& record : editing.records()) {
            const File* file = record->file(path);
            if (file && file->role != Role::page) return print(path);
        }
    }
    const std::vector<Kind> kinds = kinds_of(editing.records());
    if (kinds.empty()) fail("the config declares no scheme, journal or fragment folder");
    const bool has_kind = words.size() == 2 || std::ranges::find(kinds, words[0], &Kind::name) != kinds.end();
    const Kind kind = choose(session, kinds, has_kind ? words[0] : "");
    const NewText text = text_of(arguments, has_kind && words.size() == 1 ? "" : words.back(), !kind.fragments);
    const std::string path = kind.scheme
                                 ? create_document(editing, session.repository(), *kind.record, *kind.scheme, text)
                             : kind.journal ? create_entry(editing, *kind.record, *kind.journal, text)
                                            : create_fragment(editing, *kind.record, *kind.fragments, text);
    editing.finish(Editing::Voice::errors);
    return print(path);
}

}  // namespace

Command new_command() {
    return {
        "new",
        Topic::writing,
        "Start the next document, a journal entry or a changelog fragment, and print its path",
        "luria-hook new \"Use queues\" --set tags=storage",
        {{.name = "TITLE",
          .help = "The title. The kind is a scheme's prefix or folder, a journal, or a fragment folder without `.d`",
          .value = "[KIND] TITLE",
          .repeats = true,
          .required = true},
         {.name = "--set",
          .help = "Give a frontmatter field a value; repeat it for a list",
          .value = "FIELD=VALUE",
          .repeats = true},
         dry_run_parameter()},
        create};
}

}  // namespace luria
