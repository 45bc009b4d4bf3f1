#pragma once

#include <string_view>

namespace luria {

// Standard output and error. Callers pass the repository's text through `printable` first.
class Console {
public:
    // `colour` is `always`, `never` or `auto`.
    Console(std::string_view colour, bool quiet);

    // A result, as it is. A failed write throws, so a verdict that nobody saw is no pass.
    static void print(std::string_view text);
    // One line on what was done, unless --quiet. It is made printable here.
    void say(std::string_view line) const;
    // The same on standard error, for commands whose output is for scripts.
    void remark(std::string_view line) const;
    // A failure, on standard error. It may have several lines, and is made printable here.
    static void complain(std::string_view message);

    [[nodiscard]] bool colour() const { return colour_; }
    [[nodiscard]] bool quiet() const { return quiet_; }

private:
    bool colour_;
    bool quiet_;
};

}  // namespace luria
