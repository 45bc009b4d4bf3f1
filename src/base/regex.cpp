#include "base/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>

#include "base/error.h"

namespace luria {
namespace {

constexpr uint32_t max_steps = 100'000;
constexpr uint32_t max_heap_kib = 16 * 1024;

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

std::string describe(int code) {
    std::array<PCRE2_UCHAR, 256> message{};
    pcre2_get_error_message(code, message.data(), message.size());
    return reinterpret_cast<const char*>(message.data());
}

PCRE2_SPTR subject_of(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

}  // namespace

struct Regex::Compiled {
    Owned<pcre2_code> code{nullptr, pcre2_code_free};
    Owned<pcre2_match_context> limits{pcre2_match_context_create(nullptr), pcre2_match_context_free};
};

Regex::Regex(std::string pattern) : pattern_(std::move(pattern)) {
    auto compiled = std::make_shared<Compiled>();
    int problem = 0;
    PCRE2_SIZE offset = 0;
    compiled->code.reset(
        pcre2_compile(subject_of(pattern_), pattern_.size(), PCRE2_NEVER_UTF, &problem, &offset, nullptr));
    if (!compiled->code) fail("not a regular expression: {} at offset {}", describe(problem), offset);
    pcre2_set_match_limit(compiled->limits.get(), max_steps);
    pcre2_set_heap_limit(compiled->limits.get(), max_heap_kib);
    compiled_ = std::move(compiled);
}

std::optional<Regex::Groups> Regex::run(std::string_view text, size_t from, unsigned options) const {
    const Owned<pcre2_match_data> data(pcre2_match_data_create_from_pattern(compiled_->code.get(), nullptr),
                                       pcre2_match_data_free);
    const int matched = pcre2_match(compiled_->code.get(), subject_of(text), text.size(), from, options, data.get(),
                                    compiled_->limits.get());
    if (matched == PCRE2_ERROR_NOMATCH) return std::nullopt;
    if (matched < 0) fail("the regular expression `{}` takes too much work: {}", pattern_, describe(matched));
    const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(data.get());
    Groups groups(pcre2_get_ovector_count(data.get()));
    for (size_t group = 0; group < static_cast<size_t>(matched); ++group) {
        const size_t begin = ends[2 * group];
        if (begin != PCRE2_UNSET) groups[group] = text.substr(begin, ends[2 * group + 1] - begin);
    }
    return groups;
}

std::optional<Regex::Groups> Regex::search(std::string_view text, size_t from) const {
    return run(text, from, 0);
}

std::optional<Regex::Groups> Regex::match_at(std::string_view text, size_t at) const {
    return run(text, at, PCRE2_ANCHORED);
}

std::optional<Regex::Groups> Regex::match_whole(std::string_view text) const {
    return run(text, 0, PCRE2_ANCHORED | PCRE2_ENDANCHORED);
}

}  // namespace luria
