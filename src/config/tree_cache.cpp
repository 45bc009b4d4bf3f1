// A kept tree is a digest of the rest, then each node before its children: a Head, the key and the text.
#include "config/tree_cache.h"

#include <cstring>

#include "base/hash.h"

namespace luria {
namespace {

// A smaller one is parsed about as quickly as a file is opened.
constexpr size_t smallest_kept = 2048;

struct Head {
    uint32_t kind;
    uint32_t anchored;
    int32_t line;
    uint32_t key_size;
    uint32_t text_size;
    uint32_t children;
};

void write(const Node& node, std::string& out) {
    const auto narrow = [](auto value) { return static_cast<uint32_t>(value); };
    const Head head{narrow(node.kind),       narrow(node.anchored),    node.line,
                    narrow(node.key.size()), narrow(node.text.size()), narrow(node.children.size())};
    append(out, std::string_view(reinterpret_cast<const char*>(&head), sizeof head), node.key, node.text);
    for (const Node& child : node.children) write(child, out);
}

bool read(std::string_view& in, Node& node, size_t depth) {
    Head head{};
    if (in.size() < sizeof head || depth > max_config_depth) return false;
    std::memcpy(&head, in.data(), sizeof head);
    in.remove_prefix(sizeof head);
    if (in.size() < size_t{head.key_size} + head.text_size + head.children * sizeof head) return false;
    node.kind = static_cast<Node::Kind>(head.kind);
    node.anchored = head.anchored != 0;
    node.line = head.line;
    node.key = in.substr(0, head.key_size);
    node.text = in.substr(head.key_size, head.text_size);
    in.remove_prefix(size_t{head.key_size} + head.text_size);
    node.children.resize(head.children);
    return std::ranges::all_of(node.children, [&](Node& child) { return read(in, child, depth + 1); });
}

}  // namespace

Node parse_yaml_once(std::string_view text, std::string_view file, std::vector<ConfigWarning>& warnings,
                     const TreeCache& cache) {
    if (!cache.read || text.size() < smallest_kept) return parse_yaml(text, file, warnings);
    const std::string key = digest(text);
    const Bytes kept = cache.read(file, key);
    std::string_view rest = kept.view().substr(std::min(key.size(), kept.view().size()));
    if (Node tree; kept.view().starts_with(digest(rest)) && read(rest, tree, 0)) return tree;

    const size_t known = warnings.size();
    Node tree = parse_yaml(text, file, warnings);
    // The parser's warnings are not kept, so it must see such a file every time.
    if (warnings.size() == known) {
        std::string bytes;
        write(tree, bytes);
        cache.write(file, key, digest(bytes) + bytes);
    }
    return tree;
}

}  // namespace luria
