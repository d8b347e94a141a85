/* A batch takes three passes over its rows, so that a hard row costs no easier one its answer:
 *
 * 1. In order, answer the cheap rows and set the others aside.
 * 2. Answer those by rising cost, except the ones that turn out to need the factoring process.
 * 3. Answer these from the smallest key up.
 *
 * Rows with one key stay together, where they share the route's state. Answers are written in the
 * order they are found, and sent as a list of spans, so nothing is copied. */
#include "question/batch.h"

#include <assert.h>
#include <stdlib.h>

enum { SMALL_TABLE_BYTES = 256 << 10 };

/* A row that was set aside. */
typedef struct {
    row_place row;
    estimate cost;
    size_t key_microseconds; /* of the cheapest row with its key */
    /* Places in the reply's text: where the answer belongs, and where it is. `end` is 0 until
     * the row is written, so a row that has to wait is met again in the next pass. */
    uint32_t gap, start, end;
} late_row;

struct batch {
    question *question;
    buffer *text, *parts;
    size_t shown_inputs; /* the cells of its input that a failed row shows */
    bool shows_id;

    enum { IN_ORDER, BY_COST, BY_KEY } pass;
    row_place next;      /* in the first pass */
    size_t in_order_end; /* of the first pass's text */
    buffer late_rows;
    size_t next_late;
    unsigned failures;
};

static late_row *late_rows(const batch *b) {
    return (late_row *)(void *)b->late_rows.data;
}

static size_t late_count(const batch *b) {
    return b->late_rows.length / sizeof(late_row);
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int as_asked(const void *first, const void *second) {
    return COMPARE(((const late_row *)first)->row.number, ((const late_row *)second)->row.number);
}

static int by_key(const void *first, const void *second) {
    const late_row *a = first, *b = second;
    int order = COMPARE(a->cost.key, b->cost.key);
    order = order ? order : COMPARE(a->cost.microseconds, b->cost.microseconds);
    return order ? order : as_asked(a, b);
}

static int by_cost(const void *first, const void *second) {
    const late_row *a = first, *b = second;
    int order = COMPARE(a->key_microseconds, b->key_microseconds);
    return order ? order : by_key(a, b);
}

static void sort_late_rows(batch *b, int (*order)(const void *, const void *)) {
    if (late_count(b) > 1)
        qsort(late_rows(b), late_count(b), sizeof(late_row), order);
    b->next_late = 0;
}

static void end_first_pass(batch *b) {
    b->in_order_end = b->text->length;
    sort_late_rows(b, by_key);
    late_row *late = late_rows(b);
    for (size_t i = 0; i < late_count(b); i++) {
        bool joins = i > 0 && late[i].cost.key && late[i].cost.key == late[i - 1].cost.key;
        late[i].key_microseconds = joins ? late[i - 1].key_microseconds : late[i].cost.microseconds;
    }
    sort_late_rows(b, by_cost);
    b->pass = BY_COST;
}

static void find_next_row(batch *b) {
    rows *source = &b->question->source;
    if (source->type->next(source, &b->next, &b->question->work) != OK)
        end_first_pass(b);
}

batch *batch_new(question *q, buffer *text, buffer *parts) {
    batch *b = malloc(sizeof *b);
    if (!b)
        return NULL;
    *b = (batch){.question = q,
                 .text = text,
                 .parts = parts,
                 .shown_inputs = question_shown_on_failure(q, INPUT_COLUMN),
                 .shows_id = question_shown_on_failure(q, ID_COLUMN) > 0,
                 .late_rows.budget = q->work.memory};
    question_open(text, q);
    find_next_row(b);
    return b;
}

void batch_free(batch *b) {
    if (!b)
        return;
    buffer_free(&b->late_rows);
    free(b);
}

/* Reads a row and prepares it. Every row that is begun after the deadline fails as not attempted,
 * and is read only if that failure shows its id or its input.
 *
 * pace_allow is asked only about the deadline here. Its NEEDS_WORKER is passed over, since
 * reason_to_wait has already found that a network thread has time for this row. */
static outcome prepare_row(batch *b, row_place r) {
    question *q = b->question;
    bool is_overdue = pace_allow(&q->work, 1) == FAILED;
    if (is_overdue)
        work_refuse(&q->work, NOT_ATTEMPTED, NULL,
                    "time ran out before this item's turn; send it again");
    if (is_overdue && b->shown_inputs == 0 && !b->shows_id)
        return FAILED;
    question_read_row(q, r, is_overdue ? FAILED : OK);
    pace_count(&q->work, b->shown_inputs / INPUTS_PER_MICROSECOND);
    return question_prepare(q);
}

/* Writes the answer to a row, or its failure. False if it has to wait for another kind of turn. */
static bool attempt(batch *b, outcome prepared) {
    outcome solved = prepared == OK ? question_answer(b->text, b->question) : prepared;
    if (solved != DONE && solved != FAILED)
        return false;
    if (solved == FAILED) {
        question_write_failure(b->text, b->question);
        b->failures++;
    }
    return true;
}

/* A row is not cheap if it would throw away the tables of another key. */
static bool is_cheap(const question *q, size_t reading_microseconds) {
    return pace_is_cheap_row(q->cost.microseconds, reading_microseconds) &&
           (q->cost.key == q->state_key || question_state_bytes(q) == 0);
}

static void take_next_in_order(batch *b) {
    question *q = b->question;
    if (b->next.number > 0)
        question_separate(b->text, q);
    size_t before = q->work.microseconds;
    outcome prepared = prepare_row(b, b->next);
    if ((prepared == OK && !is_cheap(q, q->work.microseconds - before)) || !attempt(b, prepared)) {
        late_row late = {.row = b->next, .cost = q->cost, .gap = (uint32_t)b->text->length};
        buffer_append(&b->late_rows, &late, sizeof late);
    }
    find_next_row(b);
}

static void take_next_late(batch *b) {
    late_row *late = &late_rows(b)[b->next_late++];
    late->start = (uint32_t)b->text->length;
    if (attempt(b, prepare_row(b, late->row)))
        late->end = (uint32_t)b->text->length;
}

static void add_part(batch *b, size_t start, size_t end) {
    span part = {b->text->data + start, end - start};
    if (part.length > 0)
        buffer_append(b->parts, &part, sizeof part);
}

static void put_in_order(batch *b, size_t closing) {
    size_t sent = 0;
    sort_late_rows(b, as_asked);
    for (const late_row *late = late_rows(b); late < late_rows(b) + late_count(b); late++) {
        assert(late->end > late->start); /* every row has been written */
        add_part(b, sent, late->gap);
        add_part(b, late->start, late->end);
        sent = late->gap;
    }
    add_part(b, sent, b->in_order_end);
    add_part(b, closing, b->text->length);
}

static void finish(batch *b) {
    size_t closing = b->text->length;
    question_close(b->text, b->question);
    if (late_count(b) > 0 && b->text->state == BUFFER_OK)
        put_in_order(b, closing);
}

unsigned batch_failures(const batch *b) {
    return b->failures;
}

/* Moves on to the last pass when its time comes. False if nothing is left to do. */
static bool find_work(batch *b) {
    buffer_inherit(b->text, b->late_rows.state);
    if (b->text->state != BUFFER_OK)
        return false;
    if (b->pass == BY_COST && b->next_late == late_count(b)) {
        sort_late_rows(b, by_key);
        b->pass = BY_KEY;
    }
    while (b->next_late < late_count(b) && late_rows(b)[b->next_late].end > 0)
        b->next_late++;
    return b->pass == IN_ORDER || b->next_late < late_count(b);
}

/* Batches that gave way with their tables would crowd each other out of the budget, and each would
 * then make its tables again in every turn. */
static bool keeps_turn(const batch *b) {
    const question *q = b->question;
    size_t bytes = question_state_bytes(q);
    return bytes > SMALL_TABLE_BYTES && budget_is_tight(q->work.memory, bytes) &&
           !gs_should_stop(work_context(&q->work));
}

/* What the next row has to wait for, or OK if it can be done now. */
static outcome reason_to_wait(const batch *b) {
    const work *w = &b->question->work;
    const turn *t = w->turn;
    if (!t)
        return b->pass == IN_ORDER && pace_has_time_for_row(w) ? OK : NEEDS_WORKER;
    if (b->pass == BY_KEY && !t->can_factor && !gs_should_stop(&t->context))
        return NEEDS_FACTORING;
    if (t->should_yield && t->should_yield(t->context.data) && !keeps_turn(b))
        return t->can_factor ? NEEDS_FACTORING : NEEDS_WORKER;
    return OK;
}

outcome batch_advance(batch *b) {
    while (find_work(b)) {
        outcome wait = reason_to_wait(b);
        if (wait != OK)
            return wait;
        if (b->pass == IN_ORDER)
            take_next_in_order(b);
        else
            take_next_late(b);
        if (b->question->source.is_void)
            return FAILED;
    }
    finish(b);
    return DONE;
}
