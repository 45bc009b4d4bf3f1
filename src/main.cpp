#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "base/error.h"
#include "base/platform.h"
#include "cli/parse.h"
#include "cli/session.h"

namespace {

int run(luria::Strings words) {
    luria::Timings timings;
    const luria::Invocation invocation = luria::parse_command_line(std::move(words));
    if (!invocation.run) {
        luria::Console::print(invocation.reply);
        return luria::exit_clean;
    }
    luria::Session session(invocation.arguments, timings);
    const int code = invocation.run(session, invocation.arguments);
    session.finish();
    timings.lap("finish");
    if (invocation.arguments.has("--timings")) static_cast<void>(std::fputs(timings.table().c_str(), stderr));
#ifdef LURIA_FULLY_STATIC
    std::_Exit(code);  // all is written, and the system frees memory faster than destructors do
#else
    return code;
#endif
}

}  // namespace

int main(int argc, char** argv) {
    // A closed pipe or a file size limit then fails the write, and everything is cleaned up as after any error.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    luria::prepare_heap();
    try {
        return run({argv + 1, argv + argc});
    } catch (const luria::Refusal& refusal) {
        luria::Console::complain(refusal.what());
        return luria::exit_faults;
    } catch (const std::bad_alloc&) {
        luria::Console::complain("out of memory");
    } catch (const std::exception& failure) {
        luria::Console::complain(failure.what());
    }
    return luria::exit_cannot_judge;
}
