// Builds the tree from yaml-cpp's events. Its own nodes would keep a repeated key, know no merge keys, and let
// aliases form a cycle.
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <sstream>
#include <unordered_map>

#include "base/error.h"
#include "base/spacing.h"
#include "config/tree.h"

namespace luria {
namespace {

using Kind = Node::Kind;

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view file, std::vector<ConfigWarning>& warnings) : file_(file), warnings_(warnings) {
        open_.push_back({.node = {.kind = Kind::list}});
    }

    Node take_root() {
        std::vector<Node>& documents = open_.front().node.children;
        std::erase_if(documents, [](const Node& document) { return document.kind == Kind::null; });
        if (documents.size() > 1) fail("{}:{}: a second YAML document starts here", file_, documents[1].line);
        return documents.empty() ? Node{.line = 1} : std::move(documents.front());
    }

    void OnDocumentStart(const YAML::Mark& mark) override { spend(1, mark.line + 1); }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add({.line = mark.line + 1}, anchor); }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        const bool quoted = tag == "!" || tag.ends_with(":str");
        add({.kind = quoted ? Kind::text : Kind::plain, .line = mark.line + 1, .text = value}, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchored_.find(anchor);
        if (found == anchored_.end()) fail("{}:{}: an alias stands inside its own anchor", file_, mark.line + 1);
        Node copy = copy_of(found->second, mark.line + 1);
        copy.line = mark.line + 1;
        add(std::move(copy), YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Kind::list, mark.line + 1, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Kind::table, mark.line + 1, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        Node node;  // a table's children are keys and values in turn until it closes
        YAML::anchor_t anchor = YAML::NullAnchor;
    };

    void spend(size_t values, int line) {
        spent_ += values;
        if (spent_ > max_config_values) {
            fail("{}:{}: more than {} values, with aliases expanded", file_, line, max_config_values);
        }
    }

    void check_depth(size_t depth, int line) const {
        if (depth > max_config_depth) fail("{}:{}: nested more than {} deep", file_, line, max_config_depth);
    }

    void pay_for(const Node& node, size_t depth, int line) {
        check_depth(depth, line);
        spend(1 + (node.key.size() + node.text.size()) / sizeof(Node), line);
        for (const Node& child : node.children) pay_for(child, depth + 1, line);
    }

    Node copy_of(const Node& node, int line) {
        pay_for(node, open_.size(), line);
        return node;
    }

    void open(Kind kind, int line, YAML::anchor_t anchor) {
        check_depth(open_.size(), line);
        open_.push_back({{.kind = kind, .line = line}, anchor});
    }

    void close() {
        Open closed = std::move(open_.back());
        open_.pop_back();
        if (closed.node.kind == Kind::table) closed.node.children = members_of(std::move(closed.node.children));
        add(std::move(closed.node), closed.anchor);
    }

    void add(Node node, YAML::anchor_t anchor) {
        spend(1, node.line);
        if (anchor != YAML::NullAnchor) anchored_[anchor] = copy_of(node, node.line);
        node.anchored = anchor != YAML::NullAnchor;
        open_.back().node.children.push_back(std::move(node));
    }

    // Of several merged tables the first wins, so it is laid down last.
    void merge(Node source, std::vector<Node>& merged) const {
        if (source.kind == Kind::table) {
            std::ranges::move(source.children, std::back_inserter(merged));
        } else if (source.kind == Kind::list) {
            std::ranges::reverse(source.children);
            for (Node& each : source.children) merge(std::move(each), merged);
        } else {
            fail("{}:{}: <<: only a table can be merged", file_, source.line);
        }
    }

    std::vector<Node> members_of(std::vector<Node> keys_and_values) {
        std::vector<Node> merged;
        std::vector<Node> own;
        for (size_t at = 0; at + 1 < keys_and_values.size(); at += 2) {
            Node& key = keys_and_values[at];
            Node& value = keys_and_values[at + 1];
            if (key.kind == Kind::list || key.kind == Kind::table) fail("{}:{}: a key must be text", file_, key.line);
            value.line = key.line;
            value.key = key.kind == Kind::null ? "null" : std::move(key.text);
            if (value.key == "<<" && key.kind == Kind::plain) {
                merge(std::move(value), merged);
            } else {
                own.push_back(std::move(value));
            }
        }
        return overlaid(std::move(merged), std::move(own));
    }

    std::vector<Node> overlaid(std::vector<Node> merged, std::vector<Node> own) {
        struct Slot {
            size_t at;
            bool written_here;
        };
        std::vector<Node> members;
        std::unordered_map<std::string, Slot> slots;
        const auto put = [&](Node& member, bool written_here) {
            Slot& slot = slots.try_emplace(member.key, Slot{members.size(), false}).first->second;
            if (slot.at == members.size()) members.emplace_back();
            if (std::exchange(slot.written_here, written_here)) {
                warnings_.push_back({std::string(file_), members[slot.at].line, member.key,
                                     fmt::format("`{}` is set again further down, so this is ignored", member.key)});
            }
            members[slot.at] = std::move(member);
        };
        for (Node& member : merged) put(member, false);
        for (Node& member : own) put(member, true);
        return members;
    }

    std::string_view file_;
    std::vector<ConfigWarning>& warnings_;
    std::vector<Open> open_;
    std::unordered_map<YAML::anchor_t, Node> anchored_;
    size_t spent_ = 0;
};

}  // namespace

Node parse_yaml(std::string_view text, std::string_view file, std::vector<ConfigWarning>& warnings) {
    // The library would take such a file for one line.
    if (contains(text, "\r") && !contains(text, "\n")) fail("{}:1: not valid YAML{}", file, spacing_hint(text));
    std::istringstream stream{std::string(text)};
    TreeBuilder builder(file, warnings);
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& error) {
        fail("{}:{}: not valid YAML: {}{}", file, std::max(error.mark.line + 1, 1), error.msg, spacing_hint(text));
    }
    return builder.take_root();
}

}  // namespace luria
