#include "report/report.h"

#include <array>
#include <unordered_map>

#include "base/error.h"
#include "base/hash.h"

namespace luria {
namespace {

struct Format {
    std::string_view name;
    std::string (*write)(const Verdict&, const Style&);
};

template <std::string (*Write)(const Verdict&)>
std::string unstyled(const Verdict& verdict, const Style& /*style*/) {
    return Write(verdict);
}

constexpr auto formats = std::to_array<Format>({
    {"text", text_report},
    {"json", unstyled<json_report>},
    {"github", github_report},
    {"sarif", unstyled<sarif_report>},
    {"gitlab", unstyled<gitlab_report>},
});

}  // namespace

Views format_names() {
    Views names;
    for (const Format& format : formats) names.push_back(format.name);
    return names;
}

std::string report(const Verdict& verdict, std::string_view format, const Style& style) {
    const auto found = std::ranges::find(formats, format, &Format::name);
    if (found == formats.end()) fail("there is no format `{}`", format);
    return found->write(verdict, style);
}

std::string with_remedy(const Finding& finding) {
    return concat(finding.message, finding.remedy.empty() ? "" : "\n", finding.remedy);
}

Strings unique_fingerprints(const Verdict& verdict) {
    Strings prints;
    std::unordered_map<std::string, size_t> seen;
    for (const Finding& finding : verdict.findings) {
        const std::string print = finding.fingerprint();
        const size_t earlier = seen[print]++;
        prints.push_back(earlier == 0 ? print : to_hex(digest(print + std::to_string(earlier))));
    }
    return prints;
}

}  // namespace luria
