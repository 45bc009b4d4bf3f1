#include "remote/wording.h"

#include "base/json.h"
#include "base/unicode.h"

namespace luria {

std::string citations_as_text(std::span<const CitedCode> cited) {
    std::string text;
    for (const CitedCode& one : cited) {
        append(text, printable(one.code), "  ", one.url.empty() ? "(no URL)" : printable(one.url), "\n");
    }
    return text;
}

std::string citations_as_json(std::span<const CitedCode> cited) {
    const auto item = [](const CitedCode& one) {
        return OrderedJson{
            {"code", one.code}, {"url", or_null(one.url)}, {"path", one.file->path}, {"line", one.place.line}};
    };
    return concat(R"({"citations":)", json_array(cited, item), "}\n");
}

std::string probes_as_text(std::span<const CitedCode> cited, std::span<const Diagnosis> found, bool quiet) {
    std::string text;
    for (size_t at = 0; at < cited.size(); ++at) {
        if (found[at].health == Health::ok) continue;
        const CitedCode& one = cited[at];
        const std::string line =
            fmt::format("{}: {} at {}:{}: {}{}{}", name_of(found[at].health), one.code, one.file->path, one.place.line,
                        one.url, one.url.empty() ? "" : ": ", found[at].detail);
        append(text, printable(line), "\n");
    }
    if (quiet) return text;
    const auto count = [&](Health health) { return std::ranges::count(found, health, &Diagnosis::health); };
    return text + fmt::format("{} ok, {} broken, {} unknown\n", count(Health::ok), count(Health::broken),
                              count(Health::unknown));
}

std::string probes_as_json(std::span<const CitedCode> cited, std::span<const Diagnosis> found) {
    const auto item = [&](const CitedCode& one) {
        const Diagnosis& diagnosis = found[&one - cited.data()];
        return OrderedJson{{"code", one.code},
                           {"url", or_null(one.url)},
                           {"status", name_of(diagnosis.health)},
                           {"detail", diagnosis.detail}};
    };
    return concat(R"({"probes":)", json_array(cited, item), "}\n");
}

}  // namespace luria
