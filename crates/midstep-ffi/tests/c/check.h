// Assertions that say where they failed, whether or not NDEBUG is set.

#ifndef CHECK_H
#define CHECK_H

#include <midstep.h>
#include <stdio.h>
#include <stdlib.h>

static inline void check_at(bool holds, const char *what, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: failed: %s\nlast message: %s\n", file, line, what,
            midstep_error_message());
    exit(1);
}

#define CHECK(...) check_at((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define OK(...) CHECK((__VA_ARGS__) == MIDSTEP_OK)

#endif
