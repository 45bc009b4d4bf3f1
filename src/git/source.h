// Where refs, settings and objects come from. `Source` itself asks git's plumbing, which reads every repository, with
// a fixed number of processes. library_source.cpp answers the same questions in this process wherever libgit2 can.
// `open_source` chooses. Only this layer includes this file.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/bytes.h"
#include "git/process.h"
#include "git/repository.h"

namespace luria {

inline constexpr size_t sha1_size = 20;
inline constexpr size_t sha256_size = 32;
// What ends each item that git prints or reads under -z.
inline constexpr std::string_view nul("\0", 1);

// Absolute paths with no final slash. `work` is empty in a bare repository.
struct Layout {
    std::string work;
    std::string git;
    std::string common;
    size_t id_size = sha1_size;

    [[nodiscard]] std::string index() const;
    [[nodiscard]] std::string objects() const;
};

// Ids of objects are raw bytes, and ids of commits that people see are hex. Any thread may read objects.
class Source {
public:
    explicit Source(Layout layout) : layout_(std::move(layout)) {}
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    virtual ~Source() = default;

    [[nodiscard]] const Layout& layout() const { return layout_; }

    virtual std::optional<std::string> resolve(std::string_view revision);
    virtual std::optional<std::string> merge_base(const std::string& one, const std::string& other);
    // The commits at the tips of local and remote-tracking branches.
    virtual Strings branch_tips();
    // A setting that names a file, with `~` expanded.
    virtual std::optional<std::string> path_setting(const std::string& key);
    virtual bool flag_setting(const std::string& key, bool otherwise);

    // `name` is for errors. Throws if the object is missing, damaged or past max_file_size.
    virtual Bytes object(std::string_view id, std::string_view name);
    virtual size_t object_size(std::string_view id, std::string_view name);
    // In a partial clone, has git fetch those of the objects that are missing, in one batch.
    void prefetch(const Views& ids);
    bool is_partial_clone();

    // Variables for every git that may fetch, from now on.
    void fetch_with(Variables variables) { fetch_variables_ = std::move(variables); }
    [[nodiscard]] const Variables& fetch_variables() const { return fetch_variables_; }

    // Runs git at the top of this repository.
    [[nodiscard]] Reply git(Strings arguments, std::string_view input = {}, Variables variables = {}) const;
    // The same, but a failure throws git's complaint. Gives the output.
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    std::string must(Strings arguments, std::string_view input = {}, Variables variables = {}) const;

protected:
    // False if that is not known.
    virtual bool has_object(std::string_view /*id*/) { return false; }

private:
    [[nodiscard]] std::unique_ptr<GitProcess> start(Strings arguments, Variables variables = {}) const;
    size_t ask_cat_file(std::unique_ptr<GitProcess>& process, const char* mode, std::string_view id,
                        std::string_view name) const;

    Layout layout_;
    Variables fetch_variables_;
    std::mutex mutex_;
    std::unique_ptr<GitProcess> contents_;
    std::unique_ptr<GitProcess> sizes_;
    std::optional<bool> partial_;
};

using SourcePtr = std::shared_ptr<Source>;

// Finds the repository as git does. Throws if there is none.
SourcePtr open_source();
// Null if libgit2 cannot read the repository; `why` then has its reason.
SourcePtr open_library_source(std::string& why);

std::string from_hex(std::string_view hex);

}  // namespace luria
