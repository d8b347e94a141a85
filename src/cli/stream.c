#include "cli/stream.h"

#include "question/input/json_syntax.h"
#include "question/input/rows.h"

/* One JSON object is one question, unless another follows or its writer stays for more. The answer
 * looks the same either way, except in the format JSON, which therefore waits to be sure. */
enum { SINGLE_OBJECT_MILLISECONDS = 200 };

static outcome read_more(stream *s, span *unread) {
    return lines_read(&s->lines, unread, s->terminal, &s->question->work);
}

/* A header may stand as late as the tenth row. But a row that is a sound question is no title, so
 * whoever types one need not type nine more. */
static bool knows_columns(question *q, span text) {
    rows trial = {.type = NULL};
    arguments a;
    arguments_init(&a, q->operation->parameters, ANSWER_PARAMETERS);
    work scratch = {.turn = q->work.turn};
    bool knows =
        table_open(&trial, &q->arguments, text, &scratch) != DONE || trial.names.length > 0;
    trial.more_may_come = true;
    for (row_place r; !knows && trial.type->next(&trial, &r);) {
        arguments_restart(&a, &q->arguments);
        trial.type->read(&trial, r, &a, &q->arguments, &scratch);
        knows = arguments_complete(&a, &scratch) == DONE || trial.taken == HEADER_ROWS;
    }
    arguments_clear(&a);
    rows_clear(&trial);
    return knows;
}

static outcome open_table(stream *s, span text) {
    question *q = s->question;
    outcome read = DONE;
    while (read == DONE && !s->lines.has_ended && !knows_columns(q, text))
        read = read_more(s, &text);
    if (read == DONE)
        read = table_open(&q->source, &q->arguments, text, &q->work);
    q->source.more_may_come = !s->lines.has_ended;
    return read;
}

static bool check_json(json_outline *outline, stream *s, span text, bool as_lines) {
    return json_check(outline, &s->question->work.problem, text,
                      (json_rules){as_lines, SIZE_MAX, s->line_number});
}

/* Makes the next line the rows that are unread. */
static outcome take_json_line(stream *s) {
    json_outline outline;
    if (!check_json(&outline, s, span_cut(&s->unchecked, '\n'), true))
        return FAILED;
    s->line_number++;
    s->question->source.unread = outline.items;
    return DONE;
}

static bool starts_with_a_whole_object(stream *s, span text) {
    json_outline outline;
    text = span_trim(text);
    return text.data[0] == '{' && check_json(&outline, s, span_cut(&text, '\n'), true);
}

static outcome open_json(stream *s, span text) {
    question *q = s->question;
    bool as_lines = starts_with_a_whole_object(s, text);
    int patience = question_format(q) == &JSON_FORMAT ? -1 : SINGLE_OBJECT_MILLISECONDS;
    outcome read = DONE;
    while (read == DONE && !s->lines.has_ended &&
           (!as_lines ||
            (!span_find(span_trim(text), "\n") && terminal_await_input(s->terminal, patience))))
        read = read_more(s, &text);
    if (read == DONE && as_lines && (!s->lines.has_ended || span_find(span_trim(text), "\n"))) {
        q->source = json_rows(span_of(""));
        s->unchecked = text;
        while (read == DONE && q->source.unread.length == 0)
            read = take_json_line(s);
        return read;
    }
    json_outline outline;
    if (read != DONE || !check_json(&outline, s, text, false))
        return FAILED;
    if (!outline.is_batch)
        return json_read(&q->arguments, outline.items, &q->work);
    q->source = json_rows(outline.items);
    return DONE;
}

outcome stream_open(stream *s) {
    span text = span_of("");
    outcome read = DONE;
    s->line_number = 1;
    s->unchecked = text;
    while (read == DONE && s->lines.kind == BLANK_SO_FAR && !s->lines.has_ended)
        read = read_more(s, &text);
    if (read != DONE || s->lines.kind == BLANK_SO_FAR)
        return read;
    return s->lines.kind == JSON_INPUT ? open_json(s, text) : open_table(s, text);
}

bool stream_is_over(const stream *s) {
    return s->lines.kind == BLANK_SO_FAR || (s->lines.has_ended && s->unchecked.length == 0);
}

outcome stream_refill(stream *s) {
    if (s->lines.kind == JSON_INPUT)
        return s->unchecked.length > 0 ? take_json_line(s) : read_more(s, &s->unchecked);
    rows *source = &s->question->source;
    outcome read = read_more(s, &source->unread);
    source->more_may_come = !s->lines.has_ended;
    return read;
}
