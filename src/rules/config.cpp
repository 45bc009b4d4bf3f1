// What deserves a word about the config itself.
#include "rules/checks.h"

namespace luria {

void check_config(const Evidence& evidence, Findings& out) {
    const Config& config = evidence.config();
    for (const ConfigWarning& warning : config.warnings) {
        out.add("unknown-keys", {warning.path, {static_cast<uint32_t>(warning.line)}, warning.key}, "{}",
                warning.message);
    }
    for (const Scheme& scheme : config.schemes) {
        if (!scheme.title.empty() || !scheme.blurb.empty()) continue;
        out.add("undescribed-schemes", {evidence.config_path(), {}, scheme.prefix},
                "{} has neither a `title` nor a `blurb`", scheme.prefix);
    }
    const File* readme = evidence.record.file(config.path(index_name));
    if (readme && readme->reading.keeps_body && !contains(readme->facts.body, config.site_url)) {
        out.add("unlinked-site", {readme->path, {}, config.site_url}, "the README does not mention the site, {}",
                config.site_url);
    }
}

}  // namespace luria
