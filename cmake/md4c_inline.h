/* Included ahead of md4c, which calls strchr to test one character against a literal of two or three. */
#include <string.h>

static __inline__ __attribute__((always_inline)) char* find_among_few(const char* few, int wanted) {
    size_t at;
    for (at = 0; at < strlen(few); ++at) {
        if (few[at] == (char)wanted) return (char*)few + at;
    }
    return NULL;
}
#define strchr find_among_few
