#include "git/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "base/error.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it

namespace luria {
namespace {

struct Pipe {
    Descriptor from;
    Descriptor to;
};

Pipe open_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail_from_errno("git", "open a pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::vector<char*> pointers_to(Strings& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

pid_t spawn(Strings words, Strings variables, const std::array<int, 3>& streams) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream) {
        if (streams[stream] != stream) posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    // The child must not inherit the signals that this process holds back, nor ignore a closed pipe.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    pid_t id = 0;
    const int problem = posix_spawnp(&id, words.front().c_str(), &actions, &attributes, pointers_to(words).data(),
                                     pointers_to(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = problem;
    if (problem != 0) fail_from_errno(words.front(), "start it");
    return id;
}

int wait_for(pid_t id) {
    int status = 0;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
    constexpr int signalled = 128;
    return WIFEXITED(status) ? WEXITSTATUS(status) : signalled + WTERMSIG(status);
}

void drain(Descriptor& stream, std::string& into) {
    std::array<char, 1U << 16U> buffer;
    const ssize_t got = read(stream.get(), buffer.data(), buffer.size());
    if (got > 0) into.append(buffer.data(), got);
    if (got == 0 || (got < 0 && errno != EINTR)) stream = Descriptor();
}

}  // namespace

Strings environment_with(const Variables& variables) {
    Strings all;
    for (char** next = environ; *next; ++next) {
        const std::string_view setting = *next;
        if (!variables.contains(setting.substr(0, setting.find('=')))) all.emplace_back(setting);
    }
    for (const auto& [name, value] : variables) all.push_back(concat(name, "=", value));
    return all;
}

GitProcess::GitProcess(Strings arguments, const Variables& variables) {
    Pipe in = open_pipe();
    Pipe out = open_pipe();
    Pipe err = open_pipe();
    arguments.insert(arguments.begin(), "git");
    id_ = spawn(std::move(arguments), environment_with(variables), {in.from.get(), out.to.get(), err.to.get()});
    in_ = std::move(in.to);
    out_ = std::move(out.from);
    err_ = std::move(err.from);
    fcntl(in_.get(), F_SETFL, O_NONBLOCK);
}

GitProcess::~GitProcess() {
    for (Descriptor* stream : {&in_, &out_, &err_}) *stream = Descriptor();
    if (id_ != 0) wait_for(id_);
}

bool GitProcess::pump(std::string_view& input) {
    std::array<pollfd, 3> streams{
        {{input.empty() ? -1 : in_.get(), POLLOUT, 0}, {out_.get(), POLLIN, 0}, {err_.get(), POLLIN, 0}}};
    // Once the output is closed, only what is already said counts: a daemon that git started may hold the other pipe.
    const int ready = poll(streams.data(), streams.size(), out_ ? -1 : 0);
    if (ready < 0 && errno != EINTR) fail_from_errno("git", "wait for it");
    if (streams[0].revents != 0) {
        const ssize_t written = write(in_.get(), input.data(), input.size());
        if (written > 0) input.remove_prefix(written);
        if (written < 0 && errno != EINTR && errno != EAGAIN) input = {};
    }
    if (streams[1].revents != 0) drain(out_, reply_.out);
    if (streams[2].revents != 0) drain(err_, reply_.err);
    return ready != 0;
}

Reply GitProcess::finish(std::string_view input) {
    do {
        if (input.empty()) in_ = Descriptor();
    } while (pump(input));
    in_ = Descriptor();
    reply_.code = wait_for(std::exchange(id_, 0));
    while (pump(input)) {
    }
    return std::move(reply_);
}

void GitProcess::pump_or_fail(std::string_view& input) {
    if (!pump(input)) fail("git stopped: {}", trim(finish().err));
}

std::string GitProcess::ask(std::string_view question) {
    while (!question.empty() || reply_.out.find('\n') == npos) pump_or_fail(question);
    std::string line = take(reply_.out.find('\n') + 1);
    line.pop_back();
    return line;
}

std::string GitProcess::take(size_t count) {
    std::string_view nothing;
    while (reply_.out.size() < count) pump_or_fail(nothing);
    std::string taken = std::exchange(reply_.out, reply_.out.substr(count));
    taken.resize(count);
    return taken;
}

int run_program(Strings words, const Variables& variables, std::optional<std::string_view> input) {
    Pipe in = input ? open_pipe() : Pipe();
    const pid_t id = spawn(std::move(words), environment_with(variables),
                           {input ? in.from.get() : STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO});
    in.from = Descriptor();
    try {
        write_all(in.to.get(), input.value_or(""), "a pipe");
    } catch (const Error&) {
        // A program need not read its input.
    }
    in.to = Descriptor();
    return wait_for(id);
}

}  // namespace luria
