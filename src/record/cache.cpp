#include "record/cache.h"

#include <filesystem>

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/version.h"

namespace luria {
namespace {

constexpr size_t kept_in_all = 512;

std::string family_prefix(std::string_view family) {
    return fmt::format("{:016x}-", hash(family));
}

std::string name_for(std::string_view family, std::string_view key) {
    return family_prefix(family) + to_hex(digest(concat(build_id(), key)));
}

void prune(const std::string& folder, const std::string& prefix, size_t kept_in_family) {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> files;
    for (const auto& file : std::filesystem::directory_iterator(folder))
        files.emplace_back(file.last_write_time(), file);
    std::ranges::sort(files, std::greater());
    size_t in_family = 0;
    size_t in_all = 0;
    for (const auto& [time, path] : files) {
        const std::string name = path.filename();
        const bool abandoned = name.starts_with('.') && time + std::chrono::hours(1) < files.front().first;
        if (abandoned || (name.starts_with(prefix) && ++in_family > kept_in_family) || ++in_all > kept_in_all) {
            std::filesystem::remove(path);
        }
    }
}

}  // namespace

Bytes Cache::read(CacheFamily family, std::string_view key) const {
    if (!is_on()) return {};
    try {
        return map_file(concat(folder_, "/", name_for(family.name, key))).value_or(Bytes());
    } catch (const Error&) {
        return {};
    }
}

void Cache::write(CacheFamily family, std::string_view key, std::string_view content) const {
    if (!is_writable()) return;
    try {
        create_folders(folder_);
        write_atomically(concat(folder_, "/", name_for(family.name, key)), content);
        prune(folder_, family_prefix(family.name), family.kept);
    } catch (const std::runtime_error&) {
        // A full disk, a read-only folder or another run at work: the next run scans again.
    }
}

}  // namespace luria
