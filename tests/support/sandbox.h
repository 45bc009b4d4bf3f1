// A fresh folder for one test, in which real git and the real binary run.
#pragma once

#include <string>
#include <string_view>

#include "base/text.h"
#include "support/places.h"

namespace luria::test {

struct Outcome {
    int code = 0;
    std::string out;
    std::string err;

    [[nodiscard]] bool says(std::string_view text) const { return contains(out + err, text); }
};

inline constexpr std::string_view index_page = "docs/decisions/README.md";

// `record/decisions.d/ADR-004.md`
std::string decision_path(int number, std::string_view slug = {});
// A valid document of the default scheme; the title defaults to "Decision 4".
std::string decision(int number, std::string_view title = {}, std::string_view status = "Active",
                     std::string_view body = "Why.");

class Sandbox {
public:
    // An empty repository on the branch `main`, in `repo/` of a temporary folder. `..` is free for clones.
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    [[nodiscard]] std::string path(std::string_view relative = {}) const;

    // Runs a shell script in the repository, with `luria-hook` on PATH and nothing of the user's git setup.
    [[nodiscard]] Outcome run(std::string_view script) const;
    // The same, but the script must succeed. Gives its standard output.
    std::string must(std::string_view script) const;  // NOLINT(modernize-use-nodiscard)

    void write(std::string_view relative, std::string_view content) const;
    [[nodiscard]] std::string read(std::string_view relative) const;
    [[nodiscard]] bool exists(std::string_view relative) const;

    // Commits a luria.toml, three decisions, `src/cache.c` that cites the second, and current views.
    void add_record() const;
    // Commits everything, past any hook.
    void commit() const;
    // What `lint ARGUMENTS` finds, each as `rule path[:line][ subject]`.
    [[nodiscard]] Strings findings(std::string_view arguments = {}) const;

private:
    std::string top_;
};

}  // namespace luria::test
