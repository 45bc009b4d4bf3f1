// What POSIX has no call for. platform.cpp is the only file that asks which system it is on.
#pragma once

#include <pthread.h>
#include <sys/stat.h>

#include <cstddef>
#include <ctime>
#include <string>

namespace luria {

// The cores that this process may run on.
size_t usable_cores();

// Linux may queue a new thread behind its creator for some milliseconds, while other cores idle. That is longer than
// most of our parallel work. The first keeps a thread off the caller's core, and the second, in that thread, frees it.
void start_on_other_core(pthread_attr_t& attributes);
void share_cores_of(pthread_t other);
// The absolute path of the running binary.
std::string own_executable();
timespec modified_at(const struct stat& status);
timespec changed_at(const struct stat& status);
// Call at the start of the program, to have memory come in large pieces.
void prepare_heap();
// Call before the first host name is resolved.
void prepare_name_lookup();

}  // namespace luria
