#include "git/source.h"

#include <charconv>
#include <filesystem>

#include "base/error.h"
#include "base/hash.h"

namespace luria {
namespace {

std::optional<std::string> answer(const Reply& reply) {
    return reply.code == 0 ? std::optional(reply.line()) : std::nullopt;
}

Layout ask_for_layout() {
    const Reply reply = GitProcess({"rev-parse", "--absolute-git-dir", "--git-common-dir", "--show-object-format",
                                    "--is-inside-work-tree", "--show-cdup"},
                                   {})
                            .finish();
    std::string_view rest = reply.out;
    if (reply.code != 0) fail("{}", trim(reply.err));
    Layout layout;
    layout.git = real_path(take_line(rest));
    layout.common = real_path(take_line(rest));
    layout.id_size = take_line(rest) == "sha256" ? sha256_size : sha1_size;
    const bool inside = take_line(rest) == "true";
    const std::string_view way_up = take_line(rest);
    if (inside || !way_up.empty()) layout.work = real_path(way_up.empty() ? "." : way_up);
    return layout;
}

}  // namespace

std::string from_hex(std::string_view hex) {
    std::string bytes(hex.size() / 2, '\0');
    for (size_t at = 0; at < bytes.size(); ++at) {
        unsigned char byte = 0;
        std::from_chars(hex.data() + 2 * at, hex.data() + 2 * at + 2, byte, 16);
        bytes[at] = static_cast<char>(byte);
    }
    return bytes;
}

std::string real_path(std::string_view path) {
    std::string real = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    if (real.size() > 1 && real.ends_with('/')) real.pop_back();
    return real;
}

std::string Layout::index() const {
    std::string named = environment("GIT_INDEX_FILE");
    if (named.empty()) return git + "/index";
    if (named.starts_with('/')) return named;
    // Git names the index from where it names its folder. With GIT_DIR alone, that is wherever it was started.
    const std::string folder = environment("GIT_DIR");
    if (!folder.empty() && named.starts_with(folder)) return std::filesystem::absolute(named);
    return concat(work.empty() ? git : work, "/", named);
}

std::string Layout::objects() const {
    const std::string named = environment("GIT_OBJECT_DIRECTORY");
    return named.empty() ? common + "/objects" : real_path(named);
}

SourcePtr open_source() {
    std::string why;
    if (SourcePtr source = open_library_source(why)) return source;
    try {
        return std::make_shared<Source>(ask_for_layout());
    } catch (const Error& error) {
        fail("cannot read the git repository ({}): {}", why, error.what());
    }
}

std::unique_ptr<GitProcess> Source::start(Strings arguments, Variables variables) const {
    arguments.insert(arguments.begin(), {"-C", layout_.work.empty() ? layout_.git : layout_.work});
    // A relative GIT_DIR would not survive that move. If there is none we add none: git then checks the owner.
    if (!environment("GIT_DIR").empty() || !environment("GIT_WORK_TREE").empty()) {
        variables.emplace("GIT_DIR", layout_.git);
        if (!layout_.work.empty()) variables.emplace("GIT_WORK_TREE", layout_.work);
    }
    variables.emplace("GIT_NO_REPLACE_OBJECTS", "1");  // as libgit2, and as a push
    return std::make_unique<GitProcess>(std::move(arguments), variables);
}

Reply Source::git(Strings arguments, std::string_view input, Variables variables) const {
    return start(std::move(arguments), std::move(variables))->finish(input);
}

std::string Source::must(Strings arguments, std::string_view input, Variables variables) const {
    const std::string command = arguments.front();
    Reply reply = git(std::move(arguments), input, std::move(variables));
    if (reply.code != 0) fail("git {} failed: {}", command, trim(reply.err));
    return std::move(reply.out);
}

std::optional<std::string> Source::resolve(std::string_view revision) {
    if (revision.starts_with('-')) return std::nullopt;
    return answer(git({"rev-parse", "--verify", "--quiet", concat(revision, "^{commit}")}));
}

std::optional<std::string> Source::merge_base(const std::string& one, const std::string& other) {
    return answer(git({"merge-base", one, other}));
}

Strings Source::branch_tips() {
    const std::string listed = must({"for-each-ref", "--format=%(objectname)", "refs/heads", "refs/remotes"});
    const Views tips = split(listed, "\n");
    return {tips.begin(), tips.end()};
}

std::optional<std::string> Source::path_setting(const std::string& key) {
    return answer(git({"config", "--type=path", "--get", key}));
}

bool Source::flag_setting(const std::string& key, bool otherwise) {
    const auto value = answer(git({"config", "--type=bool", "--get", key}));
    return value ? *value == "true" : otherwise;
}

// The reply's first line is `ID TYPE SIZE`, or `ID missing`.
size_t Source::ask_cat_file(std::unique_ptr<GitProcess>& process, const char* mode, std::string_view id,
                            std::string_view name) const {
    try {
        if (!process) process = start({"cat-file", mode}, fetch_variables_);
        const std::string line = process->ask(to_hex(id) + "\n");
        size_t size = 0;
        const char* end = line.data() + line.size();
        if (std::from_chars(line.data() + line.rfind(' ') + 1, end, size).ptr != end) fail("it is missing");
        return size;
    } catch (const Error& error) {
        fail("{}: cannot read the git object {}: {}", name, to_hex(id), error.what());
    }
}

Bytes Source::object(std::string_view id, std::string_view name) {
    const std::scoped_lock lock(mutex_);
    // A process that is left in the middle of a reply is not asked again.
    auto process = std::move(contents_);
    const size_t size = ask_cat_file(process, "--batch", id, name);
    check_file_size(name, size);
    std::string bytes = process->take(size + 1);
    bytes.pop_back();
    contents_ = std::move(process);
    return Bytes(std::move(bytes));
}

size_t Source::object_size(std::string_view id, std::string_view name) {
    const std::scoped_lock lock(mutex_);
    auto process = std::move(sizes_);
    const size_t size = ask_cat_file(process, "--batch-check", id, name);
    sizes_ = std::move(process);
    return size;
}

bool Source::is_partial_clone() {
    const std::scoped_lock lock(mutex_);
    if (!partial_) {
        std::error_code no_packs;
        const std::filesystem::directory_iterator packs(layout_.common + "/objects/pack", no_packs);
        partial_ = std::any_of(begin(packs), end(packs),
                               [](const auto& file) { return file.path().native().ends_with(".promisor"); });
    }
    return *partial_;
}

void Source::prefetch(const Views& ids) {
    if (ids.empty() || !is_partial_clone()) return;
    std::string missing;
    for (const std::string_view id : ids) {
        if (!has_object(id)) append(missing, to_hex(id), "\n");
    }
    if (missing.empty()) return;
    // Before it packs, git fetches all that it lacks, from whichever remote promised it. The pack is of no use.
    const Reply reply = git({"pack-objects", "--stdout", "--quiet", "--window=0"}, missing, fetch_variables_);
    if (reply.code != 0) fail("cannot fetch the files that this partial clone lacks: {}", trim(reply.err));
}

}  // namespace luria
