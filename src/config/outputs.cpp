// Every generated folder and page has one owner, and lies clear of the sources. Names are compared as macOS would.
#include <map>

#include "base/paths.h"
#include "base/unicode.h"
#include "catalogue/catalogue.h"
#include "config/lowering.h"

namespace luria {
namespace {

class Outputs {
public:
    explicit Outputs(const Config& config) : config_(config) {
        for (const Scheme& scheme : config.schemes) sources_[folded(scheme.dir)] = "the scheme " + scheme.prefix;
        for (const Journal& journal : config.journals) sources_[folded(journal.dir)] = "the journal " + journal.name;
        for (const Fragments& fragments : config.fragments) {
            sources_[folded(fragments.dir)] = "the fragments";
            owners_[folded(fragments.target)] = "fragments";
        }
        owners_[folded(config.file)] = "the config";
    }

    void claim_page(const Setting& setting, const std::string& path) {
        const std::string name = folded(path);
        if (path == config_.root) setting.refuse("the output may not be the record's root");
        if (name == folded(config_.docs)) setting.refuse("the output `{}` is paths.docs", path);
        for (const Journal& journal : config_.journals) {
            if (is_below(name, folded(journal.dir))) {
                setting.refuse("the output `{}` lies among the entries of the journal {}", path, journal.name);
            }
        }
        const auto [owner, fresh] = owners_.try_emplace(name, setting.key());
        if (!fresh) setting.refuse("the output `{}` collides with that of {}", path, owner->second);
    }

    void claim_folder(const Setting& setting, const std::string& path) {
        if (const auto source = sources_.find(folded(path)); source != sources_.end()) {
            setting.refuse("the output `{}` holds the sources of {}", path, source->second);
        }
        claim_page(setting, path);
    }

    void claim_views(const Setting& setting, const Scheme& scheme) {
        if (scheme.render == Render::document) {
            if (!scheme.output.empty()) claim_folder(setting, scheme.output);
            return;
        }
        if (scheme.output == scheme.dir) {
            claim_page(setting, scheme.output);
        } else {
            claim_folder(setting, scheme.output);
        }
        claim_page(setting, join_path(scheme.output, "README.md"));
        for (const Field* field : scheme.paged_fields()) claim_folder(setting, join_path(scheme.output, field->name));
    }

private:
    const Config& config_;
    std::map<std::string, std::string> sources_;
    std::map<std::string, std::string> owners_;
};

// Patterns may share a page with each other.
void claim_own_pages(const Lowering& lowering, Outputs& outputs) {
    for (const std::string_view family : {"chains", "views", "patterns"}) {
        Strings shared;
        for (const Setting& setting : lowering.top.member(family).members()) {
            if (!setting.is_table() || !setting.member("output")) continue;
            const std::string page = lowering.path(setting.member("output"));
            if (!has(shared, page)) outputs.claim_folder(setting.member("output"), page);
            if (family == "patterns") shared.push_back(page);
        }
    }
}

}  // namespace

void check_outputs(const Lowering& lowering) {
    const Config& config = lowering.config;
    Outputs outputs(config);
    const Setting reports = lowering.top.member("paths").member("reports");
    outputs.claim_folder(reports, config.reports);
    for (const std::string_view page : {"pending-decisions.md", "reference-status.md"}) {
        outputs.claim_page(reports, join_path(config.reports, page));
    }
    for (const Journal& journal : config.journals) {
        const Setting output = lowering.top.member("journals").member(journal.name).member("output");
        outputs.claim_folder(output, journal.output);
        outputs.claim_page(output, join_path(journal.output, "README.md"));
    }
    for (const Scheme& scheme : config.schemes) {
        outputs.claim_views(lowering.top.member("schemes").member(scheme.prefix).member("output"), scheme);
    }
    if (lowering.kind == in_yaml) claim_own_pages(lowering, outputs);
}

}  // namespace luria
