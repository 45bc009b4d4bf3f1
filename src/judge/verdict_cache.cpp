#include "judge/verdict_cache.h"

#include "record/cache_file.h"
#include "scan/packed.h"

namespace luria {
namespace {

constexpr CacheFamily verdicts{"verdicts", 8};

// Calls `visit` with each plain value of a verdict, or of a part of one. A list is its size, then its items.
template <class Value>
void each_value(Value& value, const auto& visit) {
    if constexpr (std::is_same_v<std::remove_const_t<Value>, Verdict>) {
        auto& [findings, unchecked, notes, old_errors, old_warnings, only_reports_stale] = value;
        each_value(findings, visit);
        each_value(unchecked, visit);
        each_value(notes, visit);
    } else if constexpr (std::is_same_v<std::remove_const_t<Value>, Finding>) {
        // This stops compiling when Finding gains a member.
        auto& [rule, severity, path, place, subject, message, remedy, fixable, identity, excerpt, excerpt_offset,
               idle_arguments, age_days, overdue] = value;
        visit(rule, severity, path, place, subject, message, remedy, fixable, identity, excerpt, excerpt_offset,
              age_days, overdue);
        each_value(idle_arguments, visit);
    } else if constexpr (std::is_same_v<std::remove_const_t<Value>, std::string>) {
        visit(value);
    } else {
        size_t size = value.size();
        visit(size);
        if constexpr (!std::is_const_v<Value>) value.resize(size);
        for (auto& item : value) each_value(item, visit);
    }
}

}  // namespace

std::optional<Verdict> recall_verdict(const Cache& cache, std::string_view key) {
    const Bytes file = cache.read(verdicts, key);
    const CacheRecord record(file.view());
    if (!record.is_sound() || record.key() != key) return std::nullopt;
    std::string_view bytes = record.value();
    Verdict verdict;
    each_value(verdict, [&](auto&... values) { (unpack(bytes, values), ...); });
    return verdict;
}

void keep_verdict(const Cache& cache, std::string_view key, const Verdict& verdict) {
    if (!cache.is_writable()) return;
    std::string bytes;
    each_value(verdict, [&](const auto&... values) { (pack(bytes, values), ...); });
    cache.write(verdicts, key, CacheRecord::make(key, bytes));
}

}  // namespace luria
