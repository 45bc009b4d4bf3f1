#include "record/citations.h"

#include <fmt/core.h>

#include <map>

#include "base/pmap.h"
#include "record/excuses.h"
#include "record/plain.h"
#include "record/targets.h"

namespace luria {
namespace {

// A directive's argument as a canonical code. Codes of unknown schemes count, so that a typing error voids it.
std::string code_in(const Record& record, std::string_view argument) {
    if (record.has_code(argument) && record.config().conventions.adr_folders) return std::string(argument);
    const Code known = parse_code(argument, record.lexicon());
    const bool counts = known.kind == CodeKind::local || known.kind == CodeKind::remote ||
                        (known.kind == CodeKind::temporary && record.config().conventions.cites_temporary);
    if (counts) return known.canonical;
    for (size_t dash = argument.find('-'); dash != npos; dash = argument.find('-', dash + 1)) {
        const std::string_view prefix = slice(argument, skip_back(argument, dash, is_letter), dash);
        const auto number = parse_number(slice(argument, dash + 1, skip(argument, dash + 1, is_digit)));
        if (!number || prefix.size() < 2 || prefix.size() > 10) continue;
        const auto codes = find_codes(argument, record.lexicon(), false);  // as in `(UP-ADR-002)`
        return codes.empty() ? numbered_code(upper(prefix), *number) : codes.front().canonical;
    }
    return {};
}

bool is_known(const Record& record, std::string_view code) {
    return record.has_code(code) || !record.remote_url(code).empty();
}

Standing standing_of(const Record& record, const Mention& mention, const Document* document) {
    if (document) return record.is_in_force(*document) ? Standing::in_force : Standing::retired;
    if (mention.kind == CodeKind::temporary) {
        return record.formerly(mention.code) ? Standing::in_force : Standing::foreign_temporary;
    }
    const bool has_url = mention.kind == CodeKind::remote && !record.remote_url(mention.code).empty();
    return has_url ? Standing::in_force : Standing::unresolved;
}

// A link to a record cites it too, and says better than its label which record is meant. Each counts once a line.
void each_plain_citation(const Record& record, const File& file,
                         const std::function<void(const Mention&, const Document*)>& visit) {
    std::map<std::pair<uint32_t, std::string_view>, std::pair<Place, const Document*>> sites;
    std::string path;
    for (const Link& link : file.facts.links) {
        resolve_link(path, file, link.target);
        const File* reached = is_in_record_folder(record.config(), path) ? served_for(record, path) : nullptr;
        if (reached && reached->document)
            sites.try_emplace({link.place.line, reached->document->code}, link.place, reached->document);
    }
    for (const Mention& mention : file.facts.mentions) {
        const Document* document = mention.is(Mention::cites) ? record.document(mention.code) : nullptr;
        if (document) sites.try_emplace({mention.place.line, document->code}, mention.place, document);
    }
    for (const auto& [key, site] : sites) visit({key.second, site.first, CodeKind::local, Mention::cites}, site.second);
}

class FileAccount {
public:
    FileAccount(const Record& record, const File& file, const std::optional<Moment>& today)
        : record_(record), file_(file), today_(today) {}

    Citations settle() {
        if (!file_.citing || file_.facts.unlinted.line != 0) return {};
        each_citation(record_, file_, [&](const Mention& mention, const Document* document) {
            const Standing standing = standing_of(record_, mention, document);
            if (standing != Standing::in_force)
                account_.doubtful.push_back({&file_, mention.code, mention.place, document, standing});
        });
        if (file_.facts.directives.empty()) return std::move(account_);
        for (size_t id = 0; id < account_.doubtful.size(); ++id) {
            open_.add(account_.doubtful[id].code, account_.doubtful[id].place.line, id);
        }
        for (const Directive& directive : file_.facts.directives) {
            if (directive.name == "inactive-ok" || directive.name == "unresolved-ok") apply(directive);
        }
        for (const Directive& directive : file_.facts.directives) {
            if (directive.name == "mention-ok") apply(directive);
        }
        return std::move(account_);
    }

private:
    struct Argument {
        std::string_view typed;
        std::string code;
    };

    [[nodiscard]] std::string void_because(const Directive& directive, const std::vector<Argument>& codes) const {
        for (const std::string_view argument : directive.arguments) {
            if (parse_number(argument)) return fmt::format("`{}` is a bare number; write the whole code", argument);
        }
        if (codes.empty()) return "it names no code";
        for (const auto& [typed, code] : codes) {
            if (directive.name == "inactive-ok" && !is_known(record_, code)) return code + " names no document";
            if (directive.name == "unresolved-ok" && is_known(record_, code)) return code + " does name a document";
        }
        return {};
    }

    void apply(const Directive& directive) {
        account_.any_expires = account_.any_expires || directive.expires;
        if (has_expired(directive, today_)) return;
        std::vector<Argument> codes;
        for (const std::string_view typed : directive.arguments) {
            if (std::string code = code_in(record_, typed); !code.empty()) codes.push_back({typed, std::move(code)});
        }
        if (std::string cause = void_because(directive, codes); !cause.empty()) {
            account_.stale.push_back({&file_, directive, "it is void: " + cause});
            return;
        }
        StaleDirective stale{&file_, directive};
        for (const auto& [typed, code] : codes) {
            if (claim(code, directive)) continue;
            const Document* document = record_.document(code);
            const bool is_back = directive.name == "inactive-ok" && document && document->in_force;
            if (is_back && record_.config().conventions.rich_directives) stale.cause = code + " is in force";
            stale.idle.push_back(typed);
        }
        if (stale.idle.size() == codes.size() && stale.cause.empty()) stale.cause = "it excuses nothing";
        if (!stale.cause.empty()) account_.stale.push_back(std::move(stale));
    }

    // Whether naming `code` is of use to the directive.
    bool claim(std::string_view code, const Directive& directive) {
        const std::vector<size_t> ids = open_.claim(code, directive);
        for (const size_t id : ids) {
            account_.doubtful[id].excused = true;
            account_.doubtful[id].excuse = directive.place;
            account_.doubtful[id].excused_for_good = directive.name == "inactive-ok" && !directive.expires;
        }
        if (!ids.empty() || directive.name != "mention-ok") return !ids.empty();
        if (!mentioned_) {
            mentioned_.emplace();
            for (const Mention& mention : file_.facts.mentions) {
                if (mention.is(Mention::cites)) mentioned_->add(mention.code, mention.place.line, 0);
            }
        }
        return mentioned_->any(code, directive);
    }

    const Record& record_;
    const File& file_;
    const std::optional<Moment>& today_;
    Citations account_;
    OpenSites open_;
    std::optional<OpenSites> mentioned_;
};

}  // namespace

void each_citation(const Record& record, const File& file,
                   const std::function<void(const Mention&, const Document*)>& visit) {
    if (!file.citing) return;
    if (record.config().conventions.adr_folders) return each_plain_citation(record, file, visit);
    for (const Mention& mention : file.facts.mentions) {
        if (!mention.is(Mention::cites) || (file.document && file.document->code == mention.code)) continue;
        if (mention.kind == CodeKind::temporary && !record.config().conventions.cites_temporary) continue;
        if (mention.kind != CodeKind::remote && !mention.context.empty() && file.document) {
            const Field* field = file.scheme->field(mention.context);
            if (field && field->structural) continue;
        }
        visit(mention, mention.kind == CodeKind::remote ? nullptr : record.document(mention.code));
    }
}

bool has_expired(const Directive& directive, const std::optional<Moment>& today) {
    if (!directive.expires || !today) return false;
    const auto last_day = parse_moment(directive.until);
    return last_day && last_day->days_since_epoch() < today->days_since_epoch();
}

Citations account_for_citations(const Record& record, const File& file, const std::optional<Moment>& today) {
    return FileAccount(record, file, today).settle();
}

Citations account_for_citations(const Record& record, const std::optional<Moment>& today) {
    Citations all;
    const auto settle = [&](const File& file) { return account_for_citations(record, file, today); };
    for (Citations& part : pmap(settle, record.files(), {.items_per_thread = 512})) {
        all.doubtful.insert(all.doubtful.end(), part.doubtful.begin(), part.doubtful.end());
        std::ranges::move(part.stale, std::back_inserter(all.stale));
        all.any_expires = all.any_expires || part.any_expires;
    }
    return all;
}

}  // namespace luria
