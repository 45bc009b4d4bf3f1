#include "remote/listing.h"

#include <Poco/Base64Decoder.h>
#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

#include "base/paths.h"
#include "base/pmap.h"
#include "config/load.h"
#include "remote/client.h"
#include "remote/github.h"
#include "scan/codes.h"

namespace luria {
namespace {

using Json = nlohmann::json;

// `adr-7-use-git.md` gives `ADR-007`; any name that is no document's gives nothing.
std::string code_of(std::string_view name) {
    const size_t dash = skip(name, 0, is_letter);
    if (dash < 2 || peek(name, dash) != '-' || !ends_ignoring_case(name, ".md")) return {};
    const size_t end = skip(name, dash + 1, is_digit);
    const auto number = parse_number(slice(name, dash + 1, end));
    if (!number || (end + 3 != name.size() && peek(name, end) != '-')) return {};
    return numbered_code(upper(name.substr(0, dash)), *number);
}

struct Tree {
    std::set<std::string> files;
    std::map<std::string, std::string, std::less<>> folders;  // name to id
};

// One remote's repository. The contents endpoint stops at 1,000 entries and a recursive tree at 100,000 in all, so
// folders are read one tree at a time.
class RemoteRepository {
public:
    RemoteRepository(Client& client, const Listing& listing)
        : client_(client), remote_(*listing.remote), user_agent_(listing.config->user_agent) {}

    // Null if there is no such folder.
    const Tree* folder(std::string_view path) {
        const Tree* current = &tree(remote_.ref);
        const std::string clean = join_path("", path);
        for (const std::string_view name : split(clean, "/")) {
            const auto next = current->folders.find(name);
            if (next == current->folders.end()) return nullptr;
            current = &tree(next->second);
        }
        return current;
    }

    std::string read(std::string_view path) {
        std::istringstream encoded(
            get(contents_url(client_.network(), remote_, path)).at("content").get<std::string>());
        Poco::Base64Decoder decoder(encoded);
        return {std::istreambuf_iterator<char>(decoder), {}};
    }

private:
    const Tree& tree(const std::string& id) {
        const auto [known, is_new] = trees_.try_emplace(id);
        if (!is_new) return known->second;
        const Json answer = get(tree_url(client_.network(), remote_, id));
        if (answer.value("truncated", false)) fail("GitHub cut the list of a folder short");
        for (const Json& entry : answer.at("tree").get_ref<const Json::array_t&>()) {
            const auto name = entry.at("path").get<std::string>();
            if (entry.at("type") == "blob") known->second.files.insert(name);
            if (entry.at("type") == "tree") known->second.folders.emplace(name, entry.at("sha").get<std::string>());
        }
        return known->second;
    }

    Json get(const std::string& url) {
        Errand errand{Deadline(client_.network().timeout), user_agent_, true};
        const Response response = client_.fetch(Method::get, url, errand);
        if (response.status == 404)
            fail("HTTP 404: it has no ref `{}`, or it is private and GITHUB_TOKEN does not open it", remote_.ref);
        if (!response.ok()) throw Error(describe(response, true));
        return Json::parse(response.body);
    }

    Client& client_;
    const Remote& remote_;
    std::string user_agent_;
    std::map<std::string, Tree> trees_;
};

// Where the remote's own config files its decisions. Nothing if it has none, or one that we cannot follow.
std::optional<std::string> own_folder(RemoteRepository& repository) {
    const auto& at_root = repository.folder("")->files;
    const std::string name = at_root.contains("luria.yaml") ? "luria.yaml" : "luria.toml";
    if (!at_root.contains(name)) return std::nullopt;
    const SnapshotPtr snapshot = with_changes(nullptr, {{name, repository.read(name)}});
    try {
        for (const Config& config : load_configs(*snapshot, {})) {
            if (const Scheme* decisions = config.scheme("ADR")) return decisions->dir;
            const auto indexed = std::ranges::find(config.schemes, Render::index, &Scheme::render);
            if (indexed != config.schemes.end()) return indexed->dir;
        }
    } catch (const Error&) {
        // It may be for a later Luria. `dir` has to do, and fails if it holds no documents.
    }
    return std::nullopt;
}

DocumentFiles documents_in(RemoteRepository& repository, std::string_view folder, std::string_view prefix = {}) {
    const Tree* tree = repository.folder(folder);
    if (!tree) fail("it has no folder {}", folder);
    DocumentFiles files;
    for (const std::string& name : tree->files) {
        const std::string code = code_of(name);
        if (!code.empty() && code.starts_with(prefix)) files.emplace(code, name);
    }
    return files;
}

void fill(Listing& listing, Client& client) {
    const Remote& remote = *listing.remote;
    if (!is_repository_name(remote.repo)) fail("`repo` must be `owner/name`");
    RemoteRepository repository(client, listing);
    const auto own = own_folder(repository);
    listing.folder = own && repository.folder(*own) ? *own : remote.dir;
    DocumentFiles files;
    // The lock file also names the files of schemes that have a folder of their own.
    for (const auto& [prefix, scheme] : remote.schemes) {
        if (scheme.dir.empty() || !scheme.url.empty() || !scheme.document.empty()) continue;
        files.merge(documents_in(repository, scheme.dir, prefix + "-"));
    }
    if (files.empty() || repository.folder(listing.folder)) files.merge(documents_in(repository, listing.folder));
    if (files.empty()) fail("{} holds no documents", listing.folder);
    listing.files = std::move(files);
}

}  // namespace

std::vector<Listing> list_remotes(const std::vector<Config>& configs, const Network& network) {
    std::vector<Listing> wanted;
    for (const Config& config : configs) {
        for (const Remote& remote : config.remotes) {
            if (!remote.repo.empty() && !remote.uid && remote.url.empty()) wanted.push_back({&config, &remote});
        }
    }
    return pmap(
        [&, client = Client(network)](Listing listing) mutable {
            try {
                fill(listing, client);
            } catch (const Error& problem) {
                listing.failure = without_token(problem.what(), network);
            } catch (const std::exception&) {
                listing.failure = "the answer is not one of GitHub's API";
            }
            return listing;
        },
        wanted, Work{.waits = true});
}

}  // namespace luria
