// The source that needs no process. What libgit2 does not find, such as a partial clone's blobs, is left to git.
#include <git2.h>
#include <git2/sys/alloc.h>
#include <git2/sys/repository.h>

#include <array>
#include <cstdlib>
#include <cstring>

#include "base/error.h"
#include "base/hash.h"
#include "base/paths.h"
#include "git/quoting.h"
#include "git/source.h"

#ifdef __SANITIZE_ADDRESS__
// libgit2 1.9 loses a small array of its own in a shallow clone.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:git__reallocarray";
}
extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}
#endif

namespace luria {
namespace {

template <auto free>
struct Freed {
    void operator()(auto* pointer) const { free(pointer); }
};
template <class Type, auto free>
using Owned = std::unique_ptr<Type, Freed<free>>;

using Handle = Owned<git_repository, git_repository_free>;
using Database = Owned<git_odb, git_odb_free>;
using Settings = Owned<git_config, git_config_free>;
using Object = Owned<git_object, git_object_free>;

// Calls a function whose first parameter receives the result. Null if it fails.
template <class Result, class Function, class... Arguments>
Result make(Function function, Arguments... arguments) {
    typename Result::pointer made = nullptr;
    return Result(function(&made, arguments...) == 0 ? made : nullptr);
}

std::string last_error() {
    const git_error* error = git_error_last();
    return error ? error->message : "unknown error";
}

git_oid oid_of(std::string_view raw) {
    git_oid oid{};
    std::memcpy(oid.id, raw.data(), std::min(raw.size(), sha1_size));
    return oid;
}

std::string hex_of(const git_oid& oid) {
    return to_hex({reinterpret_cast<const char*>(oid.id), sha1_size});
}

// libgit2 allocates an object's whole size before it inflates, so this refuses a huge one at no cost to the others.
void limit_allocations() {
#if LIBGIT2_VER_MAJOR > 1 || LIBGIT2_VER_MINOR >= 7
    git_allocator allocator{
        [](size_t size, const char*, int) { return size > max_file_size + BUFSIZ ? nullptr : std::malloc(size); },
        [](void* old, size_t size, const char*, int) { return std::realloc(old, size); }, std::free};
    git_libgit2_opts(GIT_OPT_SET_ALLOCATOR, &allocator);
#endif
}

void start_library() {
    git_libgit2_init();
    limit_allocations();
    // Nothing in a config is ever executed here, so another user's repository is safe to read.
    git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, 0);
    git_libgit2_opts(GIT_OPT_ENABLE_STRICT_HASH_VERIFICATION, 0);
    git_libgit2_opts(GIT_OPT_ENABLE_CACHING, 0);
    std::array extensions{"partialclone", "relativeworktrees", "preciousobjects"};
    git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions.data(), extensions.size());
}

std::string without_final_slash(std::string path) {
    if (path.size() > 1 && path.ends_with('/')) path.pop_back();
    return path;
}

// With GIT_DIR alone, git takes the current folder for the work tree, and libgit2 the folder above GIT_DIR.
std::string work_folder_of(git_repository* handle) {
    // Git hands its hooks `.` here. libgit2 would start that at the git folder, and ignore it in a bare repository.
    if (const std::string named = environment("GIT_WORK_TREE"); !named.empty()) return real_path(named);
    const char* found = git_repository_workdir(handle);
    if (!found) return {};
    std::string work = without_final_slash(found);
    if (environment("GIT_DIR").empty()) return work;
    const std::string git = without_final_slash(git_repository_path(handle));
    const std::string current = real_path(".");
    const bool guessed = work == folder_of(git) && file_name(git) != ".git";
    return !guessed && is_below(current, work) ? work : current;
}

class LibrarySource final : public Source {
public:
    explicit LibrarySource(Handle handle)
        : Source({work_folder_of(handle.get()), without_final_slash(git_repository_path(handle.get())),
                  without_final_slash(git_repository_commondir(handle.get()))}),
          handle_(std::move(handle)) {
        // libgit2's own would miss the quarantine of a push, if its path is quoted.
        idle_.push_back(open_database());
        git_repository_set_odb(handle_.get(), idle_.back().get());
    }

    std::optional<std::string> resolve(std::string_view revision) override {
        const auto named = make<Object>(git_revparse_single, handle_.get(), std::string(revision).c_str());
        const auto commit = named ? make<Object>(git_object_peel, named.get(), GIT_OBJECT_COMMIT) : nullptr;
        return commit ? std::optional(hex_of(*git_object_id(commit.get()))) : std::nullopt;
    }

    std::optional<std::string> merge_base(const std::string& one, const std::string& other) override {
        const git_oid first = oid_of(from_hex(one));
        const git_oid second = oid_of(from_hex(other));
        git_oid base{};
        return git_merge_base(&base, handle_.get(), &first, &second) == 0 ? std::optional(hex_of(base)) : std::nullopt;
    }

    Strings branch_tips() override {
        const auto branches = make<Owned<git_branch_iterator, git_branch_iterator_free>>(git_branch_iterator_new,
                                                                                         handle_.get(), GIT_BRANCH_ALL);
        if (!branches) fail("cannot list the branches: {}", last_error());
        Strings tips;
        git_branch_t kind{};
        using Reference = Owned<git_reference, git_reference_free>;
        while (const auto branch = make<Reference>(git_branch_next, &kind, branches.get())) {
            if (const git_oid* tip = git_reference_target(branch.get())) tips.push_back(hex_of(*tip));
        }
        return tips;
    }

    std::optional<std::string> path_setting(const std::string& key) override {
        git_buf value{};
        const Owned<git_buf, git_buf_dispose> owner(&value);
        if (git_config_get_path(&value, settings().get(), key.c_str()) != 0) return std::nullopt;
        return std::string(value.ptr, value.size);
    }

    bool flag_setting(const std::string& key, bool otherwise) override {
        int value = 0;
        return git_config_get_bool(&value, settings().get(), key.c_str()) == 0 ? value != 0 : otherwise;
    }

    Bytes object(std::string_view id, std::string_view name) override {
        const git_oid oid = oid_of(id);
        git_odb_object* found = nullptr;
        const int result = with_database([&](git_odb* database) { return git_odb_read(&found, database, &oid); });
        if (result == GIT_ENOTFOUND) return Source::object(id, name);
        if (result != 0) {
            const std::string cause = last_error();
            check_file_size(name, object_size(id, name));
            fail("{}: cannot read the git object {}: {}", name, to_hex(id), cause);
        }
        const std::shared_ptr<git_odb_object> owner(found, git_odb_object_free);
        check_file_size(name, git_odb_object_size(found));
        return {{static_cast<const char*>(git_odb_object_data(found)), git_odb_object_size(found)}, owner};
    }

    size_t object_size(std::string_view id, std::string_view name) override {
        const git_oid oid = oid_of(id);
        size_t size = 0;
        git_object_t type{};
        const int result =
            with_database([&](git_odb* database) { return git_odb_read_header(&size, &type, database, &oid); });
        return result == 0 ? size : Source::object_size(id, name);
    }

private:
    bool has_object(std::string_view id) override {
        const git_oid oid = oid_of(id);
        return with_database([&](git_odb* database) {
                   return git_odb_exists_ext(database, &oid, GIT_ODB_LOOKUP_NO_REFRESH);
               }) == 1;
    }

    [[nodiscard]] Settings settings() const {
        auto opened = make<Settings>(git_repository_config, handle_.get());
        if (!opened) fail("cannot read git's config: {}", last_error());
        return opened;
    }

    [[nodiscard]] Database open_database() const {
        auto database = make<Database>(git_odb_open, layout().objects().c_str());
        if (!database) fail("{}: {}", layout().objects(), last_error());
        const std::string alternates = environment("GIT_ALTERNATE_OBJECT_DIRECTORIES");
        for (std::string_view rest = alternates; !rest.empty();) {
            const std::string folder = take_field(rest, ":");
            if (!folder.empty()) git_odb_add_disk_alternate(database.get(), folder.c_str());
        }
        return database;
    }

    // A database holds a lock while it inflates, so each reader at work has its own.
    template <class Use>
    int with_database(const Use& use) {
        Database database;
        if (const std::scoped_lock lock(idle_mutex_); !idle_.empty()) {
            database = std::move(idle_.back());
            idle_.pop_back();
        }
        if (!database) database = open_database();
        const int result = use(database.get());
        const std::scoped_lock lock(idle_mutex_);
        idle_.push_back(std::move(database));
        return result;
    }

    Handle handle_;
    std::mutex idle_mutex_;
    std::vector<Database> idle_;
};

}  // namespace

SourcePtr open_library_source(std::string& why) {
    start_library();
    git_repository* opened = nullptr;
    const int result = git_repository_open_ext(&opened, nullptr, GIT_REPOSITORY_OPEN_FROM_ENV, nullptr);
    if (result == 0) return std::make_shared<LibrarySource>(Handle(opened));
    why = last_error();
    if (result == GIT_ENOTFOUND && environment("GIT_DIR").empty() && contains(why, "could not find repository")) {
        fail("{} is not in a git repository; `git init` makes one", real_path("."));
    }
    return nullptr;
}

}  // namespace luria
