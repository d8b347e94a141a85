#include "api/operation.h"

enum {
    DRAWING_MICROSECONDS = 500,
    ID_BYTES_PER_BYTE = sizeof "\\u0000" - 1,
    /* An answer is held as numbers, as text and as a cJSON tree before it is printed. */
    WORKING_BYTES_PER_BYTE = 3
};

estimate operation_estimate(const operation *op, const arguments *a) {
    estimate foreseen = op->estimate(a);
    foreseen.bytes += sizeof ",\"id\":\"\"" + ID_BYTES_PER_BYTE * a->id_length;
    if (op->draw)
        foreseen.microseconds += DRAWING_MICROSECONDS;
    return foreseen;
}

void answer_begin(json_writer *json, const arguments *a) {
    json_begin(json);
    if (a->id_length > 0)
        json_string(json, json->root, "id", (span){a->id, a->id_length});
}

static bool write_answer(buffer *out, const operation *op, question *q) {
    json_writer json;
    answer_begin(&json, &q->arguments);
    bool answered = op->answer(&json, q);
    json_end(&json, answered ? out : NULL);
    return answered;
}

bool operation_solve(buffer *out, const operation *op, question *q, const estimate *foreseen) {
    size_t start = out->length;
    bool solved = question_reserve(q, foreseen->bytes, WORKING_BYTES_PER_BYTE * foreseen->bytes) &&
                  (op->draw ? op->draw(out, q) : write_answer(out, op, q));
    question_reserve(q, 0, 0);
    size_t written = out->length - start;
    q->room -= written < q->room ? written : q->room;
    return solved;
}
