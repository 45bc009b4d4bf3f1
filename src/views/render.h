// The units that are rendered side by side, and what they share.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "views/views.h"

namespace luria {

// Called with each page as soon as it is rendered, so that the next can reuse the memory of a text that it drops.
using Trim = std::function<void(Page&)>;

std::vector<Page> render_index(const Record& record, const Scheme& scheme, const Trim& trim_page);
// Its pages without their text.
std::vector<Page> name_index(const Record& record, const Scheme& scheme);
std::vector<Page> render_document_page(const Record& record, const Scheme& scheme);
std::vector<Page> render_journal(const Record& record, const Journal& journal, const Trim& trim_page);
std::vector<Page> render_chain(const Record& record, const Lineage& lineage);
std::vector<Page> render_badges(const Record& record);
std::vector<Page> render_index_regions(const Record& record);

// Our stamp, one line without its end. `edit` says what to edit instead of the page.
std::string stamp(std::string_view edit);

// The scheme's README.stub, or `otherwise`. It gains our stamp where every page must have one.
std::string stub_of(const Record& record, const Scheme& scheme, std::string otherwise);

// `text` for a table's cell: on one line, and with each `|` escaped once.
void append_cell(std::string& out, std::string_view text);
std::string cell(std::string_view text);
// `text` with each relative `](target` rewritten from one folder to another.
std::string rebased(std::string_view text, std::string_view from, std::string_view to);
// What stands before a document's file name in a link from a page in `folder`.
std::string way_to(const Scheme& scheme, std::string_view folder);
// `[label](the document's file)`, for a page in `folder`.
std::string file_link(std::string_view label, const Document& document, std::string_view folder);
// The status with its successors and note, as a table shows it. Links are relative to the scheme's folder.
std::string status_text(const Record& record, const Document& document);
// `<a name="…"></a>`, or with `id`.
std::string anchor_tag(const Record& record, std::string_view name);

}  // namespace luria
