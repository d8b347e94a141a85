/* The reply limit is kept before the work only if no answer is longer than foreseen. */
#include "api/table.h"
#include "core/plain.h"

static const char *random_value(const parameter *p) {
    mpz_ptr value = integer(0);
    random_integer(value, random_between(0, 1) ? 6 : 64);
    if (p->type == ANY_RATIONAL)
        return text_of("%Zde%ld/%ld", value, random_between(-30, 30),
                       1L << random_between(0, 60) | random_between(0, 1));
    if (p->max > 0)
        return text_of("%ld", random_between((long)p->min, (long)(p->max < 3000 ? p->max : 3000)));
    if (p->type != ANY_INTEGER)
        mpz_abs(value, value);
    return p->type == SQUARE_NAME
               ? ""
               : text_of("%Zde%ld", value, random_between(0, 1) * random_between(0, 40));
}

TEST(no_answer_is_longer_than_foreseen) {
    for (size_t row = 0; row < OPERATION_COUNT; row++) {
        const operation *op = OPERATIONS[row];
        int answered = 0;
        for (int round = 0; op->answer && round < 1500; round++) {
            const char *form = "id=%00%22";
            for (const parameter *p = op->parameters; p->name; p++)
                form = text_of("%s&%s=%s", form, p->name, random_value(p));
            question q = {.turn = &(turn){.can_factor = false}};
            buffer out = {0}, scratch = {0};
            question_init(&q, op->parameters, NULL);
            if (arguments_read_form(&q.arguments, &q.problem, span_of(form), &scratch)) {
                estimate foreseen = operation_estimate(op, &q.arguments);
                answered += operation_solve(&out, op, &q, &foreseen);
                /* A list of pairs is foreseen later, once N is factored. */
                expect(out.length <= foreseen.bytes || strstr(out.data, "\"pairs\":[["), "%s?%s",
                       op->path, form);
            }
            question_clear(&q);
            buffer_free(&out);
            buffer_free(&scratch);
        }
        expect(!op->answer || answered > 20, "%s answered %d", op->path, answered);
    }
}
