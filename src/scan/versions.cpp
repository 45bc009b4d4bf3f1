#include "scan/versions.h"

#include <array>
#include <map>

namespace luria {
namespace {

// Facts with each line number replaced by its rank.
class Meaning {
public:
    explicit Meaning(const Facts& facts) {
        add(facts);
        std::vector<uint32_t> order = lines_;
        order.push_back(0);  // "no line" keeps a rank of its own
        std::ranges::sort(order);
        for (const uint32_t line : lines_) pack(bytes_, std::ranges::lower_bound(order, line) - order.begin());
    }

    bool operator==(const Meaning& other) const { return bytes_ == other.bytes_; }

private:
    void add(const Place& place) { lines_.push_back(place.line); }

    template <class Item>
    void add(const List<Item>& list) {
        for (const Item& item : list) {
            pack(bytes_, true);
            add(item);
        }
        pack(bytes_, false);
    }

    template <class Value>
    void add(const Value& value) {
        if constexpr (Packable<Value>) {
            Value::each_member(value, [&](const auto&... member) { (add(member), ...); });
        } else {
            pack(bytes_, value);
        }
    }

    std::string bytes_;
    std::vector<uint32_t> lines_;
};

// The mentions, or the links, of two versions: those that both have equally often, and one of each of the others.
template <class Item>
struct Sorted {
    Sorted(List<Item> a, List<Item> b) {
        std::map<std::string, int> surplus;
        for (const Item& item : a) ++surplus[key_of(item)];
        for (const Item& item : b) --surplus[key_of(item)];
        const auto common = [&](List<Item> items) {
            std::string bytes;
            for (const Item& item : items) {
                if (surplus[key_of(item)] == 0) pack(bytes, item);
            }
            return bytes;
        };
        common_in_a = common(a);
        common_in_b = common(b);
        for (const auto& [key, count] : surplus) {
            if (count != 0) others += key;
        }
    }

    static std::string key_of(Item item) {
        item.place = {1, 1, 0};
        return packed(std::array{item});
    }

    std::string common_in_a;
    std::string common_in_b;
    std::string others;
};

Facts with_references(Facts facts, std::string_view mentions, std::string_view links) {
    facts.mentions = List<Mention>(mentions);
    facts.links = List<Link>(links);
    facts.anchors = {};
    facts.summarise();
    return facts;
}

}  // namespace

bool same_meaning(const Facts& a, const Facts& b) {
    return Meaning(a) == Meaning(b);
}

std::optional<Rewording> rewording_between(const Facts& a, const Facts& b) {
    if (same_meaning(a, b)) return Rewording();
    const Sorted mentions(a.mentions, b.mentions);
    const Sorted links(a.links, b.links);
    if (!same_meaning(with_references(a, mentions.common_in_a, links.common_in_a),
                      with_references(b, mentions.common_in_b, links.common_in_b))) {
        return std::nullopt;
    }
    Rewording found{.changes_anchors = a.anchors.bytes() != b.anchors.bytes()};
    if (!mentions.others.empty() || !links.others.empty())
        pack(found.references, with_references({}, mentions.others, links.others));
    return found;
}

}  // namespace luria
