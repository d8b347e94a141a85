/* Three passes, so that a hard item costs no easier one its answer:
 *
 * 1. In order, answer the cheap items and set the others aside.
 * 2. Answer those by rising cost, except the ones that turn out to need the factoring process.
 * 3. Answer these from the smallest N up.
 *
 * Sorting also brings equal N together, where they share their factors and tables. Answers are
 * written in the order they are found, and sent as a list of spans, so nothing is copied. */
#include "api/batch.h"

#include "api/input/json_reader.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { CHEAP_MICROSECONDS = 100, READING_MICROSECONDS = 2 };

typedef enum { IN_ORDER, BY_COST, BY_SIZE } pass;

/* An item that was set aside. */
typedef struct {
    span text;
    size_t microseconds;
    /* Enough of N to sort by, since holding all of it could take far more than the body. */
    long exponent;
    double mantissa;
    unsigned long last_word;
    /* Places in the reply's text: where the answer belongs, and where it is. */
    uint32_t gap, start, end;
} late_item;

struct batch {
    const operation *operation;
    question *question;
    arguments shared;
    buffer *scratch;
    reply *reply;

    pass pass;
    span unread;
    const char *first_item;
    size_t in_order_end; /* of the first pass's text */
    buffer late_items;
    size_t next_late;
    buffer refusal;
    unsigned failures;
};

batch *batch_new(const operation *op, question *q, span items, buffer *scratch, reply *r) {
    batch *b = malloc(sizeof *b);
    if (!b)
        return NULL;
    *b = (batch){.operation = op, .question = q, .scratch = scratch, .reply = r};
    b->unread = span_trim(items);
    b->first_item = b->unread.data;
    b->late_items.budget = q->memory;
    arguments_init(&b->shared, op->parameters);
    arguments_copy(&b->shared, &q->arguments);
    buffer_add(&r->text, "[");
    return b;
}

void batch_free(batch *b) {
    if (!b)
        return;
    arguments_clear(&b->shared);
    buffer_free(&b->late_items);
    buffer_free(&b->refusal);
    free(b);
}

static late_item *late_items(const batch *b) {
    return (late_item *)(void *)b->late_items.data;
}

static size_t late_count(const batch *b) {
    return b->late_items.length / sizeof(late_item);
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int as_asked(const void *first, const void *second) {
    return COMPARE(((const late_item *)first)->text.data, ((const late_item *)second)->text.data);
}

static int smallest_first(const void *first, const void *second) {
    const late_item *a = first, *b = second;
    int order = COMPARE(a->exponent, b->exponent);
    order = order ? order : COMPARE(a->mantissa, b->mantissa);
    order = order ? order : COMPARE(a->last_word, b->last_word);
    return order ? order : as_asked(a, b);
}

static int cheapest_first(const void *first, const void *second) {
    const late_item *a = first, *b = second;
    int order = COMPARE(a->microseconds, b->microseconds);
    return order ? order : smallest_first(a, b);
}

static void sort_late_items(batch *b, int (*order)(const void *, const void *)) {
    if (late_count(b) > 1)
        qsort(late_items(b), late_count(b), sizeof(late_item), order);
    b->next_late = 0;
}

static bool read_item(batch *b, span text) {
    question *q = b->question;
    arguments_copy(&q->arguments, &b->shared);
    return arguments_read_json(&q->arguments, &q->problem, text, b->scratch) &&
           arguments_complete(&q->arguments, &q->problem);
}

static void write_failure(batch *b) {
    json_writer json;
    answer_begin(&json, &b->question->arguments);
    problem_write(&json, json_object(&json, json.root, "error"), &b->question->problem);
    json_end(&json, &b->reply->text);
    b->failures++;
}

/* Once no more work is allowed, each item that is left gets the same problem. It is printed once,
 * and only the items' ids are read, so that the reply is not much later than the deadline. */
static bool refuse_if_cut_short(batch *b, span text) {
    question *q = b->question;
    if (b->refusal.length == 0) {
        if (question_may_start(q))
            return false;
        problem_set(&q->problem, NOT_ATTEMPTED, NULL,
                    "time ran out before this item's turn; send it again");
        problem_print(&b->refusal, &q->problem);
    }
    arguments_copy(&q->arguments, &b->shared);
    arguments_read_json_id(&q->arguments, text, b->scratch);
    json_writer json;
    answer_begin(&json, &q->arguments);
    json_printed(&json, json.root, "error", buffer_span(&b->refusal));
    json_end(&json, &b->reply->text);
    b->failures++;
    return true;
}

/* Writes the answer to the item just read, or its failure. False if it has to wait for the
 * factoring process. */
static bool attempt(batch *b, const estimate *foreseen) {
    if (operation_solve(&b->reply->text, b->operation, b->question, foreseen))
        return true;
    if (!b->question->needs_factoring)
        write_failure(b);
    return !b->question->needs_factoring;
}

/* An item is not cheap if it would throw away another piece's route tables. */
static bool is_cheap(const question *q, const estimate *foreseen) {
    return foreseen->microseconds <= CHEAP_MICROSECONDS &&
           (!q->router || mpz_cmp(q->piece.n, foreseen->piece) == 0);
}

static void set_aside(batch *b, span text, const estimate *foreseen) {
    late_item item = {.text = text, .microseconds = foreseen->microseconds};
    item.gap = (uint32_t)b->reply->text.length;
    if (foreseen->piece) {
        item.mantissa = mpz_get_d_2exp(&item.exponent, foreseen->piece);
        item.last_word = mpz_getlimbn(foreseen->piece, 0);
    }
    buffer_append(&b->late_items, &item, sizeof item);
}

/* Returns the microseconds that this took, by estimate. */
static size_t take_next_in_order(batch *b) {
    span text = json_next_value(&b->unread);
    if (text.data != b->first_item)
        buffer_add(&b->reply->text, ",");
    if (refuse_if_cut_short(b, text))
        return READING_MICROSECONDS;
    if (!read_item(b, text)) {
        write_failure(b);
        return READING_MICROSECONDS;
    }
    estimate foreseen = operation_estimate(b->operation, &b->question->arguments);
    if (is_cheap(b->question, &foreseen) && attempt(b, &foreseen))
        return READING_MICROSECONDS + foreseen.microseconds;
    set_aside(b, text, &foreseen);
    return READING_MICROSECONDS;
}

static void take_next_late(batch *b) {
    late_item *item = &late_items(b)[b->next_late++];
    item->start = (uint32_t)b->reply->text.length;
    /* It has been read once before, so only a lack of memory can fail that, and ends the batch. */
    if (!refuse_if_cut_short(b, item->text) && read_item(b, item->text)) {
        estimate foreseen = operation_estimate(b->operation, &b->question->arguments);
        if (!attempt(b, &foreseen))
            return;
    }
    item->end = (uint32_t)b->reply->text.length;
}

static void add_part(reply *r, size_t start, size_t end) {
    span part = {r->text.data + start, end - start};
    if (part.length > 0)
        buffer_append(&r->parts, &part, sizeof part);
}

static void finish(batch *b) {
    reply *r = b->reply;
    size_t closing = r->text.length, sent = 0;
    buffer_add(&r->text, "]\n");
    if (late_count(b) > 0 && r->text.state == BUFFER_OK) {
        sort_late_items(b, as_asked);
        for (const late_item *item = late_items(b); item < late_items(b) + late_count(b); item++) {
            add_part(r, sent, item->gap);
            add_part(r, item->start, item->end);
            sent = item->gap;
        }
        add_part(r, sent, b->in_order_end);
        add_part(r, closing, r->text.length);
    }
    reply_finish(r, 200, "application/json", "no-store");
    if (r->status == 200) {
        snprintf(r->failed_items, sizeof r->failed_items, "%u", b->failures);
        reply_add_header(r, "Failed-Items", r->failed_items);
        reply_add_header(r, "Access-Control-Expose-Headers", "Failed-Items");
    }
}

/* Moves on to the next pass where one is over. False if nothing is left to do. */
static bool find_work(batch *b) {
    buffer *text = &b->reply->text;
    buffer_inherit(text, b->late_items.state);
    buffer_inherit(text, b->refusal.state);
    buffer_inherit(text, b->scratch->state);
    if (text->state != BUFFER_OK)
        return false;
    if (b->pass == IN_ORDER && b->unread.length == 0) {
        b->in_order_end = text->length;
        sort_late_items(b, cheapest_first);
        b->pass = BY_COST;
    }
    if (b->pass == BY_COST && b->next_late == late_count(b)) {
        sort_late_items(b, smallest_first);
        b->pass = BY_SIZE;
    }
    while (b->next_late < late_count(b) && late_items(b)[b->next_late].end > 0)
        b->next_late++;
    return b->pass == IN_ORDER || b->next_late < late_count(b);
}

/* The lane that the next item has to wait for, or DONE if it can be done now. */
static outcome lane_to_wait_for(const batch *b, size_t microseconds_spent) {
    const turn *t = b->question->turn;
    if (t == &ON_NETWORK) {
        bool has_time = microseconds_spent + CHEAP_MICROSECONDS <= NETWORK_MICROSECONDS;
        return b->pass == IN_ORDER && has_time ? DONE : NEEDS_WORKER;
    }
    if (b->pass == BY_SIZE && !t->can_factor && !gs_should_stop(&t->context))
        return NEEDS_FACTORING;
    return t->should_yield && t->should_yield(t->context.data)
               ? (t->can_factor ? NEEDS_FACTORING : NEEDS_WORKER)
               : DONE;
}

outcome batch_advance(batch *b) {
    for (size_t microseconds_spent = 0; find_work(b);) {
        outcome next = lane_to_wait_for(b, microseconds_spent);
        if (next != DONE)
            return next;
        if (b->pass == IN_ORDER)
            microseconds_spent += take_next_in_order(b);
        else
            take_next_late(b);
    }
    finish(b);
    return DONE;
}
