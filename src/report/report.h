// A verdict as bytes for standard output or a file.
#pragma once

#include <string>
#include <string_view>

#include "base/text.h"
#include "catalogue/finding.h"

namespace luria {

struct Style {
    bool colour = false;
    bool quiet = false;  // errors only, and no summary
    bool summary = true;
};

Views format_names();
// `format` is one of those.
std::string report(const Verdict& verdict, std::string_view format, const Style& style);

std::string text_report(const Verdict& verdict, const Style& style);
std::string json_report(const Verdict& verdict);

}  // namespace luria
