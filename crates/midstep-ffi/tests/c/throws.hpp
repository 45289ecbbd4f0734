// An assertion that a C++ call is refused.

#ifndef THROWS_HPP
#define THROWS_HPP

#include <midstep.hpp>

#include "check.h"

#define THROWS(expected, words, ...)                                                \
    try {                                                                           \
        (void)(__VA_ARGS__);                                                        \
        check_at(false, "throws: " #__VA_ARGS__, __FILE__, __LINE__);               \
    } catch (const midstep::Error &error) {                                         \
        CHECK(error.status() == (expected) && std::strstr(error.what(), words));    \
    }

#endif
