#include "remote/wording.h"

#include <nlohmann/json.hpp>

#include "base/unicode.h"

namespace luria {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson url_of(const CitedCode& one) {
    return one.url.empty() ? OrderedJson() : OrderedJson(one.url);
}

// One item a line. Bytes that are not UTF-8 become U+FFFD.
std::string json_list(std::string_view name, const std::vector<OrderedJson>& items) {
    std::string text = concat("{\"", name, "\":[");
    for (const OrderedJson& item : items) {
        append(text, &item == items.data() ? "\n" : ",\n",
               item.dump(-1, ' ', false, OrderedJson::error_handler_t::replace));
    }
    return text + "]}\n";
}

}  // namespace

std::string citations_as_text(std::span<const CitedCode> cited) {
    std::string text;
    for (const CitedCode& one : cited) {
        append(text, printable(one.code), "  ", one.url.empty() ? "(no URL)" : printable(one.url), "\n");
    }
    return text;
}

std::string citations_as_json(std::span<const CitedCode> cited) {
    std::vector<OrderedJson> items;
    for (const CitedCode& one : cited) {
        items.push_back({{"code", one.code}, {"url", url_of(one)}, {"path", one.file->path}, {"line", one.place.line}});
    }
    return json_list("citations", items);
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
    std::vector<OrderedJson> items;
    for (size_t at = 0; at < cited.size(); ++at) {
        items.push_back({{"code", cited[at].code},
                         {"url", url_of(cited[at])},
                         {"status", name_of(found[at].health)},
                         {"detail", found[at].detail}});
    }
    return json_list("probes", items);
}

}  // namespace luria
