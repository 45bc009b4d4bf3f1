#include "report/report.h"

#include <array>

#include "base/error.h"

namespace luria {
namespace {

struct Format {
    std::string_view name;
    std::string (*write)(const Verdict&, const Style&);
};

constexpr auto formats = std::to_array<Format>({
    {"text", text_report},
    {"json", [](const Verdict& verdict, const Style&) { return json_report(verdict); }},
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

}  // namespace luria
