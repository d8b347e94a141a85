/* A route, and one question to it on its way from arguments to output. */
#ifndef QUESTION_QUESTION_H
#define QUESTION_QUESTION_H

#include "question/input/rows.h"
#include "question/output/format.h"

typedef struct question question;

/* What a question will cost, as far as its arguments tell. */
typedef struct {
    size_t microseconds; /* roughly, at worst, without the factoring process */
    /* Rows with one key can share the route's state, so a batch takes them together. Of the rows
     * that need the factoring process, it takes the smallest key first. 0 shares nothing. */
    uint64_t key;
} estimate;

/* One route. The life of a question to it is this:
 *
 * 1. The request is read, and each value is checked by its parameter's type.
 * 2. If the route has a `list`, that makes the request a batch of rows of the route's own. In any
 *    batch, `plan` checks once what all the rows share.
 * 3. For the question, or for each row, `prepare` checks the rules that span parameters and
 *    estimates the cost, which starts as ANSWER_MICROSECONDS. Then `answer` fills the record.
 * 4. If the question has to wait for another thread or for cheaper rows, step 3 is taken again.
 *
 * Each hook returns OK, or the outcome that stopped it. Only `answer` is required, and it may rely
 * on what `prepare` has checked. Any hook may keep something for later rows in question_state,
 * which is never freed while a hook runs. */
typedef struct {
    const char *path, *summary, *example;
    const parameter *parameters;
    const char *const *fields; /* the names in an answer, in order, and then NULL */
    const char *main_answer;   /* the fields that the text format shows, with commas */
    const format *format;      /* NULL if the user chooses it; else it supplies the `fields` too */
    outcome (*list)(question *q);
    outcome (*plan)(question *q);
    outcome (*prepare)(estimate *cost, question *q);
    outcome (*answer)(record *r, question *q);
} operation;

/* Describes a route's state, which is `size` bytes that start as zeros. A function may be NULL. */
typedef struct {
    size_t size;
    void (*init)(void *state);
    void (*clear)(void *state);
    size_t (*bytes)(const void *state); /* the memory in its tables */
} state_type;

struct question {
    /* These last for the whole request. */
    const operation *operation;
    work work;
    rows source;      /* of a batch's rows */
    arguments shared; /* those that apply to all the rows */
    const format *format;
    columns columns;
    bool lacks_id_column;     /* its header was written before any row had an id */
    size_t room;              /* the bytes that answers may still add to the reply */
    size_t room_for_failures; /* those after which failed rows stop showing their input */

    /* These are set anew for each row. */
    arguments arguments; /* until question_plan, those of the request itself */
    span row;            /* as its source has it */
    size_t input_bytes;  /* no cell of its input is longer */
    estimate cost;
    record record;
    char warning[sizeof(problem)]; /* or "" */
    bool is_wrong;                 /* the answer says that the user's own solution is wrong */
    size_t held;                   /* the bytes of question_hold_memory */
    buffer_state state_growth;     /* why the state could not grow, or BUFFER_OK */

    /* The route's state, and the key of the row that last used it. */
    const state_type *state_type;
    void *state;
    uint64_t state_key;
};

/* For the server and the command. */

/* `usual` is the format unless the route or the user chooses another. */
void question_init(question *q, const operation *op, const format *usual, budget *memory);
void question_clear(question *q);

/* Makes input of that kind, which `r` has begun to read, the `source`, or adds it to `arguments` if
 * it is one JSON object. */
outcome question_take_input(question *q, reader *r, input_kind kind);

/* Call once the request is in `arguments` and perhaps `source`. Turns its ranges into at most
 * `most_rows` rows, settles the format and the columns, and runs the route's `plan`. */
outcome question_plan(question *q, size_t most_rows);

static inline bool question_is_batch(const question *q) {
    return q->source.type != NULL;
}

/* These append what the format has before the first result, between two, and after the last. */
void question_open(buffer *out, const question *q);
void question_separate(buffer *out, const question *q);
void question_close(buffer *out, const question *q);

/* Makes one row of a batch the question. If `so_far` is FAILED, reads only its id and input. */
void question_read_row(question *q, row_place r, outcome so_far);

/* Fills in the defaults, runs the route's `prepare`, and sets `cost`. */
outcome question_prepare(question *q);

/* Appends the answer to a prepared question and returns DONE, or else leaves `out` unchanged. */
outcome question_answer(buffer *out, question *q);

/* Appends the work's problem in place of a row's answer. */
void question_write_failure(buffer *out, question *q);

/* How many ids, or cells of its input, as `kind` says, the format shows of a row that has failed.
 */
size_t question_shown_on_failure(const question *q, column_kind kind);

size_t question_state_bytes(const question *q);

/* Call before the question waits in a queue. Frees its state unless the budget has room for it. */
void question_rest(question *q);

/* For a route's hooks. They get values by input/arguments.h, whose types are in types/types.h, and
 * write fields by output/record.h. They call a solver as
 * work_after(&q->work, gs_solver(..., work_context(&q->work))), which gives it the deadline and
 * turns its status into an outcome. */

/* Says that the question was read as it was written, and may still not be the one meant. The words
 * are added to any earlier warning, if they fit. */
void question_warn(question *q, const char *words, ...) __attribute__((format(printf, 2, 3)));

/* Fails unless an answer of `bytes` fits in what is left of the reply. */
outcome question_check_room(question *q, size_t bytes);

/* Call before taking much memory. Sets the working memory that is charged to the budget, in place
 * of any earlier amount. */
outcome question_hold_memory(question *q, size_t bytes);

/* The route's state, which is made when it is first asked for. NULL if memory runs out. The state
 * then counts as that of this row's key, by which a batch sees whether another row would replace
 * it. */
void *question_state(question *q, const state_type *type);

/* A context for a solver that makes the state grow. It stops at the deadline, and also when the
 * budget cannot hold the state, in which case question_answer reports that cause. */
gs_context question_growing_context(question *q);

#endif
