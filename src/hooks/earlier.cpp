// Hooks choose their work by their name, and find helpers by their folder. Renaming one must not change either:
// - A shell script is run as `sh -c TEXT HOOK_PATH`, which gives it the `$0` that it had.
// - A symlink to a program, or to a script that resolves `$0`, is run through a second link that has the hook's name.
// - Anything else is run where it lies.
#include "hooks/earlier.h"

#include <unistd.h>

#include <cstdio>
#include <filesystem>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "git/process.h"

namespace luria {
namespace {

namespace fs = std::filesystem;

constexpr size_t max_argument_size = 120'000;  // Linux takes 128 KiB
constexpr const char* running_variable = "LURIA_EARLIER_HOOK";

std::string alias_path(std::string_view hook_path) {
    return fs::path(hook_path).parent_path() / "before-luria" / file_name(hook_path);
}

void move_file(const std::string& from, const std::string& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) fail_from_errno(from, "rename");
}

void remove_alias(std::string_view hook_path) {
    const fs::path alias = alias_path(hook_path);
    if (!fs::is_symlink(alias)) return;
    fs::remove(alias);
    rmdir(alias.parent_path().c_str());  // stays while it has other links
}

// The words that start the script's shell; none if it is no shell script.
Strings shell_of(std::string_view text) {
    if (text.size() > max_argument_size || text.find('\0') != npos) return {};
    if (!text.starts_with("#!")) return {"/bin/sh"};  // as git does
    Views words = split(take_line(text).substr(2), " \t");
    std::erase_if(words, [](std::string_view word) { return word == "-" || word == "--"; });
    const bool is_shell = std::ranges::any_of(words, [](std::string_view word) {
        return has(Views{"sh", "bash", "dash", "ash", "ksh", "mksh", "zsh"}, file_name(word));
    });
    return is_shell ? Strings(words.begin(), words.end()) : Strings();
}

// In a file that bash runs, BASH_SOURCE is `$0`. Under -c it is empty, and `[[ $0 == $BASH_SOURCE ]] && main` is false.
std::string without_bash_source(std::string text) {
    for (const char* spelling : {"${BASH_SOURCE[0]", "${BASH_SOURCE[-1]"}) text = replace_all(text, spelling, "${0");
    for (const char next : std::string_view("}%#:")) {
        text = replace_all(text, std::string("${BASH_SOURCE") + next, std::string("${0") + next);
    }
    return replace_all(text, "$BASH_SOURCE", "${0}");
}

Strings command_for(const std::string& hook_path, bool nested) {
    const std::string kept = earlier_path(hook_path);
    const std::string text = fs::file_size(kept) > max_argument_size ? std::string(1, '\0') : text_at(kept);
    Strings words = shell_of(text);
    const bool resolves = contains(text, "readlink") || contains(text, "realpath") || contains(text, "0:A");
    if ((words.empty() || resolves) && fs::is_symlink(kept) && is_runnable(alias_path(hook_path))) {
        return {alias_path(hook_path)};
    }
    if (words.empty()) return {kept};
    // A script that starts itself again mostly does so to get a better shell.
    if (nested && contains(text, "exec bash")) words = {"bash"};
    words.insert(words.end(), {"-c", without_bash_source(text), hook_path});
    return words;
}

}  // namespace

std::string earlier_path(std::string_view hook_path) {
    return concat(hook_path, ".before-luria");
}

void set_aside(const std::string& hook_path) {
    const std::string kept = earlier_path(hook_path);
    if (is_there(kept)) {
        int number = 1;
        while (is_there(fmt::format("{}.{}", kept, number))) ++number;
        move_file(kept, fmt::format("{}.{}", kept, number));
    }
    remove_alias(hook_path);
    if (fs::is_symlink(hook_path)) {
        const fs::path alias = alias_path(hook_path);
        if (fs::is_symlink(alias.parent_path())) fail<Refusal>("{} is a symlink", alias.parent_path().native());
        create_folders(alias.parent_path());
        fs::create_symlink(".." / fs::read_symlink(hook_path), alias);  // an absolute target replaces the `..`
    }
    move_file(hook_path, kept);
}

void bring_back(const std::string& hook_path, const std::string& place) {
    move_file(earlier_path(hook_path), place);
    remove_alias(hook_path);
}

EarlierOutcome run_earlier(const std::string& hook_path, const Strings& arguments,
                           std::optional<std::string_view> input) {
    if (!is_runnable(earlier_path(hook_path))) return {};
    const std::string outer = fs::absolute(earlier_path(hook_path)).lexically_normal();
    const std::string inner = outer + " again";
    const std::string running = environment(running_variable);
    if (running == inner) fail("{} keeps starting itself; move its work into a script that it calls", outer);
    const bool nested = running == outer;
    Strings words = command_for(hook_path, nested);
    words.insert(words.end(), arguments.begin(), arguments.end());
    return {run_program(std::move(words), {{running_variable, nested ? inner : outer}}, input), nested};
}

}  // namespace luria
