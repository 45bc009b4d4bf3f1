#include "hooks/ci_event.h"

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/files.h"
#include "git/fetch.h"

namespace luria {
namespace {

constexpr std::string_view heads = "refs/heads/";

nlohmann::json read_event() {
    const std::string path = environment("GITHUB_EVENT_PATH");
    if (path.empty()) return {};
    const std::optional<std::string> text = read_file(path);
    if (!text) fail("{}: the event file is missing (GITHUB_EVENT_PATH)", path);
    try {
        return nlohmann::json::parse(*text);
    } catch (const nlohmann::json::exception& problem) {
        fail("{}: the event file is not JSON: {}", path, problem.what());
    }
}

bool is_commit_id(std::string_view id) {
    return (id.size() == 40 || id.size() == 64) && id.find_first_not_of("0123456789abcdef") == npos &&
           id.find_first_not_of('0') != npos;
}

class BaseFinder {
public:
    BaseFinder(const Repository& repository, const Fetcher& fetcher, const std::string& head)
        : repository_(repository), fetcher_(fetcher), head_(head), event_(read_event()) {}

    CiBases find(const std::string& name) {
        if (name.starts_with("pull_request")) {
            pull_request();
        } else if (name == "merge_group") {
            merge_group();
        } else if (name == "push") {
            push();
        } else {
            const std::string target = environment("CI_MERGE_REQUEST_TARGET_BRANCH_SHA");
            add(commit(target.empty() ? environment("CI_MERGE_REQUEST_DIFF_BASE_SHA") : target));
        }
        if (bases_.commits.empty() && bases_.problem.empty()) {
            bases_.problem = name.empty() ? "this is no pull request, merge request or push"
                                          : fmt::format("this `{}` event names no earlier commit", name);
        }
        return bases_;
    }

private:
    void pull_request() {
        const Strings parents = repository_.parents(head_);
        if (head_ == environment("GITHUB_SHA") && parents.size() > 1 && head_ != field("/pull_request/head/sha")) {
            add(commit(parents.front()));
        } else if (const std::optional<std::string> base = commit(field("/pull_request/base/sha"))) {
            add(repository_.merge_base(head_, *base).value_or(*base));
        }
    }

    // `base_sha` may be an earlier entry of the queue, which nobody has judged.
    void merge_group() {
        std::optional<std::string> base = branch(field("/merge_group/base_ref"));
        if (!base) {
            bases_ = {};
            base = commit(field("/merge_group/base_sha"));
        }
        add(base);
    }

    void push() {
        add(commit(field("/before")));
        const std::string ref = field("/ref").empty() ? environment("GITHUB_REF") : field("/ref");
        const std::string trunk = field("/repository/default_branch");
        if (ref.starts_with(heads) && ref != concat(heads, trunk)) add(branch(trunk));
    }

    // Empty unless it is text.
    [[nodiscard]] std::string field(const char* path) const {
        const nlohmann::json::json_pointer pointer(path);
        return event_.contains(pointer) && event_[pointer].is_string() ? event_[pointer].get<std::string>() : "";
    }

    std::optional<std::string> commit(const std::string& id) {
        return is_commit_id(id) ? here_or_fetched(id, id) : std::nullopt;
    }

    std::optional<std::string> branch(std::string_view name) {
        if (name.starts_with(heads)) name.remove_prefix(heads.size());
        if (name.empty()) return std::nullopt;
        return here_or_fetched(concat("refs/remotes/origin/", name), concat(heads, name));
    }

    std::optional<std::string> here_or_fetched(const std::string& local, const std::string& remote) {
        if (auto id = repository_.resolve(local)) return id;
        try {
            return fetcher_.fetch(remote);
        } catch (const Error& error) {
            bases_.problem = fmt::format("{} could not be fetched ({})", remote, error.what());
            bases_.fetch_failed = true;
            return std::nullopt;
        }
    }

    void add(const std::optional<std::string>& id) {
        if (id && !has(bases_.commits, *id)) bases_.commits.push_back(*id);
    }

    const Repository& repository_;
    const Fetcher& fetcher_;
    const std::string& head_;
    nlohmann::json event_;
    CiBases bases_;
};

}  // namespace

CiBases find_ci_bases(const Repository& repository, const std::string& head, bool wanted) {
    const std::string name = environment("GITHUB_EVENT_NAME");
    if (name == "pull_request_target" && head == environment("GITHUB_SHA")) {
        fail(
            "under pull_request_target the checkout holds the target branch, not the pull request, so there is "
            "nothing to judge; run this job on `pull_request`");
    }
    const Fetcher fetcher(repository, environment("GITHUB_SERVER_URL"), environment("GITHUB_TOKEN"));
    return wanted ? BaseFinder(repository, fetcher, head).find(name) : CiBases();
}

}  // namespace luria
