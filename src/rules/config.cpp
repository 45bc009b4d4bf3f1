// What deserves a word about the config itself.
#include "base/paths.h"
#include "base/unicode.h"
#include "rules/checks.h"

namespace luria {
namespace {

// An empty scheme passes every rule, so a slip in its folder's name must not go unnoticed.
void check_folder(const Evidence& evidence, const Scheme& scheme, Findings& out) {
    if (!evidence.record.snapshot().below(scheme.dir).empty()) return;
    const auto warn = [&](const std::string& message) {
        out.add("unknown-keys", {evidence.config_path(), {}, concat("schemes.", scheme.prefix, ".dir")}, "{}", message)
            .remedy = "correct the scheme's `dir`";
    };
    for (std::string_view path = scheme.dir; !path.empty(); path = folder_of(path)) {
        if (const Entry* entry = evidence.record.snapshot().find(path); entry && !entry->is_file())
            return warn(concat("`", path, "` is a symlink or a submodule, so no document in it is read"));
    }
    const std::string wanted = letters_and_digits(scheme.dir);
    for (const Entry& entry : evidence.record.snapshot().entries()) {
        if (!parse_document_name(file_name(entry.path), scheme)) continue;
        if (letters_and_digits(folder_of(entry.path)) != wanted) continue;
        return warn(fmt::format("there is no folder `{}`; did you mean `{}`?", scheme.dir, folder_of(entry.path)));
    }
}

}  // namespace

void check_config(const Evidence& evidence, Findings& out) {
    const Config& config = evidence.config();
    for (const ConfigWarning& warning : config.warnings) {
        out.add("unknown-keys", {warning.path, {static_cast<uint32_t>(warning.line)}, warning.key}, "{}",
                warning.message);
    }
    for (const Scheme& scheme : config.schemes) {
        check_folder(evidence, scheme, out);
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
