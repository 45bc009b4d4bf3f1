// The account of every citation that needs a second look, and of the directives that speak for them. Rules and
// reports both read it, so they cannot disagree.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "record/document.h"

namespace luria {

class Record;

enum class Standing : uint8_t { in_force, retired, unresolved, foreign_temporary };

struct Citation {
    const File* file = nullptr;
    std::string_view code;
    Place place;
    const Document* document = nullptr;
    Standing standing = Standing::in_force;
    bool excused = false;
    bool excused_for_good = false;  // by an `inactive-ok` without `until`
    Place excuse;                   // where that directive stands
};

struct StaleDirective {
    const File* file = nullptr;
    Directive directive;
    std::string cause;
    Views idle;  // the arguments that can go without changing any finding
};

struct Citations {
    // Those of documents that are not in force, and of nothing; in path order.
    std::vector<Citation> doubtful;
    std::vector<StaleDirective> stale;
    bool any_expires = false;
};

// Calls `visit(mention, the document that it names or null)` for each citation in the file.
void each_citation(const Record& record, const File& file,
                   const std::function<void(const Mention&, const Document*)>& visit);

// Whether the directive's last day is before `today`.
bool has_expired(const Directive& directive, const std::optional<Moment>& today);

// Directives expire only if `today` is given.
Citations account_for_citations(const Record& record, const std::optional<Moment>& today);
Citations account_for_citations(const Record& record, const File& file, const std::optional<Moment>& today);

}  // namespace luria
