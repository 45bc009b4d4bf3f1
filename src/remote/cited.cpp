#include "remote/cited.h"

#include <set>

namespace luria {

std::vector<CitedCode> cited_remote_codes(const Records& records) {
    std::vector<CitedCode> cited;
    for (const auto& record : records) {
        std::set<std::string_view> seen;
        for (const File& file : record->files()) {
            if (file.facts.unlinted.line != 0) continue;
            each_citation(*record, file, [&](const Mention& mention, const Document* /*document*/) {
                if (mention.kind != CodeKind::remote || !seen.insert(mention.code).second) return;
                cited.push_back({mention.code, record->remote_url(mention.code), record.get(), &file, mention.place});
            });
        }
    }
    const auto key = [](const CitedCode& one) { return std::tie(one.code, one.url); };
    std::ranges::stable_sort(cited, {}, key);
    const auto same = [&](const CitedCode& a, const CitedCode& b) { return key(a) == key(b); };
    cited.erase(std::unique(cited.begin(), cited.end(), same), cited.end());
    return cited;
}

}  // namespace luria
