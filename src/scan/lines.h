#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "catalogue/finding.h"

namespace luria {

// Bytes [begin, end) of a text.
struct Span {
    size_t begin = 0;
    size_t end = 0;

    [[nodiscard]] bool holds(size_t at) const { return at >= begin && at < end; }
    [[nodiscard]] std::string_view of(std::string_view text) const { return text.substr(begin, end - begin); }
};

// The one of `spans`, which are sorted and apart, that holds `at`; or null.
template <class Item>
const Item* span_at(const std::vector<Item>& spans, size_t at) {
    const auto after = std::ranges::upper_bound(spans, at, {}, [](const Span& span) { return span.begin; });
    return after != spans.begin() && after[-1].holds(at) ? &after[-1] : nullptr;
}

// Turns offsets into places and back. It reads no further into the text than it is asked about.
class Lines {
public:
    explicit Lines(std::string_view text);

    Place place(Span span);
    uint32_t line_of(size_t at) { return place({at, at}).line; }
    // The text's size if there is no such line.
    size_t offset(const Place& place);
    // Without its line end.
    std::string_view line(uint32_t number);

private:
    bool add_line();

    std::string_view text_;
    std::vector<uint32_t> starts_;
};

}  // namespace luria
