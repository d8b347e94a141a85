#include "question/question.h"

#include "question/input/rows.h"
#include "question/limits.h"
#include "question/types/types.h"

#include <stdlib.h>

enum { DRAWING_MICROSECONDS = 500 };

enum { THEME, CAPTION };

static const parameter PICTURE_PARAMETERS[] = {
    [THEME] = {"theme", &CHOICE, .fallback = "light", .choices = "light, dark"},
    [CAPTION] = {"caption", &CHOICE, .fallback = "on", .choices = "on, off"},
    {.name = NULL},
};

enum { FORMAT, FIELDS };

static const parameter ANSWER_PARAMETERS[] = {
    [FORMAT] = {"format", &CHOICE, .choices = "json, jsonl, csv, text"},
    [FIELDS] = {.name = "fields", .type = &NAME_LIST},
    {.name = NULL},
};

static const format *const FORMATS[] = {&JSON_FORMAT, &JSON_LINES_FORMAT, &CSV_FORMAT,
                                        &TEXT_FORMAT};

static void init_arguments(arguments *a, const operation *op) {
    arguments_init(a, op->parameters, op->draw ? PICTURE_PARAMETERS : ANSWER_PARAMETERS);
}

void question_init(question *q, const operation *op, budget *memory) {
    q->operation = op;
    q->format = &JSON_FORMAT;
    q->work.turn = NULL;
    q->work.microseconds = 0;
    q->work.memory = memory;
    init_arguments(&q->arguments, op);
    q->arguments.takes_ranges = !op->draw;
    q->source = (rows){.type = NULL};
    q->shared.count = 0;
    q->columns = (columns){{.budget = memory}, &q->record, &q->source.input};
    record_init(&q->record, op->fields, memory);
    q->state = NULL;
    q->state_key = 0;
    q->room = MAX_REPLY_BYTES;
    q->reserved = 0;
}

static void drop_state(question *q) {
    if (q->state)
        q->operation->state->clear(q->state);
    free(q->state);
    q->state = NULL;
}

void question_clear(question *q) {
    question_reserve(q, 0, 0);
    drop_state(q);
    record_clear(&q->record);
    buffer_free(&q->columns.list);
    rows_clear(&q->source);
    arguments_clear(&q->shared);
    arguments_clear(&q->arguments);
}

static bool has_ids(const question *q) {
    const rows_type *type = q->source.type;
    return arguments_id(&q->arguments).length > 0 ||
           (type && type->has_ids && type->has_ids(&q->source));
}

const format *question_format(const question *q) {
    const size_t *choice = argument_common(&q->arguments, FORMAT);
    return choice ? FORMATS[*choice] : q->format;
}

static outcome choose_columns(question *q) {
    const buffer *fields = argument_common(&q->arguments, FIELDS);
    columns *c = &q->columns;
    q->format = question_format(q);
    if (!fields && !q->format->is_brief && !q->format->write_header)
        return DONE;
    for (size_t i = 0; i < q->record.count; i++)
        q->record.fields[i].wanted = false;
    if (fields)
        return columns_add_named(c, buffer_span(fields), &q->work);
    if (q->format->is_brief) {
        if (q->source.input.is_range)
            columns_add_inputs(c);
        return columns_add_named(c, span_of(q->operation->main_answer), &q->work);
    }
    if (has_ids(q))
        columns_add_id(c);
    columns_add_inputs(c);
    columns_add_fields(c);
    return work_after_writing(&q->work, c->list.state);
}

outcome question_plan(question *q, size_t most_rows) {
    if (q->operation->draw)
        return DONE;
    outcome planned = ranges_open(&q->source, &q->arguments, most_rows, &q->work);
    if (planned == DONE)
        planned = choose_columns(q);
    if (planned == DONE && question_is_batch(q)) {
        q->shared = q->arguments;
        init_arguments(&q->arguments, q->operation);
    }
    return planned;
}

void question_open(buffer *out, const question *q) {
    if (question_is_batch(q))
        buffer_add(out, q->format->open);
    if (q->format->write_header)
        q->format->write_header(out, &q->columns);
}

void question_close(buffer *out, const question *q) {
    const char *single = q->operation->draw ? "\n" : q->format->close_single;
    buffer_add(out, question_is_batch(q) ? q->format->close : single);
}

outcome question_prepare(question *q) {
    const operation *op = q->operation;
    outcome read = arguments_complete(&q->arguments, &q->work);
    if (read != DONE)
        return read;
    if (op->check && !op->check(&q->arguments, &q->work.problem))
        return FAILED;
    q->foreseen =
        op->estimate ? op->estimate(&q->arguments) : (estimate){CHEAP_ROUTE_MICROSECONDS, 0};
    if (op->draw)
        q->foreseen.microseconds += DRAWING_MICROSECONDS;
    return DONE;
}

outcome question_prepare_row(question *q, row_place r, outcome state) {
    arguments_restart(&q->arguments, &q->shared);
    q->arguments.state = state;
    q->foreseen = (estimate){0, 0};
    q->source.type->read(&q->source, r, &q->arguments, &q->shared, &q->work);
    return question_prepare(q);
}

static outcome make_state(question *q) {
    const state_type *type = q->operation->state;
    q->state_key = q->foreseen.key;
    if (!type || q->state)
        return DONE;
    q->state = calloc(1, type->size);
    if (q->state && type->init)
        type->init(q->state);
    return q->state ? DONE : work_after(&q->work, GS_NO_MEMORY);
}

static void write_result(buffer *out, question *q, const problem *p) {
    q->format->write(out, &(result){arguments_id(&q->arguments), &q->source.input, &q->record, p},
                     &q->columns);
}

static outcome solve(buffer *out, question *q) {
    if (q->operation->draw) {
        const size_t *theme = argument_common(&q->arguments, THEME);
        const size_t *caption = argument_common(&q->arguments, CAPTION);
        return q->operation->draw(&(picture){out, .dark = *theme > 0, .captioned = *caption == 0},
                                  q);
    }
    record_restart(&q->record);
    outcome solved = q->operation->answer(&q->record, q);
    if (solved == DONE)
        solved = work_after_writing(&q->work, q->record.text.state);
    if (solved == DONE)
        write_result(out, q, NULL);
    return solved;
}

outcome question_answer(buffer *out, question *q) {
    size_t start = out->length;
    outcome solved = work_spend(&q->work, q->foreseen.microseconds);
    if (solved == DONE)
        solved = make_state(q);
    if (solved == DONE)
        solved = solve(out, q);
    if (solved == DONE)
        solved = question_reserve(q, out->length - start, 0);
    if (solved == DONE) {
        q->room -= out->length - start;
    } else {
        question_reserve(q, 0, 0);
        out->length = start;
    }
    return solved;
}

void question_write_failure(buffer *out, question *q) {
    write_result(out, q, &q->work.problem);
}

outcome question_reserve(question *q, size_t bytes, size_t working) {
    if (bytes > q->room)
        return work_refuse(&q->work, LIMIT_EXCEEDED, NULL,
                           "this answer would take the reply past %d MiB; ask for less in one "
                           "request",
                           MAX_REPLY_BYTES >> 20);
    if (!budget_resize(q->work.memory, q->reserved, working))
        return work_after_writing(&q->work, BUFFER_OVER_BUDGET);
    q->reserved = working;
    return DONE;
}

size_t question_state_bytes(const question *q) {
    return q->state ? q->operation->state->bytes(q->state) : 0;
}

void question_rest(question *q) {
    buffer_free(&q->record.text);
    if (question_reserve(q, 0, question_state_bytes(q)) != DONE)
        drop_state(q);
}
