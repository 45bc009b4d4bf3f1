#include "config/setting.h"

#include <cstdlib>

#include "base/placeholders.h"
#include "base/unicode.h"

namespace luria {
namespace {

using Kind = Node::Kind;

// YAML 1.1, which Python Luria reads, has three spellings of each.
std::optional<bool> truth_of(std::string_view word) {
    const std::string lowered = lower(word);
    if (lowered == "true" || lowered == "yes" || lowered == "on") return true;
    if (lowered == "false" || lowered == "no" || lowered == "off") return false;
    return std::nullopt;
}

std::string described(const Node& node) {
    constexpr size_t longest = 60;
    if (node.kind == Kind::table) return "a table";
    if (node.kind == Kind::list) return "a list";
    if (node.kind == Kind::date) return "a date";
    return concat(node.kind == Kind::text ? "the text `" : "`", cut_to(node.text, longest), "`");
}

bool holds_anchor(const Node& node) {
    return node.anchored || std::ranges::any_of(node.children, holds_anchor);
}

Strings texts_of(const std::vector<Setting>& settings) {
    Strings texts;
    for (const Setting& setting : settings) texts.push_back(setting.required_text());
    return texts;
}

}  // namespace

Setting::Setting(const Setting& parent, const Node* node, std::string_view name)
    : node_(node),
      file_(parent.file_),
      line_(node ? node->line : parent.line_),
      key_(concat(parent.key_, parent.key_.empty() || name.empty() ? "" : ".", name)) {}

Setting Setting::member(std::string_view name) const {
    if (!*this) return {*this, nullptr, name};
    if (!is_table()) expected("a table");
    const auto found = std::ranges::find(node_->children, name, &Node::key);
    return {*this, found == node_->children.end() ? nullptr : &*found, name};
}

Setting Setting::operator[](std::string_view key) const {
    accept({key});
    return member(key);
}

void Setting::accept(std::initializer_list<std::string_view> keys) const {
    if (is_table()) node_->asked.insert(node_->asked.end(), keys.begin(), keys.end());
}

std::vector<Setting> Setting::members(size_t limit) const {
    std::vector<Setting> found;
    if (!*this) return found;
    if (!is_table()) expected("a table");
    if (node_->children.size() > limit) refuse("has more than {} entries", limit);
    for (const Node& child : node_->children) found.push_back({*this, &child, child.key});
    return found;
}

std::vector<Setting> Setting::items() const {
    std::vector<Setting> found;
    if (!*this) return found;
    if (!is_list()) expected("a list");
    for (const Node& child : node_->children) found.push_back({*this, &child, {}});
    return found;
}

std::vector<Setting> Setting::one_or_more() const {
    return *this && !is_list() ? std::vector{*this} : items();
}

bool Setting::reads_as(Kind kind) const {
    return node_->kind == kind || node_->kind == Kind::plain;
}

bool Setting::is_flag() const {
    return *this && reads_as(Kind::boolean) && truth_of(node_->text).has_value();
}

std::string Setting::text(std::string_view fallback) const {
    if (!*this) return std::string(fallback);
    if (!reads_as(Kind::text)) expected("text");
    return node_->text;
}

std::string Setting::required_text() const {
    std::string value = text();
    if (value.empty()) refuse_with("needs a value");
    return value;
}

Strings Setting::texts() const {
    return texts_of(items());
}

Strings Setting::names() const {
    return texts_of(one_or_more());
}

bool Setting::flag(bool fallback) const {
    if (*this && !is_flag()) expected("true or false");
    return *this ? truth_of(node_->text) == true : fallback;
}

int Setting::count(int fallback) const {
    if (!*this) return fallback;
    const auto number = reads_as(Kind::number) ? parse_number(node_->text) : std::nullopt;
    if (!number) expected("a whole number, 0 or more");
    return *number;
}

double Setting::share(double fallback) const {
    if (!*this) return fallback;
    char* end = nullptr;
    const double value = std::strtod(node_->text.c_str(), &end);
    const bool fits = reads_as(Kind::number) && *end == '\0' && value > 0 && value <= 1;
    if (!fits) expected("a number above 0 and at most 1");
    return value;
}

size_t Setting::choice(std::initializer_list<std::string_view> words) const {
    const std::string word = lower(text(*words.begin()));
    const auto* found = std::ranges::find(words, word);
    if (found == words.end()) expected(concat("one of `", join(words, "`, `"), "`"));
    return found - words.begin();
}

std::string Setting::pattern(std::string_view fallback) const {
    std::string value = text(fallback);
    if (!placeholders_of(value)) refuse("`{}` has an unmatched brace, or an index that is no number", value);
    return value;
}

void Setting::refuse_with(std::string_view cause) const {
    fail("{}:{}: {}{}{}", file_, line_, key_, key_.empty() ? "" : ": ", cause);
}

void Setting::expected(std::string_view what) const {
    refuse("expected {}, found {}", what, described(*node_));
}

void Setting::refuse_unknown_keys() const {
    for (const Setting& each : members()) {
        if (!has(node_->asked, each.name())) each.refuse("unknown key{}", suggestion(each.name(), node_->asked));
    }
}

void Setting::warn_of_unknown_keys(std::vector<ConfigWarning>& warnings) const {
    if (!is_table()) return;
    for (const Node& child : node_->children) {
        const bool known = node_->asked.empty() || has(node_->asked, child.key);
        if (known && child.kind != Kind::table) continue;
        const Setting each(*this, &child, child.key);
        if (known) {
            each.warn_of_unknown_keys(warnings);
        } else if (!holds_anchor(child)) {
            warnings.push_back({std::string(file_), child.line, each.key_,
                                fmt::format("unknown key `{}`{}", each.key_, suggestion(child.key, node_->asked))});
        }
    }
}

}  // namespace luria
