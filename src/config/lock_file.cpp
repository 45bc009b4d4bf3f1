// What remotes.lock.json remembers of the remotes: their documents' file names, and their sources' titles.
#include <nlohmann/json.hpp>

#include "base/saving.h"
#include "config/lowering.h"

namespace luria {
namespace {

using Json = nlohmann::json;

Json parsed(std::string_view text, std::string_view file) {
    check_not_utf16(file, text);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        const std::string_view cause = error.what();
        const auto line = std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1;
        fail("{}:{}: not valid JSON{}", file, line, cause.substr(std::min(cause.find(": "), cause.size())));
    } catch (const Json::exception& error) {
        fail("{}:1: not valid JSON: {}", file, error.what());
    }
}

class LockFile {
public:
    LockFile(std::string_view text, std::string_view file) : text_(text), file_(file), top_(parsed(text, file)) {
        if (!top_.is_object()) fail("{}:1: expected an object", file);
    }

    [[nodiscard]] const Json* section(const std::string& key) const { return object(top_, key); }

    [[nodiscard]] const Json* object(const Json& parent, const std::string& key) const {
        const auto found = parent.find(key);
        if (found == parent.end() || found->is_null()) return nullptr;
        if (!found->is_object()) refuse(key, "an object");
        return &*found;
    }

    [[nodiscard]] std::string text(const Json& parent, const std::string& key) const {
        const auto found = parent.find(key);
        if (found == parent.end() || found->is_null()) return {};
        if (!found->is_string()) refuse(key, "a string");
        return found->get<std::string>();
    }

private:
    // The parser keeps no positions, so the line is that of the key's first mention.
    [[noreturn]] void refuse(const std::string& key, std::string_view expected) const {
        const size_t at = text_.find(concat("\"", key, "\""));
        const auto line = std::ranges::count(text_.substr(0, at == npos ? 0 : at), '\n') + 1;
        fail("{}:{}: {}: expected {}", file_, line, key, expected);
    }

    std::string_view text_;
    std::string_view file_;
    Json top_;
};

void read_files(const LockFile& lock, const Json& remotes, Remote& remote) {
    const Json* files = lock.object(remotes, remote.prefix);
    if (!files) return;
    auto& locked = remote.locked_files.emplace();
    for (const auto& entry : files->items()) locked.emplace(entry.key(), lock.text(*files, entry.key()));
}

void read_titles(const LockFile& lock, const Json& titles, Remote& remote) {
    const std::string start = remote.prefix + "/";
    for (const auto& entry : titles.items()) {
        const Json* answer = entry.key().starts_with(start) ? lock.object(titles, entry.key()) : nullptr;
        if (!answer) continue;
        LockedTitle locked{lock.text(*answer, "title"), lock.text(*answer, "status") == "absent"};
        if (locked.absent || !locked.title.empty()) {
            remote.locked_titles.emplace(entry.key().substr(start.size()), std::move(locked));
        }
    }
}

}  // namespace

void lower_lock_file(const Lowering& lowering) {
    Config& config = lowering.config;
    const auto bytes = lowering.read(config.lock_file);
    if (!bytes || trim(without_bom(bytes->view())).empty()) return;
    const LockFile lock(bytes->view(), config.lock_file);
    const Json* files = lock.section("remotes");
    const Json* titles = lock.section("titles");
    for (Remote& remote : config.remotes) {
        if (files) read_files(lock, *files, remote);
        if (titles && remote.is_source) read_titles(lock, *titles, remote);
    }
    for (const char* key : {"pins", "urls"}) {
        if (const Json* pins = lock.section(key); pins && !pins->empty()) {
            lowering.leave_unchecked(concat(key, " in remotes.lock.json"));
        }
    }
}

}  // namespace luria
