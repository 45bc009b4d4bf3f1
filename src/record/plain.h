// What is different about plain ADR folders, up to the point where they are a Record like any other.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "record/document.h"

namespace luria {

class Record;

std::vector<File> select_plain_files(const Config& config, std::span<const Entry> entries);
// Once facts are known: takes out the many files that say nothing of the record, and those that git's attributes
// mark as generated or vendored.
void drop_bystanders(std::vector<File>& files, const Snapshot& snapshot);

// The schemes whose documents lie directly in `folder`.
std::span<const Scheme> schemes_in(const Config& config, std::string_view folder);
// Whether `path` lies in a record folder.
bool is_in_record_folder(const Config& config, std::string_view path);

void read_plain_document(Document& document);
// Whether two files with one number are one record, as a translation is: `0003-queues.fr.md`.
bool are_one_record(const Document& one, const Document& other);
const Document* plain_successor(const Record& record, const Document& document);

// The files from which a site generator could make the page at `path`.
std::array<std::string, 2> sources_of_page(std::string_view path);
// The file that a site generator would serve for a link to `path`, which may lack its `.md`; or null.
const File* served_for(const Record& record, std::string_view path);

}  // namespace luria
