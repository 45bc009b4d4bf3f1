// md4c gives text as pointers into the source, which is all the position that it gives. Line breaks, some spaces and
// link targets with an escape or an entity come from elsewhere, so every pointer is checked.
#include "scan/markdown.h"

#include <md4c.h>

#include <exception>
#include <optional>

#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"

namespace luria {
namespace {

class Walker {
public:
    Walker(Outline& outline, std::string_view text, Span part)
        : outline_(outline), text_(text), part_(part), seen_(part.begin) {}

    void walk(bool indented) {
        MD_PARSER parser{};
        parser.flags = MD_FLAG_TABLES | (indented ? MD_FLAG_NOINDENTEDCODEBLOCKS : 0);
        parser.enter_block = call<&Walker::enter_block>;
        parser.leave_block = call<&Walker::leave_block>;
        parser.enter_span = call<&Walker::enter_span>;
        parser.leave_span = call<&Walker::leave_span>;
        parser.text = [](MD_TEXTTYPE type, const char* piece, MD_SIZE size, void* self) {
            return call<&Walker::add_text>(type, std::string_view(piece, size), self);
        };
        const std::string_view source = part_.of(text_);
        const int result = md_parse(source.data(), static_cast<MD_SIZE>(source.size()), &parser, this);
        if (failure_) std::rethrow_exception(failure_);
        if (result != 0) throw std::bad_alloc();
    }

private:
    // No exception may cross md4c's frames.
    template <auto member, class Type, class Detail>
    static int call(Type type, Detail detail, void* self) {
        auto* walker = static_cast<Walker*>(self);
        try {
            (walker->*member)(type, detail);
            return 0;
        } catch (...) {
            walker->failure_ = std::current_exception();
            return -1;
        }
    }

    [[nodiscard]] std::optional<Span> span_of(std::string_view piece) const {
        const size_t begin = reinterpret_cast<uintptr_t>(piece.data()) - reinterpret_cast<uintptr_t>(text_.data());
        if (!part_.holds(begin) || piece.size() > part_.end - begin) return std::nullopt;
        return Span{begin, begin + piece.size()};
    }

    void enter_block(MD_BLOCKTYPE type, void* detail) {
        end_run();
        block_ = type;
        in_anchor_ = false;
        if (type == MD_BLOCK_H) {
            heading_text_.clear();
            outline_.headings.push_back({{seen_, seen_}, static_cast<MD_BLOCK_H_DETAIL*>(detail)->level});
        }
    }

    void leave_block(MD_BLOCKTYPE type, void* /*detail*/) {
        end_run();
        block_ = MD_BLOCK_DOC;
        if (type != MD_BLOCK_H) return;
        const size_t digits = skip(heading_text_, 0, is_digit);
        const bool numbered = outline_.headings.back().level == 2 && digits > 0 && peek(heading_text_, digits) == '.';
        outline_.anchors.push_back(
            {slug(heading_text_), numbered ? AnchorKind::numbered_section : AnchorKind::heading});
    }

    void enter_span(MD_SPANTYPE type, void* /*detail*/) {
        if (type != MD_SPAN_A && type != MD_SPAN_IMG && type != MD_SPAN_CODE) return;
        end_run();
        if (type != MD_SPAN_CODE) labels_.emplace_back();
        if (type == MD_SPAN_IMG) ++images_;
    }

    void leave_span(MD_SPANTYPE type, void* detail) {
        if (type != MD_SPAN_A && type != MD_SPAN_IMG && type != MD_SPAN_CODE) return;
        end_run();
        if (type == MD_SPAN_CODE || labels_.empty()) return;
        if (type == MD_SPAN_IMG) --images_;
        const MD_ATTRIBUTE& target = type == MD_SPAN_A ? static_cast<MD_SPAN_A_DETAIL*>(detail)->href
                                                       : static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src;
        const Span label = labels_.back();
        labels_.pop_back();
        // GitHub reads `[^1]: word` as a footnote, and `<me@example.com>` has no path.
        if (target.size == 0 || (label.end > 0 && text_[label.begin] == '^')) return;
        if (type == MD_SPAN_A && static_cast<MD_SPAN_A_DETAIL*>(detail)->is_autolink != 0) return;
        if (const auto span = locate({target.text, target.size})) outline_.links.push_back({*span, label});
    }

    // A target with `&` is a copy; the original follows the label, on its line.
    [[nodiscard]] std::optional<Span> locate(std::string_view target) const {
        if (const auto span = span_of(target)) return span;
        constexpr size_t closing_marks = 16;
        const std::string_view near = text_.substr(seen_, target.size() + closing_marks);
        const size_t found = near.substr(0, near.find('\n')).find(target);
        return found == npos ? std::nullopt : std::optional(Span{seen_ + found, seen_ + found + target.size()});
    }

    void add_text(MD_TEXTTYPE type, std::string_view piece) {
        const auto span = span_of(piece);
        if (block_ == MD_BLOCK_H && type != MD_TEXT_HTML) add_to_heading(type, piece, span);
        if (!span || span->begin < seen_) return;
        seen_ = span->end;
        if (!labels_.empty())
            labels_.back() = {labels_.back().end == 0 ? span->begin : labels_.back().begin, span->end};
        const bool is_html = type == MD_TEXT_HTML;
        const bool is_code = type == MD_TEXT_CODE;
        // One run is a whole code block, code span or stretch of HTML; prose only joins what touches it.
        if (run_.end > 0 && is_html == run_is_html_ && (is_html || is_code || run_.end == span->begin)) {
            run_.end = span->end;
            return;
        }
        end_run();
        run_is_html_ = is_html;
        run_ = {*span, labels_.empty() && !in_anchor_ ? Zone::prose : Zone::label};
        if (is_code) run_.zone = block_ == MD_BLOCK_CODE ? Zone::code_block : Zone::inline_code;
    }

    void add_to_heading(MD_TEXTTYPE type, std::string_view piece, const std::optional<Span>& span) {
        Span& whole = outline_.headings.back().text;
        if (span) whole = {whole.begin == whole.end ? span->begin : whole.begin, span->end};
        if (type != MD_TEXT_ENTITY && images_ == 0) heading_text_ += piece;
    }

    void end_run() {
        if (run_.end == 0) return;
        if (run_is_html_) {
            add_html(outline_, text_, run_, block_ == MD_BLOCK_HTML, in_anchor_);
        } else {
            outline_.zones.push_back(run_);
        }
        run_ = {};
    }

    Outline& outline_;
    std::string_view text_;
    Span part_;
    size_t seen_;
    MD_BLOCKTYPE block_ = MD_BLOCK_DOC;
    ZoneSpan run_;
    bool run_is_html_ = false;
    bool in_anchor_ = false;
    std::vector<Span> labels_;
    int images_ = 0;
    std::string heading_text_;
    std::exception_ptr failure_;
};

}  // namespace

void add_to_outline(Outline& outline, std::string_view text, Span part, bool indented) {
    outline.zones.reserve(outline.zones.size() + (part.end - part.begin) / 32);
    outline.links.reserve(16);
    outline.anchors.reserve(8);
    outline.headings.reserve(8);
    Walker(outline, text, part).walk(indented);
}

std::string Slugger::unique(std::string_view slug) {
    std::string candidate(slug);
    while (repeats_.contains(candidate)) candidate = fmt::format("{}-{}", slug, ++repeats_[std::string(slug)]);
    repeats_.emplace(candidate, 0);
    return candidate;
}

}  // namespace luria
