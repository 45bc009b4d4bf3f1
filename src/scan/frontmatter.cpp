// libyaml's events, reduced to what a record needs: the top-level keys, and one level of each value. Nothing is built
// below that, so neither depth nor aliases can make the result grow faster than the text.
#include "scan/frontmatter.h"

#include <yaml.h>

#include <map>
#include <new>
#include <set>

#include "base/spacing.h"

namespace luria {
namespace {

// libyaml takes only valid UTF-8 and counts in characters. Giving it each high byte as one private-use character
// (U+E080 to U+E0FF) keeps text in any encoding, and makes its positions byte offsets.
constexpr char private_lead = '\xEE';

std::string widened(std::string_view bytes) {
    std::string wide;
    wide.reserve(bytes.size() * 2);
    for (size_t at = skip(bytes, 0, is_ascii); at < bytes.size(); at = skip(bytes, 0, is_ascii)) {
        const auto byte = static_cast<unsigned char>(bytes[at]);
        wide += bytes.substr(0, at);
        wide += {private_lead, static_cast<char>(0x80U | (byte >> 6U)), static_cast<char>(byte & 0xBFU)};
        bytes.remove_prefix(at + 1);
    }
    wide += bytes;
    return wide;
}

std::string narrowed(std::string_view wide) {
    std::string bytes;
    for (size_t at = wide.find(private_lead); at != npos && at + 2 < wide.size(); at = wide.find(private_lead)) {
        const bool stands_for_byte = wide[at + 1] == '\x82' || wide[at + 1] == '\x83';
        bytes += wide.substr(0, stands_for_byte ? at : at + 3);
        if (stands_for_byte) bytes += static_cast<char>(wide[at + 2] | (wide[at + 1] == '\x83' ? 0x40 : 0));
        wide.remove_prefix(at + 3);
    }
    return bytes.append(wide);
}

struct Unreadable {
    std::string cause;
    size_t at;
};

class Reader {
public:
    Reader(std::string_view yaml, size_t offset) : offset_(offset) {
        if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
        if (!std::ranges::all_of(yaml, is_ascii)) yaml = wide_ = widened(yaml);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(yaml.data()), yaml.size());
    }
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    ~Reader() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    std::vector<YamlField> fields() {
        std::vector<YamlField> found;
        advance();
        if (advance() == YAML_STREAM_END_EVENT) return found;
        if (advance() != YAML_MAPPING_START_EVENT) throw Unreadable{"it is not a list of `key: value` lines", start()};
        found.reserve(8);
        each_pair(1, [&](std::string name, Span key, YamlValue value) {
            found.push_back({std::move(value), std::move(name), key});
        });
        advance();
        if (advance() != YAML_STREAM_END_EVENT) throw Unreadable{"it holds a second YAML document", start()};
        return found;
    }

private:
    yaml_event_type_t advance() {
        yaml_event_delete(&event_);
        if (yaml_parser_parse(&parser_, &event_) == 0) {
            if (parser_.error == YAML_MEMORY_ERROR) throw std::bad_alloc();
            const bool unread = parser_.error == YAML_READER_ERROR;
            throw Unreadable{parser_.problem, offset_ + (unread ? parser_.problem_offset : parser_.problem_mark.index)};
        }
        return event_.type;
    }

    [[nodiscard]] size_t start() const { return offset_ + event_.start_mark.index; }
    [[nodiscard]] size_t end() const { return offset_ + event_.end_mark.index; }
    static std::string name_of(const yaml_char_t* anchor) {
        return anchor ? reinterpret_cast<const char*>(anchor) : "";
    }

    template <class Visit>
    void each_pair(size_t depth, Visit visit) {  // NOLINT(misc-no-recursion): max_yaml_depth bounds it
        std::set<std::string> seen;
        while (advance() != YAML_MAPPING_END_EVENT) {
            YamlValue key = node(depth);
            std::string name = key.values.empty() ? std::string() : std::move(key.values.front());
            if (!seen.insert(name).second) throw Unreadable{concat("the key `", name, "` is repeated"), key.span.begin};
            advance();
            visit(std::move(name), key.span, node(depth));
        }
    }

    // The node that the current event starts.
    YamlValue node(size_t depth) {  // NOLINT(misc-no-recursion)
        if (depth > max_yaml_depth) throw Unreadable{"it is nested more than 64 deep", start()};
        if (event_.type == YAML_ALIAS_EVENT) return alias();
        YamlValue value{.span = {start(), end()}};
        std::string anchor;
        if (event_.type == YAML_SCALAR_EVENT) {
            anchor = name_of(event_.data.scalar.anchor);
            read_scalar(value);
        } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
            anchor = name_of(event_.data.sequence_start.anchor);
            read_sequence(value, depth);
        } else {
            anchor = name_of(event_.data.mapping_start.anchor);
            read_mapping(value, depth);
        }
        if (value.flow) value.span.end = end();
        if (!anchor.empty()) anchors_[anchor] = value;
        return value;
    }

    YamlValue alias() {
        const auto found = anchors_.find(name_of(event_.data.alias.anchor));
        if (found == anchors_.end()) throw Unreadable{"an alias names no anchor", start()};
        for (const std::string& text : found->second.values) repeated_ += text.size() + 1;
        if (repeated_ > max_alias_bytes) throw Unreadable{"its aliases repeat more than 1 MiB", start()};
        return {found->second.shape, found->second.values, {start(), end()}, found->second.quoted, true};
    }

    void read_scalar(YamlValue& value) const {
        const std::string_view text =
            trim({reinterpret_cast<const char*>(event_.data.scalar.value), event_.data.scalar.length});
        value.quoted = event_.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
        if (text.empty() || (!value.quoted && (text == "~" || text == "null" || text == "Null" || text == "NULL")))
            return;
        value.values.push_back(wide_.empty() ? std::string(text) : narrowed(text));
    }

    void read_sequence(YamlValue& list, size_t depth) {  // NOLINT(misc-no-recursion)
        list.shape = Shape::list;
        list.flow = event_.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        while (advance() != YAML_SEQUENCE_END_EVENT) {
            const bool is_map = event_.type == YAML_MAPPING_START_EVENT;
            YamlValue item = node(depth + 1);
            list.span.end = item.span.end;
            if (item.shape != Shape::scalar) {
                list.shape = std::max(list.shape, is_map ? Shape::maps : Shape::nested);
                list.values.push_back(is_map ? version_ : "");
            } else if (!item.values.empty()) {
                list.values.push_back(std::move(item.values.front()));
            }
        }
    }

    void read_mapping(YamlValue& map, size_t depth) {  // NOLINT(misc-no-recursion)
        map.shape = Shape::nested;
        map.flow = event_.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
        std::string version;
        each_pair(depth + 1, [&](const std::string& name, Span, const YamlValue& value) {
            if (name == "version" && !value.values.empty()) version = value.values.front();
            map.values.emplace_back();
            map.span.end = value.span.end;
        });
        version_ = std::move(version);
    }

    yaml_parser_t parser_{};
    yaml_event_t event_{};
    size_t offset_;
    std::string wide_;
    std::map<std::string, YamlValue> anchors_;
    size_t repeated_ = 0;
    std::string version_;  // of the map that was read last
};

bool is_rule(std::string_view line) {
    return trim_right(line) == "---";
}

}  // namespace

Frontmatter read_frontmatter(std::string_view text) {
    std::string_view rest = without_bom(text);
    const auto here = [&] { return text.size() - rest.size(); };
    Frontmatter found{.body = here()};
    if (!rest.starts_with("---") || !is_rule(take_line(rest))) return found;
    Span yaml{here(), here()};
    while (!is_rule(take_line(rest))) {
        if (rest.empty()) return found;
        yaml.end = here();
    }
    found.yaml = yaml;
    found.body = here();
    try {
        found.fields = Reader(yaml.of(text), yaml.begin).fields();
        found.state = Header::read;
    } catch (const Unreadable& problem) {
        found.state = Header::unreadable;
        found.problem = concat(narrowed(problem.cause), spacing_hint(yaml.of(text)));
        found.problem_at = std::min(problem.at, yaml.end);
    }
    return found;
}

}  // namespace luria
