// The families of rules. Each is pure, and raises its rules whether or not the record has them switched on.
#pragma once

#include <vector>

#include "base/date.h"
#include "rules/anchors.h"
#include "rules/findings.h"
#include "views/views.h"

namespace luria {

// All that a rule may look at.
struct Evidence {
    const Record& record;
    const Pages& views;
    const Citations& citations;  // as they stand today
    const Anchors& anchors;
    Moment today;

    [[nodiscard]] const Config& config() const { return record.config(); }
    // The file's directives of that name which have not expired.
    [[nodiscard]] std::vector<Directive> directives(const File& file, std::string_view name) const;
    // Where a finding about the config belongs.
    [[nodiscard]] std::string_view config_path() const;
};

// Where the field's key stands, or else the top of the file.
Place place_of(const File& file, std::string_view field);

// Whether the frontmatter can be read. It reports what is wrong with its form.
bool check_header(const Evidence& evidence, const File& file, Findings& out);

// Called for each file, side by side. `check_contract` only sees documents whose frontmatter could be read.
void check_document(const Evidence& evidence, const Document& document, Findings& out);
void check_contract(const Evidence& evidence, const Document& document, Findings& out);
void check_entry(const Evidence& evidence, const File& entry, Findings& out);
void check_references(const Evidence& evidence, const File& file, Findings& out);
void check_links(const Evidence& evidence, const File& file, Findings& out);
void check_directives(const Evidence& evidence, const File& file, Findings& out);

// Whether a rule looks in the file for mentions or links that should be there. To the others, one that is sound is
// as good as none.
bool must_link_pages(const Record& record, const File& file);
bool must_discuss_relations(const Document& document);

// Called once.
void check_citations(const Evidence& evidence, Findings& out);
void check_schemes(const Evidence& evidence, Findings& out);
void check_views(const Evidence& evidence, Findings& out);
void check_indexes(const Evidence& evidence, Findings& out);
void check_config(const Evidence& evidence, Findings& out);
void check_relations(const Evidence& evidence, Findings& out);

}  // namespace luria
