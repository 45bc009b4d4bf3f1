// What an uncached lint cannot do without, and nothing else. `read` inflates the record's staged blobs. `parse` also
// has libyaml and md4c go through the Markdown ones, and ignores what they find.
#include <md4c.h>
#include <yaml.h>

#include "base/platform.h"
#include "base/pmap.h"
#include "config/load.h"
#include "git/repository.h"
#include "record/selection.h"

namespace luria {
namespace {

void parse_frontmatter(std::string_view text) {
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
    yaml_event_t event;
    for (bool more = true; more && yaml_parser_parse(&parser, &event) != 0; yaml_event_delete(&event))
        more = event.type != YAML_STREAM_END_EVENT;
    yaml_parser_delete(&parser);
}

void parse_markdown(std::string_view text) {
    if (const size_t end = text.starts_with("---\n") ? search(text, "\n---\n") : npos; end != npos) {
        parse_frontmatter(text.substr(0, end));
        text.remove_prefix(end + std::string_view("\n---\n").size());
    }
    MD_PARSER parser{.flags = MD_FLAG_TABLES};
    parser.enter_block = parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
    parser.enter_span = parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
    parser.text = [](MD_TEXTTYPE, const char*, MD_SIZE, void*) { return 0; };
    md_parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, nullptr);
}

void read_record(bool parse) {
    const SnapshotPtr staged = Repository().staged().snapshot;
    const auto read = [&](const File& file) {
        const Bytes bytes = staged->read(*file.entry);
        if (parse && file.reading.syntax == Syntax::markdown) parse_markdown(bytes.view());
        return bytes.view().size();
    };
    for (const Config& config : load_configs(*staged, {}))
        pmap(read, select_files(config, staged->entries()), {.items_per_thread = 8});
}

}  // namespace
}  // namespace luria

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
    luria::prepare_heap();
    luria::read_record(argc > 1 && std::string_view(argv[1]) == "parse");
}
