/* The table of operations, driven with no socket. */
#include "http/body.h"
#include "http/exchange.h"
#include "question/question.h"
#include "routes/table.h"
#include "support/harness.h"

static bool is_listed(const operation *op, span name) {
    for (const char *const *field = op->fields; *field; field++)
        if (span_equals(name, span_of(*field)))
            return true;
    return false;
}

TEST(each_example_writes_every_field_that_its_route_lists) {
    for (size_t i = 0; i < OPERATION_COUNT; i++) {
        const operation *op = OPERATIONS[i];
        if (op->format)
            continue;
        question q;
        buffer out = {0};
        question_init(&q, op, &JSON_FORMAT, NULL);
        q.work.turn = &(turn){.can_factor = false};
        form_read(&q.arguments, span_of(strchr(op->example, '?') + 1), &q.work);
        expect(question_plan(&q, 1) == DONE && question_prepare(&q) == DONE &&
                   question_answer(&out, &q) == DONE,
               "%s", op->path);
        for (const record_field *f = q.record.fields; f < q.record.fields + q.record.count; f++)
            expect(f->kind != VALUE_ABSENT, "%s lacks %s", op->path, f->name);
        for (span names = span_of(op->main_answer); names.length > 0;)
            expect(is_listed(op, span_cut(&names, ',')), "the main answer of %s", op->path);
        question_clear(&q);
        buffer_free(&out);
    }
}

/* Each is wrong in a way that only a route's check would find. */
TEST(a_route_that_forgets_its_optional_hooks_stays_within_its_memory) {
    static const char *const TARGETS[] = {"/board/route?piece=rook&from=a1&to=z99999",
                                          "/board/distances?piece=rook&from=4000,4000",
                                          "/board.svg?piece=rook&from=a1&blocked=9,9999",
                                          "/board.svg?piece=rook&from=a1&width=999&height=999",
                                          "/coverage?n=3&x=-9",
                                          "/coverage.svg?n=3&x=9",
                                          "/coverage/board?left=1",
                                          "/coverage/board.svg?square=z99",
                                          "/piece/reach?piece=knight&moves=99999",
                                          "/piece/route?piece=rook&x=1&y=1",
                                          "/nmover.svg?n=5&x=1"};
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++) {
        span query = span_of(TARGETS[i]), path = span_cut(&query, '?');
        operation forgetful = *OPERATIONS[table_find(text_of("%.*s", (int)path.length, path.data))];
        forgetful.lacks = NULL;
        forgetful.plan = forgetful.prepare = NULL;
        forgetful.check = NULL;
        forgetful.estimate = NULL;
        question q;
        buffer out = {0};
        question_init(&q, &forgetful, &JSON_FORMAT, NULL);
        q.work.turn = &(turn){.can_factor = false};
        form_read(&q.arguments, query, &q.work);
        expect(question_plan(&q, 1) == DONE && question_prepare(&q) == DONE, "%s", TARGETS[i]);
        bool may_be_drawn = strstr(TARGETS[i], "nmover") != NULL;
        expect(question_answer(&out, &q) == (may_be_drawn ? DONE : FAILED), "%s", TARGETS[i]);
        question_clear(&q);
        buffer_free(&out);
    }
}

TEST(a_batch_with_no_way_to_factor_still_writes_every_row) {
    service s = {.cors_origin = "*", .uploads.limit = 1 << 20, .replies.limit = 1 << 20};
    mpz_t p, q;
    mpz_inits(p, q, NULL);
    random_prime(p, 100, 1);
    random_prime(q, 100, 1);
    mpz_mul(p, p, q);
    exchange *e = exchange_new(&s, "/nmover");
    exchange_begin(e, &(request_head){.method = "POST"});
    exchange_receive(e, span_of(text_of("[{\"n\":%Zd},{\"n\":10}]", p)));
    for (outcome next = exchange_advance(e, NULL); next != DONE;)
        next = exchange_advance(e, &(turn){.can_factor = next == NEEDS_FACTORING});

    size_t count = 0;
    const span *parts = reply_parts(exchange_reply(e), &count);
    buffer body = {0};
    for (size_t i = 0; i < count; i++)
        buffer_append(&body, parts[i].data, parts[i].length);
    const char *text = buffer_text(&body);
    expect(strstr(text, "there is no factoring process\"}},{\"n\":\"10\""), "%s", text);
    buffer_free(&body);
    exchange_free(e);
    mpz_clears(p, q, NULL);
}
