#pragma once

#include <sys/types.h>

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/files.h"
#include "base/text.h"

namespace luria {

// Variables to set for a child, on top of this process's own.
using Variables = std::map<std::string, std::string, std::less<>>;
// Each as `NAME=value`.
Strings environment_with(const Variables& variables);

struct Reply {
    int code = 0;
    std::string out;
    std::string err;

    // Standard output without its last line feed.
    [[nodiscard]] std::string line() const { return out.ends_with('\n') ? out.substr(0, out.size() - 1) : out; }
};

// A running `git`, started with no shell, with pipes for its three streams.
class GitProcess {
public:
    GitProcess(Strings arguments, const Variables& variables);
    GitProcess(const GitProcess&) = delete;
    GitProcess& operator=(const GitProcess&) = delete;
    ~GitProcess();

    // Ends the input with `input`, and waits for the exit.
    Reply finish(std::string_view input = {});

    // For a dialogue. Each throws git's complaint if it ends too early.
    std::string ask(std::string_view question);
    std::string take(size_t count);

private:
    // Waits until some bytes can move, and moves them. False once git has closed its output.
    bool pump(std::string_view& input);
    void pump_or_fail(std::string_view& input);

    pid_t id_ = 0;
    Descriptor in_;
    Descriptor out_;
    Descriptor err_;
    Reply reply_;
};

// Runs a program with this process's own output, and its input unless `input` is given. Gives the exit code.
int run_program(Strings words, const Variables& variables, std::optional<std::string_view> input);

}  // namespace luria
