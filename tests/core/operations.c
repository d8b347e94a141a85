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

/* Answers the question, or the first row that its route lists. */
static bool answer_first(buffer *out, question *q) {
    if (question_plan(q, 1) != OK)
        return false;
    row_place first;
    if (question_is_batch(q) && q->source.type->next(&q->source, &first, &q->work) == OK)
        question_read_row(q, first, OK);
    return question_prepare(q) == OK && question_answer(out, q) == DONE;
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
        expect(answer_first(&out, &q), "%s", op->path);
        for (size_t field = 0; field < q.record.count; field++)
            expect(record_has(&q.record, field), "%s lacks %s", op->path,
                   q.record.fields[field].name);
        for (span names = span_of(op->main_answer); names.length > 0;)
            expect(is_listed(op, span_cut(&names, ',')), "the main answer of %s", op->path);
        question_clear(&q);
        buffer_free(&out);
    }
}

static bool is_out_of_polls(void *polls) {
    return --*(int *)polls < 0;
}

/* The answer to `query`, or NULL if it is refused. Either way all its memory has to come back. */
static const char *answer_of(const operation *op, const char *query) {
    budget shared = {.limit = 64 << 20}, account = {.shared = &shared};
    question q;
    buffer out = {0};
    int polls = 20;
    question_init(&q, op, &JSON_FORMAT, &account);
    q.work.turn = &(turn){.context = {is_out_of_polls, NULL, &polls}};
    bool is_answered =
        form_read(&q.arguments, span_of(query), &q.work) == OK && answer_first(&out, &q);
    const char *answer = is_answered ? text_of("%s", buffer_text(&out)) : NULL;
    question_clear(&q);
    buffer_free(&out);
    ck_assert_uint_eq(shared.used, 0);
    return answer;
}

/* The query of the route's example, with `value` for the parameter `name`. */
static const char *example_with(const operation *op, const char *name, const char *value) {
    const char *query = text_of("%s=%s", name, value);
    for (span rest = span_of(strchr(op->example, '?') + 1); rest.length > 0;) {
        span pair = span_cut(&rest, '&');
        if (!span_starts(pair, text_of("%s=", name)))
            query = text_of("%s&%.*s", query, (int)pair.length, pair.data);
    }
    return query;
}

TEST(every_route_gives_back_its_memory_whatever_a_value_is) {
    static const char *const VALUES[] = {"",      "-9",     "0",         "3",   "999",
                                         "99999", "z99999", "4000,4000", "rook"};
    for (const operation *const *op = OPERATIONS; op < OPERATIONS + OPERATION_COUNT; op++) {
        expect(answer_of(*op, strchr((*op)->example, '?') + 1), "%s", (*op)->example);
        for (const parameter *p = (*op)->parameters; p->name; p++)
            for (size_t i = 0; i < COUNT_OF(VALUES); i++)
                answer_of(*op, example_with(*op, p->name, VALUES[i]));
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
