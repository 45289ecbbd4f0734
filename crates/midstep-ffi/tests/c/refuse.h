// Assertions that a call is refused.

#ifndef REFUSE_H
#define REFUSE_H

#include <string.h>

#include "check.h"

#define MS ((midstep_nanos)1000000)
#define GIVES(status, words, ...) \
    CHECK((__VA_ARGS__) == (status) && strstr(midstep_error_message(), words))
#define INVALID(words, ...) GIVES(MIDSTEP_ERROR_ARGUMENT, words, __VA_ARGS__)

// Makes a call with each pointer in P() null in turn, which must fail, and then with none.
static int place, null_place;
#define P(pointer) (next_is_null() ? NULL : (pointer))
static bool next_is_null(void) { return place++ == null_place; }
#define EACH_NULL(...)                                                          \
    for (null_place = 0;; null_place++) {                                       \
        place = 0;                                                              \
        const midstep_status status = (__VA_ARGS__);                            \
        const bool none = null_place == place;                                  \
        check_at(status == (none ? MIDSTEP_OK : MIDSTEP_ERROR_NULL), #__VA_ARGS__, __FILE__, __LINE__); \
        if (none) break;                                                        \
    }

#endif
