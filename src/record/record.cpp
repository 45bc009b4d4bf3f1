#include "record/record.h"

#include "base/paths.h"
#include "base/pmap.h"
#include "record/plain.h"
#include "record/targets.h"

namespace luria {

Record::Record(Config config, SnapshotPtr snapshot, FactStore& store, Timings& timings)
    : config_(std::move(config)), snapshot_(std::move(snapshot)), lexicon_(config_) {
    files_ = select_files(config_, snapshot_->entries());
    timings.lap("select");
    read_files(store);
    read_link_targets(store);
    timings.lap("scan");
    read_documents();
    derive_fields();
    timings.lap("record");
}

const Citations& Record::citations() const {
    return citations_.get([&] { return account_for_citations(*this, std::nullopt); });
}

const Graph& Record::graph() const {
    return graph_.get([&] { return Graph(*this); });
}

void Record::read_files(FactStore& store) {
    store.fill(files_, *snapshot_, lexicon_, config_.root);
    if (config_.conventions.adr_folders) drop_bystanders(files_, *snapshot_);
    files_by_path_.reserve(files_.size());
    for (File& file : files_) {
        // Python Luria's own pages about the record are generated too, though nobody here writes them.
        if (file.facts.stamp != Stamp::none && file.role == Role::prose && folder_of(file.path) == config_.docs) {
            file.role = Role::target;
            file.citing = file.reading.prose = false;
        }
        files_by_path_.add(file.path, &file - files_.data());
    }
    for (const Scheme& scheme : config_.schemes) templates_.push_back(file(join_path(scheme.dir, template_name)));
}

void Record::read_link_targets(FactStore& store) {
    fragment_targets_ = fragment_targets_of(*this, files_);
    for (const std::string& target : fragment_targets_) {
        const Entry* entry = file(target) ? nullptr : snapshot_->find_file(target);
        if (entry) targets_.push_back(as_link_target(*entry));
    }
    store.fill(targets_, *snapshot_, lexicon_, config_.root);
    for (const File& target : targets_) files_by_path_.add(target.path, files_.size() + (&target - targets_.data()));
}

void Record::read_documents() {
    std::vector<const File*> sources;
    for (const File& source : files_) {
        if (source.role == Role::document) sources.push_back(&source);
    }
    auto unsorted = pmap([&](const File* source) { return Document(*source, config_.conventions); }, sources,
                         {.items_per_thread = 512});
    std::vector<std::tuple<const Scheme*, unsigned, Document*>> order;
    order.reserve(unsorted.size());
    for (Document& document : unsorted)
        order.emplace_back(document.scheme, document.number, &document);  // -1 sorts last
    std::ranges::stable_sort(order, [](const auto& a, const auto& b) {
        const auto& [scheme, number, document] = a;
        if (scheme != std::get<0>(b)) return scheme < std::get<0>(b);
        if (number != std::get<1>(b)) return number < std::get<1>(b);
        return document->is_temporary() && document->date < std::get<2>(b)->date;
    });

    documents_.reserve(order.size());
    by_code_.reserve(order.size());
    in_several_schemes_.resize(order.size());
    for (const auto& [scheme, number, moved] : order) {
        Document& document = documents_.emplace_back(std::move(*moved));
        files_[document.file - files_.data()].document = &document;
        const uint32_t first = by_code_.add(document.code, index_of(document));
        if (documents_[first].scheme != scheme) in_several_schemes_[first] = true;
        for (const std::string_view code : document.formerly) by_former_code_.emplace(code, &document);
    }
    mark_duplicates();
    for (const Document& document : documents_) in_force_.push_back(document.in_force);
}

void Record::mark_duplicates() {
    Lookup<std::vector<Document*>> temporary;
    const auto mark = [&](auto&& sharing) {
        const bool differ = std::ranges::any_of(sharing, [&](const Document* other) {
            return !config_.conventions.adr_folders || !are_one_record(*sharing.front(), *other);
        });
        if (sharing.size() < 2 || !differ) return;
        const bool in_force = std::ranges::any_of(sharing, &Document::in_force);
        for (Document* document : sharing)
            std::tie(document->duplicate, document->in_force) = std::pair(true, in_force);
    };
    std::vector<Document*> run;
    for (Document& document : documents_) {
        if (document.is_temporary()) {
            if (!config_.conventions.adr_folders) temporary[document.code].push_back(&document);
            continue;
        }
        if (!run.empty() && (run.back()->number != document.number || run.back()->scheme != document.scheme)) {
            mark(run);
            run.clear();
        }
        run.push_back(&document);
    }
    mark(run);
    for (const auto& [code, sharing] : temporary) mark(sharing);
}

const File* Record::file(std::string_view path) const {
    const uint32_t at = files_by_path_.find(path);
    if (at == Numbering::none) return nullptr;
    return at < files_.size() ? &files_[at] : &targets_[at - files_.size()];
}

const Document* Record::document(std::string_view code) const {
    const uint32_t at = by_code_.find(code);
    return at == Numbering::none || in_several_schemes_[at] ? nullptr : &documents_[at];
}

const Document* Record::cited(const File& from, std::string_view code) const {
    const Document* only = document(code);
    if (only || !from.scheme || !has_code(code)) return only;
    const std::span<const Document> own = documents(*from.scheme);
    const auto number = static_cast<unsigned>(parse_number(code.substr(code.rfind('-') + 1)).value_or(-1));
    const auto found = std::ranges::lower_bound(
        own, number, {}, [](const Document& each) { return static_cast<unsigned>(each.number); });
    return found != own.end() && found->code == code ? &*found : nullptr;
}

std::span<const Document> Record::documents(const Scheme& scheme) const {
    const auto first = std::ranges::lower_bound(documents_, &scheme, {}, &Document::scheme);
    const auto last = std::ranges::upper_bound(documents_, &scheme, {}, &Document::scheme);
    return {first, last};
}

bool Record::exists(std::string_view path) const {
    if (file(path) || snapshot_->find(path) || !snapshot_->below(path).empty()) return true;
    // What lies behind a symlink or in a submodule cannot be seen, so it gets the benefit of the doubt.
    for (path = folder_of(path); !path.empty(); path = folder_of(path)) {
        if (const Entry* entry = snapshot_->find(path)) return !entry->is_file();
    }
    return false;
}

bool Record::judges_link(const File& from, std::string_view path) const {
    return !config_.conventions.adr_folders || from.scheme || is_in_record_folder(config_, path);
}

const Remote* Record::remote_of(std::string_view code) const {
    for (const Lexicon::Foreign& remote : lexicon_.remotes) {
        if (!code.starts_with(remote.prefix)) continue;
        const std::string_view rest = code.substr(remote.prefix.size());
        if (rest.starts_with(remote.delim) || rest.starts_with("-#")) return config_.remote(remote.prefix);
    }
    return nullptr;
}

std::string Record::remote_url(std::string_view code) const {
    const Remote* remote = remote_of(code);
    return remote ? remote->url_of(code.substr(remote->prefix.size() + remote->delim.size())) : std::string();
}

}  // namespace luria
