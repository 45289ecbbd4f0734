// Compares numbers, bit for bit, with the lines that a Rust program printed to standard input.

#ifndef EXPECT_H
#define EXPECT_H

#include <string.h>

#include "check.h"

static int lines;
static size_t numbers;

static void expect(const char *name, const double *got, size_t count) {
    char found[32];
    lines++;
    CHECK(scanf("%31s", found) == 1 && strcmp(found, name) == 0);
    for (size_t i = 0; i < count; i++, numbers++) {
        double wanted;
        CHECK(scanf("%lf", &wanted) == 1);
        if (memcmp(&got[i], &wanted, sizeof wanted) != 0) {
            fprintf(stderr, "line %d: %s[%zu] is %.17g in Rust, but %.17g in C\n", lines,
                    name, i, wanted, got[i]);
            exit(1);
        }
    }
}

static void expect_floats(const char *name, const void *got, size_t count) {
    float narrow[16];
    double wide[16];
    memcpy(narrow, got, count * sizeof(float));
    for (size_t i = 0; i < count; i++) wide[i] = narrow[i];
    expect(name, wide, count);
}

static void expect_no_more(void) {
    char more;
    CHECK(scanf(" %c", &more) == EOF);
    printf("%zu numbers equal Rust's\n", numbers);
}

#endif
