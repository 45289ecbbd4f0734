// midstep's static library in one program with another that is written in Rust.

#include <string.h>

#include "check.h"

size_t other_library_digits(uint32_t number);

int main(void) {
    midstep_easing *easing;
    CHECK(other_library_digits(123) == 3 && other_library_digits(0) == 0);
    CHECK(midstep_easing_create("wobble", &easing) == MIDSTEP_ERROR_SYNTAX);
    CHECK(strstr(midstep_error_message(), "wobble"));
    return 0;
}
