#include "core/costly.h"

#include "routes/table.h"
#include "routes/testing.h"

#include <stdio.h>
#include <stdlib.h>

typedef enum {
    ALONE,
    AS_RANGE,
    AS_TABLE_OF_LONG_CELLS,
    AS_WIDE_TABLE,
    AS_JSON,
    AS_CONTROL_CHARACTERS,
    WAYS
} way;
static const char *const FORMATS[] = {"json", "jsonl", "csv", "text"};
enum { FORMAT_COUNT = 4 };

#define RIDERS                                                                                     \
    "queen+1,2-rider+1,3-rider+2,3-rider+1,4-rider+3,4-rider+1,5-rider+2,5-rider+3,5-rider+4,5-"   \
    "rider+1,6-rider+5,6-rider+1,7-rider"
#define LARGE_BOARD "piece=" RIDERS "&width=2000&height=2000&from=a1"

/* Few bytes that are filled up to many cells. */
#define TEN_TIMES(text) text text text text text text text text text text
#define UNEVEN_MAP TEN_TIMES(TEN_TIMES("abcdefghijklmnopqrs")) TEN_TIMES(TEN_TIMES(TEN_TIMES("/x")))

/* For the routes whose path starts so: a costly question, and a number that it leaves to vary. */
static const struct {
    const char *start, *query, *varied;
} QUESTIONS[] = {
    {"/walk/tests", "max=10^6", "id"},
    {"/nmover/tests", "max=10^18", "id"},
    {"/coverage/tests", "max=44", "id"},
    {"/walk/check", "case=1e999,7e-999,1e-999,1e-999&d=13^3000/17^3000", "digits"},
    {"/nmover/check", "case=1e999," TEN_TIMES("0.1e-300,"), "digits"},
    {"/coverage/check", "case=1000000,999996," TEN_TIMES("1e-999,"), "digits"},
    {"/walk", "x=3^8000/7^4000&y=5^5000/11^3000&d=13^3000/17^3000", "digits"},
    {"/nmover/moves", "n=5^200*13^200*17^200*29^100", "limit"},
    {"/nmover/route", "n=5*13*17*29*37&y=10^9", "x"},
    {"/nmover.svg", "n=5*13*17*29*37&y=10^9", "x"},
    {"/nmover", "", "n"},
    {"/coverage/board", "width=10^999&height=10^999&left=7^999&bottom=3^999", "size"},
    {"/coverage", "n=1000000&x=999996", "digits"},
    {"/piece/route", "piece=29,30+1,30+7,23&y=10^9", "x"},
    {"/piece/reach", "piece=wazir+ferz", "moves"},
    {"/piece", "piece=" RIDERS, "id"},
    {"/board/distances", LARGE_BOARD, "moves"},
    {"/board/map", "map=" UNEVEN_MAP, "id"},
    {"/board.svg", "piece=" RIDERS "&width=100&height=100&from=a1", "moves"},
    {"/board", "piece=" RIDERS "&height=2000&from=a1&to=998,1997", "width"},
};

size_t costly_count(void) {
    return OPERATION_COUNT * FORMAT_COUNT * WAYS;
}

static size_t between(unsigned *seed, size_t low, size_t high) {
    return low + (size_t)rand_r(seed) % (high - low + 1);
}

static void repeat(buffer *out, const char *part, size_t times) {
    while (times-- > 0)
        buffer_add(out, part);
}

/* The cell `a` is shown again and again, which the empty columns make room for. */
static void add_table(costly_request *r, const char *varied, size_t cell_bytes, size_t repeats) {
    buffer_add(&r->target, "&fields=input.a");
    repeat(&r->target, ",input.a", repeats);
    buffer_printf(&r->body, "%s,a", varied);
    repeat(&r->body, ",", repeats / 2);
    for (size_t i = 0; i < r->rows; i++) {
        buffer_add(&r->body, "\n1000,");
        repeat(&r->body, "x", cell_bytes);
    }
}

static size_t question_for(const operation *op) {
    for (size_t q = 0; q < sizeof QUESTIONS / sizeof *QUESTIONS; q++)
        if (span_starts(span_of(op->path), QUESTIONS[q].start))
            return q;
    fprintf(stderr, "Add the costliest question that %s takes to QUESTIONS in %s.\n", op->path,
            __FILE__);
    exit(EXIT_FAILURE);
}

void costly_make(costly_request *r, size_t number, unsigned seed, bool is_largest) {
    const operation *op = OPERATIONS[number % OPERATION_COUNT];
    size_t q = question_for(op), choice = number / OPERATION_COUNT;
    const char *varied = QUESTIONS[q].varied;
    way how = op->format || op->list ? ALONE : (way)(choice / FORMAT_COUNT);
    size_t scale = is_largest ? 10 : 1;
    *r = (costly_request){.rows = op->list ? MOST_TESTS : 1};
    buffer_printf(&r->target, "%s?%s", op->path, QUESTIONS[q].query);
    if (!op->format)
        buffer_printf(&r->target, "&format=%s", FORMATS[choice % FORMAT_COUNT]);
    if (how == ALONE) {
        buffer_printf(&r->target, "&%s=%zu", varied, between(&seed, 999, 1000));
    } else if (how == AS_RANGE) {
        r->rows = scale * between(&seed, 300, 490);
        buffer_printf(&r->target, "&%s=1/2^13000..%zu/2^13000:1/2^13000", varied, r->rows);
    } else if (how == AS_TABLE_OF_LONG_CELLS) {
        r->rows = between(&seed, 1, 3);
        add_table(r, varied, between(&seed, 500000, 1500000), between(&seed, 500, 900));
    } else if (how == AS_CONTROL_CHARACTERS) {
        buffer_printf(&r->body, "%s,a\n1000,", varied);
        repeat(&r->body, "\1", scale * between(&seed, 400000, 800000) / (is_largest ? 1 : 4));
    } else if (how == AS_WIDE_TABLE) {
        r->rows = scale * between(&seed, 2000, 10000);
        add_table(r, varied, between(&seed, 1, 30), between(&seed, 10, 40));
    } else {
        r->rows = scale * between(&seed, 2000, 10000);
        for (size_t i = 0; i < r->rows; i++)
            buffer_printf(&r->body, "{\"%s\":\"1000+0*1400!\"}\n", varied);
    }
    buffer_text(&r->target);
}

void costly_free(costly_request *r) {
    buffer_free(&r->target);
    buffer_free(&r->body);
}

costly_reply costly_run(const costly_request *r, const turn *t) {
    service s = {.cors_origin = "*", .uploads.limit = 64 << 20, .replies.limit = 256 << 20};
    exchange *e = exchange_new(&s, r->target.data);
    exchange_begin(e, &(request_head){.method = "POST"});
    exchange_receive(e, buffer_span(&r->body));
    for (outcome next = exchange_advance(e, NULL); next != DONE;)
        next = exchange_advance(e, t);
    const reply *made = exchange_reply(e);
    costly_reply seen = {made->status, reply_length(made),
                         span_find(buffer_span(&made->text), "try again shortly") != NULL,
                         made->failed_rows};
    exchange_free(e);
    return seen;
}
