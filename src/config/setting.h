#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "config/tree.h"

namespace luria {

// A place in a config's tree, which may be absent. Reading it as the wrong type throws "file:line: key: cause".
// The tree and the file's name must outlive it.
class Setting {
public:
    Setting(const Node& root, std::string_view file) : node_(&root), file_(file), line_(std::max(root.line, 1)) {}

    // Asking for a key makes it a known one, so `key` must be a literal.
    Setting operator[](std::string_view key) const;
    // Keys that are legal and mean nothing to luria-hook.
    void accept(std::initializer_list<std::string_view> keys) const;
    // The members of a table whose keys are the user's own.
    [[nodiscard]] std::vector<Setting> members(size_t limit = max_config_members) const;
    [[nodiscard]] Setting member(std::string_view name) const;
    [[nodiscard]] std::vector<Setting> items() const;
    // The same, but one value stands for a list of one.
    [[nodiscard]] std::vector<Setting> one_or_more() const;

    // Whether it has a value. YAML's null is none.
    explicit operator bool() const { return node_ && node_->kind != Node::Kind::null; }
    [[nodiscard]] bool is_written() const { return node_ != nullptr; }
    [[nodiscard]] bool is_table() const { return node_ && node_->kind == Node::Kind::table; }
    [[nodiscard]] bool is_list() const { return node_ && node_->kind == Node::Kind::list; }
    [[nodiscard]] bool is_flag() const;
    // The last part of the key.
    [[nodiscard]] const std::string& name() const { return node_->key; }
    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] int line() const { return line_; }

    [[nodiscard]] std::string text(std::string_view fallback = {}) const;
    [[nodiscard]] std::string required_text() const;
    [[nodiscard]] Strings texts() const;
    // One text or a list.
    [[nodiscard]] Strings names() const;
    [[nodiscard]] bool flag(bool fallback = false) const;
    [[nodiscard]] int count(int fallback = 0) const;
    [[nodiscard]] double share(double fallback) const;
    // The position of its word among `words`; the first is the default.
    [[nodiscard]] size_t choice(std::initializer_list<std::string_view> words) const;
    // Text whose placeholders are well formed.
    [[nodiscard]] std::string pattern(std::string_view fallback = {}) const;

    template <class... Args>
    [[noreturn]] void refuse(fmt::format_string<Args...> format, Args&&... args) const {
        refuse_with(fmt::format(format, std::forward<Args>(args)...));
    }
    // What `make` gives; an Error from it is blamed on this setting.
    template <class Make>
    [[nodiscard]] auto blaming(Make make) const {
        try {
            return make();
        } catch (const Error& error) {
            refuse_with(error.what());
        }
    }

    // For a table that must hold nothing but what has been asked for.
    void refuse_unknown_keys() const;
    // In this table and all below it.
    void warn_of_unknown_keys(std::vector<ConfigWarning>& warnings) const;

private:
    Setting(const Setting& parent, const Node* node, std::string_view name);
    [[noreturn]] void refuse_with(std::string_view cause) const;
    [[noreturn]] void expected(std::string_view what) const;
    [[nodiscard]] bool reads_as(Node::Kind kind) const;

    const Node* node_;
    std::string_view file_;
    int line_;  // of the nearest thing that is written
    std::string key_;
};

}  // namespace luria
