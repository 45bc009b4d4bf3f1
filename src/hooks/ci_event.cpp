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

// Empty unless it is text.
std::string text_in(const nlohmann::json& event, const char* path) {
    const nlohmann::json::json_pointer pointer(path);
    return event.contains(pointer) && event[pointer].is_string() ? event[pointer].get<std::string>() : "";
}

// GITHUB_SHA is the default branch's tip there, and a workflow may check out the target branch instead.
void check_target_checkout(const std::string& head) {
    if (head != environment("GITHUB_SHA") && head != text_in(read_event(), "/pull_request/base/sha")) return;
    fail(
        "under pull_request_target the checkout holds the target branch, not the pull request, so there is "
        "nothing to judge; run this job on `pull_request`");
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
    // A trial merge knows its base better than the event does, since the target may have moved.
    void pull_request() {
        const Strings parents = repository_.parents(head_);
        const std::string proposed = field("/pull_request/head/sha");
        if (parents.size() > 1 && head_ != proposed && (head_ == environment("GITHUB_SHA") || parents[1] == proposed)) {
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

    [[nodiscard]] std::string field(const char* path) const { return text_in(event_, path); }

    std::optional<std::string> commit(const std::string& id) {
        if (!is_commit_id(id)) return std::nullopt;
        const std::optional<std::string> here = repository_.resolve(id);
        return here ? here : fetched(id, std::nullopt);
    }

    // A runner that keeps its workspace also keeps the branches of earlier jobs, and only a whole fetch renews them.
    std::optional<std::string> branch(std::string_view name) {
        if (name.starts_with(heads)) name.remove_prefix(heads.size());
        if (name.empty()) return std::nullopt;
        const std::optional<std::string> here = repository_.resolve(concat("refs/remotes/origin/", name));
        return here && !fetcher_.is_shallow() ? here : fetched(concat(heads, name), here);
    }

    std::optional<std::string> fetched(const std::string& wanted, const std::optional<std::string>& otherwise) {
        try {
            return fetcher_.fetch(wanted);
        } catch (const Error& error) {
            if (otherwise) return otherwise;
            bases_.problem = fmt::format("{} could not be fetched ({})", wanted, error.what());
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
    if (name == "pull_request_target") check_target_checkout(head);
    const Fetcher fetcher(repository, environment("GITHUB_SERVER_URL"), environment("GITHUB_TOKEN"));
    return wanted ? BaseFinder(repository, fetcher, head).find(name) : CiBases();
}

}  // namespace luria
