#include "git/fetch.h"

#include "base/error.h"
#include "git/source.h"

namespace luria {
namespace {

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const unsigned pair =
            static_cast<unsigned char>(bytes[bit / 8]) * 256U + static_cast<unsigned char>(peek(bytes, bit / 8 + 1));
        text += digits[(pair >> (10 - bit % 8)) % 64];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

// As `git -c`, after any settings that the job passes in the same way.
void add_setting(Variables& variables, const std::string& key, const std::string& value) {
    std::string& count = variables.try_emplace("GIT_CONFIG_COUNT", environment("GIT_CONFIG_COUNT")).first->second;
    const int number = parse_number(count).value_or(0);
    variables[fmt::format("GIT_CONFIG_KEY_{}", number)] = key;
    variables[fmt::format("GIT_CONFIG_VALUE_{}", number)] = value;
    count = std::to_string(number + 1);
}

}  // namespace

Fetcher::Fetcher(const Repository& repository, const std::string& server, const std::string& token)
    : repository_(repository) {
    Variables variables{{"GIT_TERMINAL_PROMPT", "0"},
                        {"GIT_ASKPASS", ""},
                        {"GCM_INTERACTIVE", "never"},
                        {"SSH_ASKPASS", "false"},
                        {"SSH_ASKPASS_REQUIRE", "force"}};
    const bool bare = repository.work_folder().empty();
    add_setting(variables, "safe.directory", bare ? repository.git_folder() : repository.work_folder());
    if (!server.empty() && !token.empty()) {
        const std::string url = server.ends_with('/') ? server : server + "/";
        // GitHub refuses a request with two such headers.
        const Reply kept =
            repository.source().git({"config", "--get-urlmatch", "http.extraheader", url}, {}, variables);
        if (!starts_ignoring_case(kept.out, "authorization:")) {
            add_setting(variables, concat("http.", url, ".extraheader"),
                        "Authorization: Basic " + base64("x-access-token:" + token));
            // Git would send the header on to wherever a redirect leads.
            add_setting(variables, concat("http.", url, ".followRedirects"), "false");
        }
    }
    repository.source().fetch_with(std::move(variables));
}

bool Fetcher::is_shallow() const {
    return is_there(repository_.common_folder() + "/shallow");
}

std::string Fetcher::fetch(const std::string& wanted) const {
    if (wanted.starts_with('-') || wanted.find_first_of(":*") != npos) fail("`{}` names no commit", wanted);
    Strings arguments{"fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", "--refmap="};
    // In a full clone, a depth would cut the history off.
    if (is_shallow()) arguments.emplace_back("--depth=1");
    arguments.insert(arguments.end(), {"origin", wanted});
    Source& source = repository_.source();
    const Reply reply = source.git(std::move(arguments), {}, source.fetch_variables());
    if (reply.code != 0) fail("{}", collapse_spaces(reply.err));
    const std::string fetched = read_file(repository_.git_folder() + "/FETCH_HEAD").value_or("");
    const std::optional<std::string> id = repository_.resolve(fetched.substr(0, fetched.find('\t')));
    if (!id) fail("git fetched no commit");
    return *id;
}

}  // namespace luria
