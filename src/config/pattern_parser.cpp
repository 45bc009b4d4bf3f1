// pattern := walk [WHERE NOT walk {AND NOT walk}]
// walk    := node {hop node}
// node    := ( [name] [:LABEL] [{field: literal, …}] [WHERE test] )
// hop     := -[:field{|field}[*range]]->  or  <-[…]-
// test    := [NOT] name.field IN [literal, …]  or  name.field = literal  or  name.field <> literal
#include "config/pattern_parser.h"

#include "base/error.h"
#include "base/unicode.h"

namespace luria {
namespace {

constexpr bool is_name_byte(char c) {
    return is_word(c) || c == '-' || !is_ascii(c);
}

class PatternParser {
public:
    PatternParser(std::string_view text, const Config& config) : rest_(trim(text)), config_(config) {}

    Pattern parse() {
        pattern_.match = walk();
        for (bool more = take_word("WHERE"); more; more = take_word("AND")) {
            if (!take_word("NOT")) expected("`NOT` and a path");
            // What an exclusion names is its own.
            const size_t shared = pattern_.variables.size();
            excluding_ = true;
            pattern_.exclusions.push_back(walk());
            for (size_t at = shared; at < pattern_.variables.size(); ++at) pattern_.variables[at].name.clear();
        }
        if (!rest_.empty()) expected("a hop, `WHERE NOT` or the end");
        return std::move(pattern_);
    }

private:
    [[noreturn]] void expected(std::string_view what) const {
        constexpr size_t shown = 24;
        if (rest_.empty()) fail("expected {} at the pattern's end", what);
        fail("expected {} at `{}`", what, cut_to(rest_, shown));
    }

    std::string_view advance(size_t bytes) {
        const std::string_view taken = rest_.substr(0, bytes);
        rest_ = trim_left(rest_.substr(bytes));
        return taken;
    }

    bool take(std::string_view mark) { return rest_.starts_with(mark) && !advance(mark.size()).empty(); }

    void need(std::string_view mark) {
        if (!take(mark)) expected(concat("`", mark, "`"));
    }

    bool take_word(std::string_view word) {
        return starts_ignoring_case(rest_, word) && !is_name_byte(peek(rest_, word.size())) &&
               !advance(word.size()).empty();
    }

    std::string quoted() {
        std::string text;
        size_t at = 1;
        for (; peek(rest_, at) != rest_.front(); ++at) {
            if (peek(rest_, at) == '\\') ++at;
            if (at >= rest_.size()) expected("a closed quotation");
            text += rest_[at];
        }
        advance(at + 1);
        return text;
    }

    std::string optional_name() {
        return rest_.starts_with('`') ? quoted() : std::string(advance(skip(rest_, 0, is_name_byte)));
    }

    std::string name(std::string_view what) {
        std::string found = optional_name();
        if (found.empty()) expected(what);
        return found;
    }

    std::string literal() {
        if (is_one_of(peek(rest_, 0), "'\"")) return quoted();
        if (take_word("true")) return "true";
        if (take_word("false")) return "false";
        const size_t length = skip(rest_, 0, [](char c) { return is_digit(c) || c == '-' || c == '.'; });
        if (length == 0) expected("a value in quotes");
        return std::string(advance(length));
    }

    [[nodiscard]] const Scheme& scheme_of(const Walk::Stop& stop) const {
        return *config_.scheme(pattern_.variables[stop.variable].scheme);
    }

    size_t variable() {
        const std::string called = optional_name();
        const std::string label = take(":") ? name("a scheme's prefix") : "";
        const Scheme* scheme = config_.scheme_like(label);
        if (!label.empty() && !scheme) fail("`{}` is not a scheme", label);
        auto& variables = pattern_.variables;
        if (const auto* bound = called.empty() ? nullptr : named(variables, called)) {
            if (scheme && scheme->prefix != bound->scheme) fail("`{}` has two labels", called);
            return bound - variables.data();
        }
        if (!scheme) fail("the node `({})` needs a label, such as `({}:ADR)`", called, called);
        variables.push_back({called, scheme->prefix});
        return variables.size() - 1;
    }

    std::string field_of(const Walk::Stop& stop) {
        std::string field = name("a field");
        const Scheme& scheme = scheme_of(stop);
        if (!scheme.is_nameable(field)) fail("the scheme {} declares no field `{}`", scheme.prefix, field);
        return field;
    }

    FieldTest property(const Walk::Stop& stop) {
        FieldTest test{.field = field_of(stop)};
        need(":");
        test.values.push_back(literal());
        return test;
    }

    FieldTest inline_test(const Walk::Stop& stop) {
        FieldTest test{.negated = take_word("NOT")};
        const std::string subject = name("the node's name");
        if (subject != pattern_.variables[stop.variable].name) fail("a node can test only itself, not `{}`", subject);
        need(".");
        test.field = field_of(stop);
        if (take_word("IN")) {
            need("[");
            for (bool more = true; more; more = take(",")) test.values.push_back(literal());
            need("]");
            return test;
        }
        if (take("<>")) {
            test.negated = !test.negated;
        } else if (!take("=")) {
            expected("`IN`, `=` or `<>`");
        }
        test.values.push_back(literal());
        return test;
    }

    Walk::Stop node() {
        if (++nodes_ > max_pattern_nodes) fail("a pattern may have at most {} nodes", max_pattern_nodes);
        need("(");
        Walk::Stop stop{.variable = variable()};
        if (take("{")) {
            for (bool more = true; more; more = take(",")) stop.tests.push_back(property(stop));
            need("}");
        }
        if (take_word("WHERE")) stop.tests.push_back(inline_test(stop));
        need(")");
        return stop;
    }

    void range() {
        if (excluding_) fail("a path after `WHERE NOT` must have a fixed length");
        if (!pattern_.evaluated) fail("only one hop may have a variable length");
        pattern_.evaluated = false;
        advance(skip(rest_, 0, is_digit));
        if (take("..")) advance(skip(rest_, 0, is_digit));
    }

    Walk::Hop hop() {
        Walk::Hop hop{.backwards = take("<")};
        need("-");
        need("[");
        need(":");
        for (bool more = true; more; more = take("|")) {
            take(":");
            hop.fields.push_back(name("a reference"));
        }
        if (take("*")) range();
        need("]");
        need("-");
        if (take(">") == hop.backwards) fail("the hop over `{}` must have one direction", hop.fields.front());
        return hop;
    }

    static void check_hop(const Walk::Hop& hop, const Scheme& from, const Scheme& to) {
        bool arrives = false;
        for (const std::string& name : hop.fields) {
            const Field* field = from.field(name);
            if (!field || !field->is_reference()) fail("the scheme {} declares no reference `{}`", from.prefix, name);
            arrives = arrives || has(field->targets, to.prefix);
        }
        if (!arrives) fail("`{}` of {} never leads to {}", join(hop.fields, "|"), from.prefix, to.prefix);
    }

    Walk walk() {
        Walk found{.stops = {node()}};
        while (is_one_of(peek(rest_, 0), "<-")) {
            const Scheme& before = scheme_of(found.stops.back());
            const Walk::Hop& step = found.hops.emplace_back(hop());
            const Scheme& after = scheme_of(found.stops.emplace_back(node()));
            check_hop(step, step.backwards ? after : before, step.backwards ? before : after);
        }
        return found;
    }

    std::string_view rest_;
    const Config& config_;
    Pattern pattern_;
    size_t nodes_ = 0;
    bool excluding_ = false;
};

}  // namespace

Pattern parse_pattern(std::string_view text, const Config& config) {
    return PatternParser(text, config).parse();
}

}  // namespace luria
