// Which files a record reads, and as what. It is decided from paths alone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "config/config.h"
#include "git/snapshot.h"
#include "scan/facts.h"
#include "scan/scan.h"

namespace luria {

inline constexpr std::string_view stub_name = "README.stub";
inline constexpr std::string_view template_name = "_template.md";
inline constexpr std::string_view index_name = "README.md";
inline constexpr std::string_view pending_report_name = "pending-decisions.md";
inline constexpr std::string_view reference_report_name = "reference-status.md";
inline constexpr std::string_view lineage_report_name = "unbound-lineage.md";

enum class Role : uint8_t {
    none,
    source,    // searched for citations only
    workflow,  // a GitHub workflow that no glob names
    prose,
    document,
    entry,  // of a journal
    fragment,
    page,    // where a generated page belongs
    target,  // read only because a link points at one of its anchors
};

struct Document;

struct File {
    const Entry* entry = nullptr;
    std::string_view path;
    Role role = Role::none;
    Reading reading;
    bool citing = false;
    // The folder from which its relative links are followed.
    std::string_view link_base;
    const Scheme* scheme = nullptr;    // whose folder it lies in
    const Journal* journal = nullptr;  // likewise
    const Document* document = nullptr;
    Facts facts;

    [[nodiscard]] bool is_prose() const { return reading.prose; }
};

// In path order, without facts. `entries` is sorted, and need not be all of a snapshot.
std::vector<File> select_files(const Config& config, std::span<const Entry> entries);

// A Markdown file that was not selected, as it is read when a link points at one of its anchors.
inline File as_link_target(const Entry& entry) {
    return {&entry, entry.path, Role::target, {Syntax::markdown}};
}

// Those of `entries` that the record reads, or would read if a link led to one of their anchors.
std::vector<File> files_among(const Config& config, const std::vector<Entry>& entries);
// Whether the file counts by more than its facts.
bool is_setting(const std::vector<Config>& configs, std::string_view path);

bool is_workflow_file(const Config& config, std::string_view path);

// The folders in which every Markdown file must be a generated page.
Strings view_folders(const Config& config);

// What a document's file name says.
struct DocumentName {
    std::string code;
    int number = -1;  // -1 for a temporary document
};
std::optional<DocumentName> parse_document_name(std::string_view name, const Scheme& scheme);

// A file at that path as a generated page.
Reading page_reading(std::string_view path);

}  // namespace luria
