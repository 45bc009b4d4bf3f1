// The surest evidence goes first: a link's target, then a file's name, then a code. What one of them has accounted
// for, as ours or as another's, the later ones leave alone.
#include "edit/rewriter.h"

#include "base/paths.h"
#include "edit/names.h"
#include "record/plain.h"
#include "record/targets.h"
#include "scan/plain.h"
#include "scan/scanning.h"

namespace luria {
namespace {

bool is_path_part(char c) {
    return is_word(c) || is_one_of(c, "-./");
}

std::string_view stem_of(std::string_view path) {
    return file_name(path).substr(0, file_name(path).rfind('.'));
}

class Rewriter {
public:
    Rewriter(const NewNumber& change, const File& file, std::string_view text)
        : change_(change),
          document_(change.document),
          file_(file),
          text_(text),
          is_own_file_(change.paths.contains(file.path) && file.document),
          source_(text, file.reading, change.record.lexicon()),
          settled_(text.size()) {
        if (change.own) owned_ = change.own->of(file.path, text);
    }

    Rewritten run(bool reads_codes) {
        for (const Span url : source_.keywords.urls) settle(url);
        for (const Span list : source_.keywords.former_lists) settle(list);
        for (const MarkdownLink& link : source_.outline.links) rewrite_link(link);
        for (const auto& [from, to] : change_.paths) rewrite_paths(from, to);
        if (is_own_file_) rewrite_headings();
        if (reads_codes) rewrite_codes();
        if (reads_codes && file_.scheme && file_.scheme->dir == document_.scheme->dir) rewrite_index_rows();
        std::ranges::sort(result_.doubtful);
        result_.doubtful.erase(std::unique(result_.doubtful.begin(), result_.doubtful.end()), result_.doubtful.end());
        return std::move(result_);
    }

private:
    void settle(Span span) {
        std::fill(settled_.begin() + static_cast<ptrdiff_t>(span.begin),
                  settled_.begin() + static_cast<ptrdiff_t>(span.end), true);
    }

    void replace(Span span, std::string text) {
        if (!settled_[span.begin] && span.of(text_) != text) result_.splices.push_back({span, std::move(text)});
        settle(span);
    }

    [[nodiscard]] Span span_of(std::string_view part) const {
        const auto begin = static_cast<size_t>(part.data() - text_.data());
        return {begin, begin + part.size()};
    }

    // The last digits of `span`, if they are the old number.
    void replace_number(Span span, bool may_be_padded = true) {
        const size_t end = skip_back(text_, span.end, [](char c) { return !is_digit(c); });
        const Span digits{std::max(span.begin, skip_back(text_, end, is_digit)), end};
        if (end <= span.begin || parse_number(digits.of(text_)) != document_.number) return;
        // A Luria code has three digits, however its file is named.
        const size_t padding =
            change_.record.config().conventions.adr_folders ? std::max<size_t>(change_.padding, 3) : 3;
        replace(digits, may_be_padded ? spelled_like(digits.of(text_), change_.number, padding)
                                      : std::to_string(change_.number));
    }

    bool is_own_line(size_t at) {
        if (!change_.own || is_own_file_) return true;
        const uint32_t line = source_.lines.line_of(at);
        if (line <= owned_.size() && owned_[line - 1]) return true;
        if (!file_.document || file_.document->code != document_.code) result_.doubtful.push_back(line);
        return false;
    }

    void rewrite_label(Span label, std::string_view from, std::string_view to) {
        if (label.end == 0) return;
        if (const size_t at = label.of(text_).find(stem_of(from)); at != npos && stem_of(from) != document_.code) {
            return replace({label.begin + at, label.begin + at + stem_of(from).size()}, std::string(stem_of(to)));
        }
        for (const Code& code : find_codes(label.of(text_), source_.lexicon, true)) {
            if (code.canonical == document_.code) replace_code(code, label.begin);
        }
        const bool is_number =
            parse_number(label.of(text_).substr(label.of(text_).starts_with('#') ? 1 : 0)).has_value();
        const std::string_view digits = parse_plain_heading(label.of(text_)).digits;
        if (is_number || !digits.empty()) replace_number(is_number ? label : span_of(digits));
    }

    void rewrite_link(const MarkdownLink& link) {
        const std::string_view target = link.target.of(text_);
        const std::string_view address = target.substr(0, target.find('#'));
        const std::string_view fragment = fragment_of(target);
        std::string path(file_.path);
        if (!address.empty()) resolve_link(path, file_, address);
        if (address.starts_with('/')) path = join_path("", percent_decoded(address));
        const bool is_plain = change_.record.config().conventions.adr_folders;
        if (const File* served = is_plain ? served_for(change_.record, path) : nullptr) path = served->path;
        if (address.empty() && file_.scheme && file_.scheme->render == Render::document) path = file_.scheme->output;

        const auto moved = change_.paths.find(path);
        const auto slug = change_.slugs.find(fragment);
        const bool is_to_page = path == document_.scheme->output && slug != change_.slugs.end();
        if (moved == change_.paths.end() && !is_to_page) {
            // A label may name our document and still lead to a page that only speaks of it.
            const File* reached = change_.record.file(path);
            const bool is_to_rival = reached && reached->document && reached->document->code == document_.code;
            if (is_to_rival || (is_plain && contains(address, "://"))) settle(link.label);
        } else if (!(change_.shares_path || is_to_page) ||
                   is_own_line(link.label.end == 0 ? link.target.begin : link.label.begin)) {
            if (!is_to_page && !address.empty()) rename_in_target(span_of(address), moved->second);
            if (slug != change_.slugs.end()) replace(span_of(fragment), slug->second);
            rewrite_label(link.label, document_.file->path, change_.paths.begin()->second);
        } else {
            settle(link.label);
        }
        settle(link.target);
    }

    // Only the number changes, so the rest keeps its escapes, and its lack of an extension.
    void rename_in_target(Span address, std::string_view to) {
        const size_t name =
            address.end - file_name(text_.substr(address.begin, address.end - address.begin - 1)).size() - 1;
        const size_t skipped = change_.record.config().conventions.adr_folders ? 0 : document_.scheme->prefix.size();
        const auto is_not_digit = [](char c) { return !is_digit(c); };
        size_t begin = skip(text_, name + skipped, is_not_digit);
        while (peek(text_, begin - 1) == '%') begin = skip(text_, begin + 2, is_not_digit);
        const size_t first = skip(file_name(to), skipped, is_not_digit);
        if (begin >= address.end) return;
        replace({begin, skip(text_, begin, is_digit)},
                std::string(slice(file_name(to), first, skip(file_name(to), first, is_digit))));
    }

    // A path in a comment, in HTML or in a site's navigation.
    void rewrite_paths(std::string_view from, std::string_view to) {
        const std::string_view name = file_name(from);
        for (size_t at = search(text_, name); at != npos; at = search(text_, name, at + name.size())) {
            std::string_view typed = slice(text_, skip_back(text_, at, is_path_part), at + name.size());
            if (settled_[at] || file_name(typed) != name || is_word(peek(text_, at + name.size()))) continue;
            const bool resolves = join_path(file_.link_base, typed) == from;
            typed.remove_prefix(typed.find_first_not_of("./"));
            const bool is_ours = resolves || change_.name_is_unique ||
                                 (typed != name && concat("/", from).ends_with(concat("/", typed)));
            if (is_ours && (!change_.shares_path || is_own_line(at)))
                replace({at, at + name.size()}, std::string(file_name(to)));
            if (!is_ours && file_.citing) result_.doubtful.push_back(source_.lines.line_of(at));
            settle({at, at + name.size()});
        }
    }

    void rewrite_headings() {
        if (const YamlField* number = named(source_.frontmatter.fields, "number")) replace_number(number->span);
        if (!change_.record.config().conventions.adr_folders) return;
        Views headings{find_plain_parts(text_, source_.frontmatter, source_.outline).heading.of(text_)};
        if (const YamlField* title = named(source_.frontmatter.fields, "title")) {
            headings.push_back(title->span.of(text_).substr(title->quoted ? 1 : 0));
        }
        for (const std::string_view heading : headings) {
            const std::string_view digits = parse_plain_heading(heading).digits;
            if (!digits.empty()) replace_number(span_of(digits));
        }
    }

    void replace_code(const Code& code, size_t offset = 0) {
        replace_number({offset + code.span.begin, offset + code.span.end}, code.kind != CodeKind::principle);
    }

    void rewrite_codes() {
        const Document* meant = change_.record.cited(file_, document_.code);
        const bool is_meant = meant && meant->scheme == document_.scheme;
        if (meant && !is_meant) return;
        const auto rewrite = [&](const Code& code, size_t offset) {
            const size_t at = offset + code.span.begin;
            if (code.canonical != document_.code || settled_[at] || settled_[offset + code.span.end - 1]) return;
            const YamlField* field = source_.field_at(at);
            if ((field && field->name == "formerly") || names_another_file(offset + code.span.end)) return;
            if (!is_meant) result_.doubtful.push_back(source_.lines.line_of(at));
            if (is_meant && is_own_line(at)) replace_code(code, offset);
        };
        for (const Code& code : source_.codes) rewrite(code, 0);
        // In these a code may be typed in lower case.
        Views words;
        for (const Keyword& keyword : source_.keywords.directives) {
            std::ranges::copy(split(keyword.arguments.of(text_), ", \t"), std::back_inserter(words));
        }
        for (const Wikilink& wikilink : file_.facts.wikilinks) {
            const std::string_view inner = text_.substr(source_.lines.offset(wikilink.place), wikilink.place.length);
            std::ranges::copy(split(inner, "[]|:\\ "), std::back_inserter(words));
        }
        for (const std::string_view word : words) rewrite(parse_code(word, source_.lexicon), span_of(word).begin);
    }

    // Our own file's name has been dealt with by now.
    [[nodiscard]] bool names_another_file(size_t code_end) const {
        return text_.substr(skip(text_, code_end, [](char c) { return is_word(c) || c == '-'; })).starts_with(".md");
    }

    void rewrite_index_rows() {
        for (const Listed& listed : file_.facts.listed) {
            const size_t at = source_.lines.offset(listed.place);
            if (!listed.is_number || parse_number(listed.name) != document_.number) continue;
            const std::string_view row = source_.lines.line(listed.place.line);
            const bool is_ours = contains(row, "](") && !change_.shares_path
                                     ? contains(row, stem_of(document_.file->path))
                                     : is_own_line(at);
            if (is_ours) replace_number({at, at + listed.place.length});
        }
    }

    const NewNumber& change_;
    const Document& document_;
    const File& file_;
    std::string_view text_;
    bool is_own_file_;
    Scanning source_;
    std::vector<bool> settled_;
    std::vector<bool> owned_;
    Rewritten result_;
};

}  // namespace

Rewritten rewrite_number(const NewNumber& change, const File& file, std::string_view text, bool reads_codes) {
    if (text.find('\0') != npos) return {};
    return Rewriter(change, file, text).run(reads_codes);
}

}  // namespace luria
