/* What the routes that give test questions share. Each makes its questions from short rules, one
 * for each way in which solutions to its puzzle go wrong, and has its solver answer them. */
#ifndef ROUTES_TESTING_H
#define ROUTES_TESTING_H

#include "question/question.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { MOST_TESTS = 1000, MOST_TESTED_VALUES = 3 };

typedef struct {
    int64_t values[MOST_TESTED_VALUES]; /* the puzzle's parameters, in a unit that it chooses */
    uint64_t difficulty;                /* lower for one that is easier to follow by hand */
    const char *about;
    size_t place; /* among those added, which tests_add sets */
} test_question;

typedef struct {
    int64_t max; /* the parameter, which the rules have to keep to */
    buffer questions;
} test_list;

/* The first parameter of each of these routes. */
enum { TESTED_MAX };
#define TESTED_MAX_PARAMETER(usual, most)                                                          \
    [TESTED_MAX] = {"max", &COUNT, .min = 1, .max = (most), .fallback = (usual)}

void tests_add(test_list *list, test_question added);

/* For a route's `list`: makes rows of what the `rules` add, simplest first. A question that several
 * rules add stands once, and is about what the first of them says. */
outcome tests_list(question *q, void (*rules)(test_list *list));

/* The question of the row at hand. */
static inline const test_question *tests_current(const question *q) {
    return (const void *)q->row.data;
}

/* Writes the last two fields, "expected" and "about", and frees `expected`. */
outcome tests_record(record *r, question *q, buffer *expected);

#endif
