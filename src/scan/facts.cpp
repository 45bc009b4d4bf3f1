#include "scan/facts.h"

#include <utility>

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

}  // namespace

[[gnu::flatten]] std::optional<WrittenField> Facts::field(std::string_view name) const {
    if ((field_marks & mark_of_field(name)) == 0) return std::nullopt;
    for (const WrittenField& written : fields) {
        if (written.name == name) return written;
    }
    return std::nullopt;
}

std::string_view Facts::value(std::string_view name) const {
    return field(name).value_or(WrittenField()).values.front();
}

bool Facts::has_region(std::string_view name) const {
    return std::ranges::any_of(regions, [&](const Region& region) { return region.name == name; });
}

[[gnu::flatten]] Facts unpack_facts(std::string_view bytes) {
    Facts facts;
    unpack(bytes, facts);
    return facts;
}

bool same_meaning(const Facts& a, const Facts& b) {
    return Meaning(a) == Meaning(b);
}

}  // namespace luria
