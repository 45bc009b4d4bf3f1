#include "scan/lines.h"

#include "base/text.h"

namespace luria {

Lines::Lines(std::string_view text) : text_(text) {}

// The last start lies past the text once all lines are known.
bool Lines::add_line() {
    if (starts_.empty()) {
        starts_.reserve(text_.size() / 32 + 2);
        starts_.push_back(static_cast<uint32_t>(text_.size() - without_bom(text_).size()));
    }
    if (starts_.back() > text_.size()) return false;
    starts_.push_back(static_cast<uint32_t>(line_end(text_, starts_.back()) + 1));
    return true;
}

Place Lines::place(Span span) {
    while ((starts_.empty() || starts_.back() <= span.begin) && add_line()) {
    }
    // Most places are asked for in order, and so lie on the last line that is known.
    const bool is_last = starts_.end()[-2] <= span.begin && span.begin < starts_.back();
    const auto after = is_last ? starts_.end() - 1 : std::upper_bound(starts_.begin() + 1, starts_.end(), span.begin);
    return {static_cast<uint32_t>(after - starts_.begin()), static_cast<uint32_t>(span.begin - after[-1] + 1),
            static_cast<uint32_t>(span.end - span.begin)};
}

size_t Lines::offset(const Place& place) {
    while (starts_.size() < place.line && add_line()) {
    }
    if (place.line == 0 || place.line > starts_.size()) return text_.size();
    return std::min<size_t>(starts_[place.line - 1] + std::max(place.column, 1U) - 1, text_.size());
}

std::string_view Lines::line(uint32_t number) {
    const size_t end = offset({number + 1, 1});
    std::string_view text = slice(text_, number == 0 ? end : offset({number, 1}), end);
    for (const char last : {'\n', '\r'}) text.remove_suffix(text.ends_with(last) ? 1 : 0);
    return text;
}

}  // namespace luria
