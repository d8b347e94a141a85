/* The steps of a question that are the same for every route and either way in: choosing the format
 * and columns, running the route's hooks, and keeping the answer and the state within limits. */
#include "question/question.h"

#include <assert.h>
#include <stdarg.h>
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
    *q = (question){
        .operation = op,
        .work.memory = memory,
        .format = op->format ? op->format : usual,
        .columns = {.list.budget = memory, .record = &q->record, .input = &q->source.input},
        .room = MAX_REPLY_BYTES,
        .room_for_failures = MAX_FAILURE_BYTES};
    arguments_init(&q->arguments, op->parameters, q->format->parameters);
    q->arguments.takes_batches = !q->format->is_single && !op->list;
    record_init(&q->record, op->format ? op->format->fields : op->fields, memory);
}

static void free_state(question *q) {
    if (q->state && q->state_type->clear)
        q->state_type->clear(q->state);
    free(q->state);
    q->state = NULL;
}

void question_clear(question *q) {
    question_hold_memory(q, 0);
    free_state(q);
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

outcome question_take_input(question *q, reader *r, input_kind kind) {
    if (kind == CASES_INPUT)
        return cases_open(&q->source, &q->arguments, r, &q->work);
    if (kind == TABLE_INPUT)
        return table_open(&q->source, &q->arguments, r, &q->work);
    bool batch_has_brackets = chosen_format(q)->open != NULL;
    return json_open(&q->source, &q->arguments, r, kind == JSON_LINES_INPUT, batch_has_brackets,
                     &q->work);
}

static outcome choose_columns(question *q) {
    const buffer *fields = argument_value_of(&q->arguments, &ANSWER_PARAMETERS[FIELDS_PARAMETER]);
    q->format = chosen_format(q);
    if (fields || q->format->is_brief) {
        span names = fields ? buffer_span(fields) : span_of(q->operation->main_answer);
        return columns_choose(&q->columns, &names, false, !fields && q->source.input.is_range,
                              &q->work);
    }
    if (!q->format->write_header)
        return OK;
    bool has_id =
        arguments_id(&q->arguments).length > 0 || rows_give(&q->source, ID_PARAMETER.name);
    q->lacks_id_column = !has_id;
    return columns_choose(&q->columns, NULL, has_id, true, &q->work);
}

static outcome list_rows(question *q) {
    outcome read = arguments_add_defaults(&q->arguments, &q->work);
    return read == OK ? q->operation->list(q) : read;
}

outcome question_plan(question *q, size_t most_rows) {
    outcome planned = question_is_batch(q) ? OK : arguments_require(&q->arguments, &q->work);
    if (planned == OK)
        planned = ranges_open(&q->source, &q->arguments, most_rows, &q->work);
    if (planned == OK && q->operation->list)
        planned = list_rows(q);
    if (planned == OK)
        planned = choose_columns(q);
    if (planned != OK || !question_is_batch(q))
        return planned;
    planned = q->operation->plan ? q->operation->plan(q) : OK;
    if (planned == OK)
        planned = arguments_add_defaults(&q->arguments, &q->work);
    arguments_move(&q->shared, &q->arguments);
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

void question_warn(question *q, const char *words, ...) {
    char text[sizeof q->warning];
    va_list values;
    va_start(values, words);
    vsnprintf(text, sizeof text, words, values);
    va_end(values);
    const char *joint = q->warning[0] ? ". Also, " : "";
    if (strlen(q->warning) + strlen(joint) + strlen(text) < sizeof q->warning)
        stpcpy(stpcpy(strchr(q->warning, '\0'), joint), text);
}

void question_read_row(question *q, row_place r, outcome so_far) {
    arguments_restart(&q->arguments, &q->shared);
    q->arguments.state = so_far;
    /* Ranges give no id, and their values can be slow to spell. */
    if (so_far == OK || !q->source.input.is_range || question_shown_on_failure(q, INPUT_COLUMN) > 0)
        q->source.type->read(&q->source, r, &q->arguments, &q->work);
    q->row = r.text;
    q->input_bytes = r.text.length + q->source.texts.length;
}

outcome question_prepare(question *q) {
    q->cost = (estimate){ANSWER_MICROSECONDS, 0};
    outcome prepared = arguments_complete(&q->arguments, &q->work);
    if (prepared == OK && q->lacks_id_column && arguments_id(&q->arguments).length > 0)
        prepared = work_refuse(&q->work, INVALID_PARAMETER, ID_PARAMETER.name,
                               "the first line had no id, so the reply has no column for one; give "
                               "the first line an id too, or name id in fields");
    if (prepared == OK && q->operation->prepare)
        prepared = q->operation->prepare(&q->cost, q);
    q->cost.microseconds += q->format->microseconds;
    return prepared;
}

void *question_state(question *q, const state_type *type) {
    assert(!q->state || q->state_type == type);
    q->state_key = q->cost.key;
    if (!q->state) {
        q->state_type = type;
        q->state = calloc(1, type->size);
        if (q->state && type->init)
            type->init(q->state);
    }
    return q->state;
}

/* Runs the route's `answer`, and frees a state that no later call can use or that has no room. */
static outcome fill_record(question *q) {
    record_restart(&q->record);
    q->warning[0] = '\0';
    q->is_wrong = false;
    q->state_growth = BUFFER_OK;
    outcome solved = q->operation->answer(&q->record, q);
    if (q->state_growth != BUFFER_OK)
        solved = work_after_writing(&q->work, q->state_growth);
    if (q->state_growth != BUFFER_OK || (solved == OK && !question_is_batch(q)))
        free_state(q);
    if (!q->format->is_json)
        record_spell_lists(&q->record);
    return solved == OK ? work_after_writing(&q->work, q->record.text.state) : solved;
}

/* What is too long is refused before it is copied. */
static outcome write_record(buffer *out, question *q) {
    result answer = {.id = arguments_id(&q->arguments),
                     .input = &q->source.input,
                     .answer = &q->record,
                     .warning = q->warning[0] ? q->warning : NULL};
    size_t record_bytes = q->record.text.length;
    size_t longest_column = record_bytes + q->input_bytes + MAX_ID_BYTES;
    if (!q->state) /* then none of the working memory is left */
        question_hold_memory(q, 0);
    outcome fits = OK;
    if (q->format->is_json) {
        fits = question_check_room(q, record_bytes);
    } else if (columns_count(&q->columns) * longest_column > q->room) {
        /* Only a row that might not fit is measured exactly. */
        fits = question_check_room(q, columns_bytes(&q->columns, &answer));
    }
    if (fits == OK)
        q->format->write(out, &answer, &q->columns);
    return fits;
}

outcome question_answer(buffer *out, question *q) {
    size_t start = out->length;
    outcome solved = pace_allow(&q->work, q->cost.microseconds);
    if (solved == OK)
        solved = fill_record(q);
    if (solved == OK)
        solved = write_record(out, q);
    if (solved == OK)
        solved = question_check_room(q, out->length - start);
    question_hold_memory(q, 0);
    out->length = solved == OK ? out->length : start;
    q->room -= out->length - start;
    return solved == OK ? DONE : solved;
}

size_t question_shown_on_failure(const question *q, column_kind kind) {
    if (q->format->is_json)
        return kind == ID_COLUMN ? 1 : q->source.input.count;
    size_t count = 0;
    for (size_t i = 0; !q->format->is_brief && i < columns_count(&q->columns); i++)
        count += columns_at(&q->columns, i).kind == kind;
    return count;
}

void question_write_failure(buffer *out, question *q) {
    static const inputs NO_INPUT = {.count = 0};
    result failure = {.id = arguments_id(&q->arguments),
                      .input = &q->source.input,
                      .answer = &q->record,
                      .problem = &q->work.problem};
    bool shows_columns = !q->format->is_brief && !q->format->is_json;
    /* Refusing a reply that its failures make too long would lose the rows that were answered. */
    if ((shows_columns ? columns_bytes(&q->columns, &failure) : 0) >= q->room_for_failures)
        failure.input = &NO_INPUT;
    size_t start = out->length;
    q->format->write(out, &failure, &q->columns);
    size_t written = out->length - start;
    q->room_for_failures -= written < q->room_for_failures ? written : q->room_for_failures;
}

outcome question_check_room(question *q, size_t bytes) {
    if (bytes <= q->room)
        return OK;
    return work_refuse(&q->work, LIMIT_EXCEEDED, NULL,
                       "this answer would take the reply past %d MiB; ask for less in one request",
                       MAX_REPLY_BYTES >> 20);
}

static buffer_state hold(question *q, size_t bytes) {
    buffer_state state = budget_resize(q->work.memory, q->held, bytes);
    q->held = state == BUFFER_OK ? bytes : q->held;
    return state;
}

outcome question_hold_memory(question *q, size_t bytes) {
    return bytes == q->held ? OK : work_after_writing(&q->work, hold(q, bytes));
}

size_t question_state_bytes(const question *q) {
    return q->state && q->state_type->bytes ? q->state_type->bytes(q->state) : 0;
}

static bool should_stop_growing(void *data) {
    question *q = data;
    q->state_growth = hold(q, question_state_bytes(q));
    return q->state_growth != BUFFER_OK || gs_should_stop(work_context(&q->work));
}

gs_context question_growing_context(question *q) {
    return (gs_context){.stop = should_stop_growing, .data = q};
}

void question_rest(question *q) {
    record_clear(&q->record);
    if (hold(q, question_state_bytes(q)) != BUFFER_OK)
        free_state(q);
}
