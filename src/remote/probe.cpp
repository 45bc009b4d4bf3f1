#include "remote/probe.h"

#include <array>
#include <atomic>

#include "base/paths.h"
#include "base/pmap.h"
#include "remote/client.h"
#include "remote/github.h"

namespace luria {
namespace {

// One worker.
class Prober {
public:
    explicit Prober(const Network& network) : client_(network) {}

    Diagnosis judge(const Target& target) {
        if (target.url.empty()) return {Health::broken, "the code has no URL"};
        Errand errand{Deadline(client_.network().timeout), target.user_agent, target.to_api};
        try {
            const Response response = visit(target.url, errand);
            const std::string detail = describe(response, target.to_api);
            if (response.ok()) return {Health::ok, detail};
            if (response.status != 404 && response.status != 410) return {Health::unknown, detail};
            if (response.status == 410 || target.repository.empty()) return {Health::broken, detail};
            return judge_missing(target.repository, errand);
        } catch (const Error& problem) {
            return {Health::unknown, without_token(problem.what(), client_.network())};
        }
    }

private:
    // Many servers mishandle HEAD, so only its good news is believed.
    Response visit(std::string_view url, Errand& errand) {
        try {
            Response response = client_.fetch(Method::head, url, errand);
            if (response.ok() || is_rate_limit(response, errand.to_api)) return response;
        } catch (const BadAnswer&) {
            // Some even hang up on it.
        }
        return client_.fetch(Method::peek, url, errand);
    }

    Diagnosis judge_missing(const std::string& repository, Errand& errand) {
        if (const auto known = missing_from_.find(repository); known != missing_from_.end()) return known->second;
        const Response response = visit(repository, errand);
        if (response.ok()) return missing_from_[repository] = {Health::broken, "HTTP 404"};
        Diagnosis doubt = {Health::unknown, concat("HTTP 404, but the repository may be private: it gives ",
                                                   describe(response, errand.to_api))};
        if (response.status == 404) missing_from_[repository] = doubt;
        return doubt;
    }

    Client client_;
    // What a 404 means in each repository that gave a clear answer.
    std::map<std::string, Diagnosis> missing_from_;
};

}  // namespace

std::string_view name_of(Health health) {
    static constexpr auto names = std::to_array<std::string_view>({"ok", "broken", "unknown"});
    return names.at(static_cast<size_t>(health));
}

Target target_for(const Remote& remote, std::string_view url, const Network& network) {
    constexpr std::string_view site = "https://github.com/";
    url = without_fragment(url);
    if (!url.starts_with(site)) return {std::string(url)};
    for (const std::string& ref : {remote.ref, percent_encoded(remote.ref)}) {
        const std::string documents = concat(site, remote.repo, "/blob/", ref, "/");
        if (network.token.empty() || !is_repository_name(remote.repo) || !url.starts_with(documents)) continue;
        const std::string path = percent_decoded(slice(url, documents.size(), url.find('?', documents.size())));
        return {contents_url(network, remote, path), repository_url(network, remote), true};
    }
    const Views names = split(url.substr(site.size()), "/?");
    if (names.size() < 2) return {std::string(url)};
    return {std::string(url), concat(site, names[0], "/", names[1])};
}

std::vector<Diagnosis> probe(const std::vector<Target>& targets, const Network& network, const Progress& progress) {
    // Sorted, which also keeps each host's URLs together.
    const auto key = [](const Target* target) { return std::tie(target->url, target->to_api); };
    std::vector<const Target*> distinct;
    distinct.reserve(targets.size());
    for (const Target& target : targets) distinct.push_back(&target);
    std::ranges::stable_sort(distinct, {}, key);
    const auto same = [&](const Target* a, const Target* b) { return key(a) == key(b); };
    distinct.erase(std::unique(distinct.begin(), distinct.end(), same), distinct.end());

    std::atomic<size_t> done = 0;
    const auto found = pmap(
        [&, prober = Prober(network)](const Target* target) mutable {
            Diagnosis verdict = prober.judge(*target);
            if (progress) progress(++done, distinct.size());
            return verdict;
        },
        distinct, Work{.waits = true});

    std::vector<Diagnosis> verdicts;
    verdicts.reserve(targets.size());
    for (const Target& target : targets) {
        verdicts.push_back(found[std::ranges::lower_bound(distinct, key(&target), {}, key) - distinct.begin()]);
    }
    return verdicts;
}

}  // namespace luria
