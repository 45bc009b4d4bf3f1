#include "scan/page.h"

#include <set>

#include "base/hash.h"
#include "base/text.h"

namespace luria {
namespace {

bool is_stamp_comment(std::string_view line) {
    return line.starts_with("<!-- GENERATED ") && line.ends_with("-->");
}

// The rows of the tables, after the first one's head.
std::string table_rows(std::string_view text) {
    std::string rows;
    for (size_t count = 0; !text.empty();) {
        const std::string_view line = take_line(text);
        if (line.starts_with('|') && ++count > 2) append(rows, replace_all(line, "\\|", "|"), "\n");
    }
    return rows;
}

// Which files are listed under which `### CODE`.
std::string listed_files(std::string_view text) {
    std::set<std::string> pairs;
    std::string_view code;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (line.starts_with("##")) {
            const std::string_view rest =
                line.starts_with("### ") ? line.substr(line.starts_with("### [") ? 5 : 4) : "";
            code = rest.substr(0, rest.find_first_of("] \t"));
        } else if (const size_t end = line.find("`]"); !code.empty() && line.starts_with("- [`") && end != npos) {
            std::string_view file = slice(line, 4, end);
            const size_t digits = skip_back(file, file.size(), is_digit);
            if (digits < file.size() && peek(file, digits - 1) == ':') file = file.substr(0, digits - 1);
            pairs.insert(concat(code, " ", file));
        }
    }
    return join(pairs, "\n");
}

// Everything but stamps and the line that introduces the legend.
std::string without_wording(std::string_view text) {
    std::string kept;
    size_t done = 0;
    for (size_t at = search(text, "<!-- GENERATED "); at != npos; at = search(text, "<!-- GENERATED ", at)) {
        const size_t end = line_end(text, at);
        if (line_begin(text, at) == at && is_stamp_comment(slice(text, at, end))) {
            kept += slice(text, done, at);
            done = end;
        }
        at = end;
    }
    kept += text.substr(done);
    if (const size_t gap = search(kept, concat("\n\n", legend_table_head)); gap != npos) {
        const size_t begin = line_begin(kept, gap);
        kept.erase(begin, gap + 2 - begin);
    }
    return kept;
}

}  // namespace

Stamp stamp_of(std::string_view text) {
    constexpr std::string_view ours = "`luria-hook index`";
    Stamp stamp = Stamp::none;
    for (size_t at = search(text, "`luria"); at != npos; at = search(text, "`luria", line_end(text, at))) {
        const std::string_view line = trim(without_bom(slice(text, line_begin(text, at), line_end(text, at))));
        if (is_stamp_comment(line) && contains(line, ours)) return Stamp::ours;
        if ((contains(line, "`luria index`") || contains(line, ours)) && contains(lower(line), "generated")) {
            stamp = Stamp::theirs;
        }
    }
    return stamp;
}

bool looks_generated(std::string_view text) {
    if (trim(text).empty() || contains(text, index_table_head)) return true;
    // A document page: each document starts with an anchor such as `dp-1` and ends with a line such as `*v1*`.
    return (contains(text, "\n<a name=\"") || contains(text, "\n<a id=\"") || text.starts_with("<a ")) &&
           contains(text, "\"></a>\n\n") && contains(text, "\n\n*v");
}

std::string facts_digest(std::string_view text, Syntax syntax) {
    if (syntax == Syntax::pending_report) return digest(table_rows(text));
    if (syntax == Syntax::reference_report) return digest(listed_files(text));
    return digest(without_wording(text));
}

}  // namespace luria
