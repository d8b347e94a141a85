#include "question/question.h"

#include "question/input/rows.h"
#include "question/limits.h"
#include "question/types/types.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

const parameter ANSWER_PARAMETERS[] = {
    [FORMAT_PARAMETER] = {"format", &CHOICE, .is_for_all_rows = true,
                          .choices = "json, jsonl, csv, text"},
    [FIELDS_PARAMETER] = {"fields", &NAME_LIST, .is_for_all_rows = true},
    {.name = NULL},
};

static const format *const FORMATS[] = {&JSON_FORMAT, &JSON_LINES_FORMAT, &CSV_FORMAT,
                                        &TEXT_FORMAT};

void question_init(question *q, const operation *op, const format *usual, budget *memory) {
    q->operation = op;
    q->format = op->format ? op->format : usual;
    q->work.turn = NULL;
    q->work.microseconds = 0;
    q->work.memory = memory;
    arguments_init(&q->arguments, op->parameters, q->format->parameters);
    q->arguments.takes_batches = !q->format->is_single;
    q->source = (rows){.type = NULL};
    q->shared.count = 0;
    q->columns = (columns){{.budget = memory}, &q->record, &q->source.input};
    record_init(&q->record, op->fields, memory);
    q->warned = NO_WARNING;
    q->state = NULL;
    q->state_key = 0;
    q->room = MAX_REPLY_BYTES;
    q->room_for_failures = MAX_FAILURE_BYTES;
    q->reserved = 0;
}

static void drop_state(question *q) {
    if (q->state && q->state_type->clear)
        q->state_type->clear(q->state);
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

static const format *chosen_format(const question *q) {
    const size_t *choice = argument_value_of(&q->arguments, &ANSWER_PARAMETERS[FORMAT_PARAMETER]);
    return choice ? FORMATS[*choice] : q->format;
}

void question_instruct(const question *q, reader *r) {
    const format *f = chosen_format(q);
    r->awaits_second_line = f->open != NULL;
    r->awaits_ids =
        f->write_header && !argument_value_of(&q->arguments, &ANSWER_PARAMETERS[FIELDS_PARAMETER]);
}

static outcome choose_columns(question *q) {
    const buffer *fields = argument_value_of(&q->arguments, &ANSWER_PARAMETERS[FIELDS_PARAMETER]);
    columns *c = &q->columns;
    q->format = chosen_format(q);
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
    if (arguments_id(&q->arguments).length > 0 || rows_give(&q->source, ID_PARAMETER.name))
        columns_add_id(c);
    columns_add_inputs(c);
    columns_add_fields(c);
    return work_after_writing(&q->work, c->list.state);
}

outcome question_plan(question *q, size_t most_rows) {
    outcome planned = question_is_batch(q) ? DONE : arguments_require(&q->arguments, &q->work);
    if (planned == DONE)
        planned = ranges_open(&q->source, &q->arguments, most_rows, &q->work);
    if (planned == DONE)
        planned = choose_columns(q);
    if (planned == DONE && question_is_batch(q) && q->operation->plan)
        planned = q->operation->plan(q);
    if (planned == DONE && question_is_batch(q)) {
        q->shared = q->arguments;
        arguments_init_like(&q->arguments, &q->shared);
    }
    return planned;
}

void question_open(buffer *out, const question *q) {
    if (question_is_batch(q) && q->format->open)
        buffer_add(out, q->format->open);
    if (q->format->write_header)
        q->format->write_header(out, &q->columns);
}

void question_separate(buffer *out, const question *q) {
    if (q->format->between)
        buffer_add(out, q->format->between);
}

void question_close(buffer *out, const question *q) {
    const char *end = question_is_batch(q) ? q->format->close : q->format->close_single;
    if (end)
        buffer_add(out, end);
}

void question_warn(question *q, warning_kind kind, const char *words, ...) {
    if (kind >= q->warned)
        return;
    va_list values;
    va_start(values, words);
    vsnprintf(q->warning, sizeof q->warning, words, values);
    va_end(values);
    q->warned = kind;
}

static void warn_of_column(question *q) {
    if (!q->source.doubtful)
        return;
    const char *name = q->source.doubtful->name;
    question_warn(q, ABOUT_A_COLUMN,
                  "the column \"%s\" was not read as a parameter, and only comes back in input; %s",
                  excerpt_of(span_of(name)).text,
                  name[0] == '#' ? "to use it, remove the # and give that parameter nowhere else"
                                 : "to use it, give one value for all rows outside the table");
}

outcome question_prepare(question *q) {
    const operation *op = q->operation;
    outcome read = arguments_complete(&q->arguments, &q->work);
    if (read != DONE)
        return read;
    if (op->check && !op->check(&q->arguments, &q->work.problem))
        return FAILED;
    q->warned = NO_WARNING;
    warn_of_column(q);
    q->foreseen =
        op->estimate ? op->estimate(&q->arguments) : (estimate){CHEAP_ROUTE_MICROSECONDS, 0};
    read = op->prepare ? op->prepare(q) : DONE;
    q->foreseen.microseconds += q->format->microseconds;
    return read;
}

outcome question_prepare_row(question *q, row_place r, outcome state) {
    arguments_restart(&q->arguments, &q->shared);
    q->arguments.state = state;
    q->foreseen = (estimate){0, 0};
    q->source.type->read(&q->source, r, &q->arguments, &q->shared, &q->work);
    return question_prepare(q);
}

void *question_state(question *q, const state_type *type) {
    assert(!q->state || q->state_type == type);
    q->state_key = q->foreseen.key;
    if (!q->state) {
        q->state_type = type;
        q->state = calloc(1, type->size);
        if (q->state && type->init)
            type->init(q->state);
    }
    return q->state;
}

static result result_of(question *q, const problem *p) {
    return (result){arguments_id(&q->arguments), &q->source.input, &q->record, p, .warning = NULL};
}

static outcome solve(buffer *out, question *q) {
    record *r = &q->record;
    record_restart(r);
    outcome solved = q->operation->answer(r, q);
    if (!q->format->is_json)
        record_spell_lists(r);
    if (solved == DONE)
        solved = work_after_writing(&q->work, r->text.state);
    if (solved != DONE)
        return solved;
    /* What is too long is refused before it is copied, and cJSON makes a copy of its own. */
    result answer = result_of(q, NULL);
    answer.warning = q->warned != NO_WARNING ? q->warning : NULL;
    solved = q->format->is_json ? question_reserve(q, r->text.length, r->text.length)
                                : question_reserve(q, columns_bytes(&q->columns, &answer), 0);
    if (solved == DONE)
        q->format->write(out, &answer, &q->columns);
    return solved;
}

outcome question_answer(buffer *out, question *q) {
    size_t start = out->length;
    outcome solved = work_spend(&q->work, q->foreseen.microseconds);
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

bool question_shows_failed_input(const question *q) {
    bool shows = q->format->is_json;
    for (size_t i = 0; !shows && !q->format->is_brief && i < columns_count(&q->columns); i++)
        shows = columns_at(&q->columns, i).kind != FIELD_COLUMN;
    return shows;
}

void question_write_failure(buffer *out, question *q) {
    result failure = result_of(q, &q->work.problem);
    size_t start = out->length;
    if (!q->format->is_brief && !q->format->is_json &&
        columns_bytes(&q->columns, &failure) > q->room_for_failures)
        buffer_inherit(out, BUFFER_TOO_LARGE);
    else
        q->format->write(out, &failure, &q->columns);
    if (__builtin_sub_overflow(q->room_for_failures, out->length - start, &q->room_for_failures))
        buffer_inherit(out, BUFFER_TOO_LARGE);
}

outcome question_reserve(question *q, size_t bytes, size_t working) {
    if (bytes > q->room)
        return work_refuse(&q->work, LIMIT_EXCEEDED, NULL,
                           "this answer would take the reply past %d MiB; ask for less in one "
                           "request",
                           MAX_REPLY_BYTES >> 20);
    buffer_state state = budget_resize(q->work.memory, q->reserved, working);
    if (state != BUFFER_OK)
        return work_after_writing(&q->work, state);
    q->reserved = working;
    return DONE;
}

size_t question_state_bytes(const question *q) {
    return q->state && q->state_type->bytes ? q->state_type->bytes(q->state) : 0;
}

static outcome charge_state(question *q) {
    return question_reserve(q, 0, question_state_bytes(q));
}

static bool should_stop_growing(void *data) {
    question *q = data;
    return charge_state(q) != DONE || gs_should_stop(work_context(&q->work));
}

gs_context question_growing(question *q) {
    return (gs_context){should_stop_growing, NULL, q};
}

outcome question_after_growing(question *q, gs_status status) {
    bool lacked_room = status == GS_STOPPED && q->reserved < question_state_bytes(q);
    if (lacked_room)
        drop_state(q);
    return lacked_room ? FAILED : work_after(&q->work, status);
}

void question_rest(question *q) {
    record_clear(&q->record);
    if (charge_state(q) != DONE)
        drop_state(q);
}
