#include "base/error.h"
#include "base/saving.h"
#include "config/toml.h"
#include "config/tree.h"

namespace luria {
namespace {

// toml++ recurses once for each part of a dotted key, and does not count them.
constexpr long max_dots = 10'000;

Node converted(const toml::node& value, std::string_view file, size_t depth);

void add_members(Node& node, const toml::table& table, std::string_view file, size_t depth) {
    // toml++ sorts a table by key, but the order of declaration matters.
    std::vector<std::pair<const toml::key*, const toml::node*>> members;
    for (const auto& [key, value] : table) members.emplace_back(&key, &value);
    std::ranges::sort(members,
                      [](const auto& a, const auto& b) { return a.first->source().begin < b.first->source().begin; });
    node.children.reserve(members.size());
    for (const auto& [key, value] : members) {
        Node& member = node.children.emplace_back(converted(*value, file, depth + 1));
        member.key = key->str();
        member.line = static_cast<int>(key->source().begin.line);
    }
}

Node converted(const toml::node& value, std::string_view file, size_t depth) {
    Node node{.kind = Node::Kind::date, .line = static_cast<int>(value.source().begin.line)};
    if (depth > max_config_depth) fail("{}:{}: nested more than {} deep", file, node.line, max_config_depth);
    if (const auto* table = value.as_table()) {
        node.kind = Node::Kind::table;
        add_members(node, *table, file, depth);
    } else if (const auto* array = value.as_array()) {
        node.kind = Node::Kind::list;
        for (const toml::node& item : *array) node.children.push_back(converted(item, file, depth + 1));
    } else if (const auto* text = value.as_string()) {
        node.kind = Node::Kind::text;
        node.text = text->get();
    } else if (const auto* flag = value.as_boolean()) {
        node.kind = Node::Kind::boolean;
        node.text = flag->get() ? "true" : "false";
    } else if (value.is_number()) {
        node.kind = Node::Kind::number;
        node.text = fmt::format("{}", value.value_or(-1.0));
    }
    return node;
}

}  // namespace

Node parse_toml(std::string_view text, std::string_view file) {
    check_not_utf16(file, text);
    if (std::ranges::count(text, '.') > max_dots) fail("{}:1: holds more than {} dots", file, max_dots);
    try {
        return converted(toml::parse(text), file, 0);
    } catch (const toml::parse_error& error) {
        fail("{}:{}: not valid TOML: {}", file, error.source().begin.line, error.description());
    }
}

}  // namespace luria
