/* A route, and one question to it on its way from arguments to output. A batch reuses the question
 * for every row. */
#ifndef QUESTION_QUESTION_H
#define QUESTION_QUESTION_H

#include "question/input/reader.h"

#include <stdint.h>

typedef struct question question;

/* What a route with no estimate is taken to cost, and the least that any does. */
enum { CHEAP_ROUTE_MICROSECONDS = 4 };

/* What checked parameters foretell, before any work. */
typedef struct {
    size_t microseconds; /* roughly, at worst, without the factoring process */
    /* Rows with one key can share the route's state, so a batch takes them together. Of the rows
     * that need the factoring process, it takes the smallest key first. 0 shares nothing. */
    uint64_t key;
} estimate;

/* One route: a row of the table of operations. */
typedef struct {
    const char *path, *summary, *example;
    const parameter *parameters;
    const char *const *fields; /* in order, and then NULL */
    const char *main_answer;   /* the fields that a brief answer shows, with commas */
    outcome (*answer)(record *r, question *q);

    /* The rest are optional. */
    const format *format; /* if the user has no choice of it */
    /* Whether a parameter is missing, of several that are not required each by itself. */
    bool (*lacks)(const arguments *a);
    bool (*check)(const arguments *a, problem *p); /* a rule across parameters */
    estimate (*estimate)(const arguments *a);      /* if it is not always cheap */
    /* For values that take time or state to read, these two stand in place of those. The first
     * checks what the rows of a batch share. The second checks one question, and may set
     * `foreseen`. */
    outcome (*plan)(question *q);
    outcome (*prepare)(question *q);
} operation;

/* What a warning is about. Of several, the first of these is given. */
typedef enum {
    ABOUT_THE_MAP,
    ABOUT_A_COLUMN,
    ABOUT_A_CELL,
    ABOUT_THE_DRAWING,
    NO_WARNING
} warning_kind;

/* What a route keeps between the rows of a batch. It is `size` bytes, which start as zeros. Each
 * function may be NULL. */
typedef struct {
    size_t size;
    void (*init)(void *state);
    void (*clear)(void *state);
    size_t (*bytes)(const void *state); /* of the tables that it holds now */
} state_type;

struct question {
    const operation *operation;
    work work;
    arguments arguments;
    /* For a batch: its rows, and the arguments that apply to all of them. */
    rows source;
    arguments shared;
    const format *format;
    columns columns;

    estimate foreseen;
    record record;
    warning_kind warned;
    char warning[sizeof(problem)];

    const state_type *state_type;
    void *state;
    uint64_t state_key;

    size_t room, room_for_failures; /* bytes left in the reply */
    size_t reserved;                /* of the work's memory */
};

/* `usual` is the format unless the route or the user chooses another. */
void question_init(question *q, const operation *op, const format *usual, budget *memory);
void question_clear(question *q);

/* Once the request has been read into `arguments`, and perhaps `source`: makes its ranges the
 * source, and settles the format and the columns. Until then, `format` is the default. */
outcome question_plan(question *q, size_t most_rows);

/* Before that: tells a reader of standard input what the format has to know before its first row.
 */
void question_instruct(const question *q, reader *r);

static inline bool question_is_batch(const question *q) {
    return q->source.type != NULL;
}

/* What stands before the first result, between two, and after the last. */
void question_open(buffer *out, const question *q);
void question_separate(buffer *out, const question *q);
void question_close(buffer *out, const question *q);

/* Completes and checks the arguments of a single question, and sets `foreseen`. */
outcome question_prepare(question *q);

/* The same for a row of a batch. If `state` is FAILED, only its id and input are read. */
outcome question_prepare_row(question *q, row_place r, outcome state);

/* Says that the question is valid, but most likely not what its writer meant. */
void question_warn(question *q, warning_kind kind, const char *words, ...)
    __attribute__((format(printf, 3, 4)));

/* Then this appends the answer to `out`, or appends nothing and says why. */
outcome question_answer(buffer *out, question *q);

/* Whether a row that fails still has to be read, for its id or its input. */
bool question_shows_failed_input(const question *q);

/* Appends the work's problem in place of an answer. */
void question_write_failure(buffer *out, question *q);

/* For a route, before it makes a long answer of up to `bytes` or takes much `working` memory. */
outcome question_reserve(question *q, size_t bytes, size_t working);

/* The route's state, which is made when it is first asked for. NULL if memory runs out. */
void *question_state(question *q, const state_type *type);

/* The memory in the tables of the route's state. */
size_t question_state_bytes(const question *q);

/* For a solver whose tables can be large: a context that charges the state to the budget as it
 * grows, and stops if there is no room. What its status means is then for question_after_growing,
 * which frees the state if there was none. */
gs_context question_growing(question *q);
outcome question_after_growing(question *q, gs_status status);

/* Call before the question waits in a queue: those tables stay only if the budget has room. */
void question_rest(question *q);

#endif
