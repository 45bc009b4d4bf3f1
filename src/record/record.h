#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/lazy.h"
#include "base/lookup.h"
#include "base/numbering.h"
#include "base/timings.h"
#include "record/citations.h"
#include "record/document.h"
#include "record/fact_store.h"
#include "record/graph.h"

namespace luria {

// One record in one snapshot: its files with their facts, its documents, and what every code stands for. It never
// changes once it is built, and any thread may read it. It must not outlive the FactStore.
class Record {
public:
    Record(Config config, SnapshotPtr snapshot, FactStore& store, Timings& timings);
    Record(const Record&) = delete;
    Record& operator=(const Record&) = delete;
    ~Record() = default;

    [[nodiscard]] const Config& config() const { return config_; }
    [[nodiscard]] const Snapshot& snapshot() const { return *snapshot_; }
    [[nodiscard]] const Lexicon& lexicon() const { return lexicon_; }

    // In path order, without those that are only the targets of links.
    [[nodiscard]] std::span<const File> files() const { return files_; }
    [[nodiscard]] const File* file(std::string_view path) const;
    // A file or a folder of the snapshot.
    [[nodiscard]] bool exists(std::string_view path) const;
    // Beside plain folders, only links in them and into them are our business.
    [[nodiscard]] bool judges_link(const File& from, std::string_view path) const;
    // The `fragment_targets_of` all its files.
    [[nodiscard]] const Strings& fragment_targets() const { return fragment_targets_; }

    // By scheme; then numbered ones ascending, then temporary ones by date and name.
    [[nodiscard]] std::span<const Document> documents() const { return documents_; }
    [[nodiscard]] std::span<const Document> documents(const Scheme& scheme) const;
    // The scheme's `_template.md`, or null.
    [[nodiscard]] const File* template_of(const Scheme& scheme) const {
        return templates_[&scheme - config_.schemes.data()];
    }
    [[nodiscard]] size_t index_of(const Document& document) const { return &document - documents_.data(); }
    [[nodiscard]] bool is_in_force(const Document& document) const { return in_force_[index_of(document)]; }
    // By canonical code. Of several in one scheme that share it, the first; null if several plain folders have it.
    [[nodiscard]] const Document* document(std::string_view code) const;
    // The document that a code means where it stands in `from`.
    [[nodiscard]] const Document* cited(const File& from, std::string_view code) const;
    [[nodiscard]] bool has_code(std::string_view code) const { return by_code_.find(code) != Numbering::none; }
    [[nodiscard]] const Document* formerly(std::string_view code) const { return look_up(by_former_code_, code); }
    [[nodiscard]] const Document* aliased(std::string_view alias) const { return look_up(by_alias_, alias); }
    // The remote that a remote code belongs to.
    [[nodiscard]] const Remote* remote_of(std::string_view code) const;
    // Empty if it has none.
    [[nodiscard]] std::string remote_url(std::string_view code) const;

    // One value of a reference field.
    struct Reference {
        std::string code;  // as typed, or the document's for an alias; empty if the value holds none
        std::string_view prefix;
        bool is_remote = false;
        const Document* document = nullptr;
    };
    [[nodiscard]] Reference reference(std::string_view value) const;
    // The codes of what replaced the document, from its successor field or else its status note.
    [[nodiscard]] Strings successors(const Document& document) const;

    // These two are worked out when they are first asked for, which should be outside a `pmap`, since they run one.
    // Citations stand as if no directive ever expired, which is how views must see them.
    [[nodiscard]] const Citations& citations() const;
    [[nodiscard]] const Graph& graph() const;

private:
    void read_files(FactStore& store);
    void read_link_targets(FactStore& store);
    void read_documents();
    void mark_duplicates();
    void derive_fields();

    Config config_;
    SnapshotPtr snapshot_;
    Lexicon lexicon_;
    std::vector<File> files_;
    Strings fragment_targets_;
    std::vector<File> targets_;
    Numbering files_by_path_;  // the targets follow the files
    std::vector<const File*> templates_;
    std::vector<Document> documents_;
    Numbering by_code_;
    // For each document. Every citation asks both, and a Document is too large to stay in the processor's cache.
    std::vector<bool> in_several_schemes_;
    std::vector<bool> in_force_;
    Lookup<const Document*> by_former_code_;
    Lookup<const Document*> by_alias_;
    Lazy<Citations> citations_;
    Lazy<Graph> graph_;
};

using Records = std::vector<std::unique_ptr<const Record>>;

}  // namespace luria
