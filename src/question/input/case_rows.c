/* The rows of a check: one case a line, or a table if a header with a column `answer` comes first.
 * No line that could hold an answer is skipped, since that would hide a program's failure. */
#include "question/input/table.h"

#include "question/types/case.h"

/* paste leaves a tab after the CR of a file from Windows, and the line goes on there. */
static csv_row take_line(span *text, char separator) {
    (void)separator;
    const char *start = text->data;
    do
        span_take_line(text);
    while (span_skip(text, "\r\t"));
    span line = span_between(start, text->data);
    bool has_ended = text->length > 1 || span_starts(*text, "\n");
    *text = span_after(*text, text->length > 0);
    return (csv_row){line, .is_empty = span_trim(line).length == 0, .has_ended = has_ended};
}

static outcome refuse_no_case(work *w) {
    return work_refuse(w, MISSING_PARAMETER, "case",
                       "the input has no case; write a question's numbers and then its answer on "
                       "each line, or put rows under a header with a column answer");
}

/* Whether a title has the words of a header. The numbers under it may then be in any order. */
static bool names_columns(span title, const parameter *rules) {
    bool has_answer = false, has_question = false;
    while (title.length > 0) {
        span word = span_take_letters(&title);
        title = span_after(title, word.length == 0);
        has_answer |= span_is_any_case(word, rules[THE_ANSWER].name);
        for (const parameter *rule = rules; rule->name; rule++)
            has_question |= is_asked_in_case(rule) && span_is_any_case(word, rule->name) &&
                            !span_starts(title, "-");
    }
    return has_answer && has_question;
}

static outcome next_line(rows *source, row_place *out, work *w) {
    outcome found = table_next_row(source, out, take_line, w);
    while (found == OK && out->number == 0 && !span_has_any(out->text, "0123456789")) {
        if (names_columns(out->text, source->table.rules))
            return work_refuse(w, INVALID_PARAMETER, "case",
                               "\"%s\" could be a title or a header; remove it, or put it among "
                               "the first ten rows with commas, semicolons or tabs between cells",
                               excerpt_of(span_trim(out->text)).text);
        source->taken = 0; /* it was a title */
        found = table_next_row(source, out, take_line, w);
    }
    return found == DONE && source->taken == 0 ? refuse_no_case(w) : found;
}

static void read_line(rows *source, row_place r, arguments *a, work *w) {
    source->input.cells[0].text = span_trim(r.text);
    arguments_fill(a, THE_CASE, &(entry){.value = r.text, .kind = ENTRY_TEXT}, w);
}

static outcome open_lines(rows *source, arguments *a, reader *r, work *w) {
    static const rows_type LINES = {next_line, read_line, NULL};
    argument *slot = &a->slots[THE_CASE];
    if (slot->named)
        return argument_refuse_twice(slot->rule, w);
    slot->is_column = true;
    *source = (rows){.type = &LINES, .reader = r, .unread = r->lines};
    source->table.rules = a->slots[0].rule;
    if (rows_add_input(source, 1, w) != OK)
        return FAILED;
    source->input.cells[0].name = slot->rule->name;
    return OK;
}

static outcome next_under_header(rows *source, row_place *out, work *w) {
    outcome found = table_next_row(source, out, csv_take_row, w);
    return found == DONE && source->taken == 0 ? refuse_no_case(w) : found;
}

/* A line is a case if it starts with the numbers of a question, or is only past a limit. */
static outcome try_case(bool *is_case, const arguments *a, span line, work *w) {
    size_t asked = 0;
    for (const argument *slot = a->slots; slot < a->slots + a->own; slot++)
        asked += is_asked_in_case(slot->rule) && !slot->given;
    case_text c = {.count = 0};
    outcome read = CASE.read(&c, a->slots[THE_CASE].rule, &(entry){.value = line}, w);
    bool is_past_limit = read == FAILED && w->problem.code == LIMIT_EXCEEDED;
    *is_case = is_past_limit || (c.count > 0 && c.count >= asked);
    CASE.clear(&c);
    return is_past_limit ? OK : read;
}

outcome cases_open(rows *source, arguments *a, reader *r, work *w) {
    static const rows_type SHEET = {next_under_header, table_read_row, table_gives};
    outcome opened = table_open_with_column(source, a, r, &a->slots[THE_ANSWER], try_case, w);
    if (opened == OK && source->type)
        source->type = &SHEET;
    else if (opened == OK)
        opened = open_lines(source, a, r, w);
    if (opened == OK && !r->supply)
        opened = rows_count(source, w);
    return opened == OK ? cases_refuse_both_ways(a, w) : opened;
}

outcome cases_refuse_both_ways(const arguments *a, work *w) {
    const argument *rival = argument_is_supplied(&a->slots[THE_CASE]) ? arguments_by_name(a) : NULL;
    if (!rival)
        return OK;
    return work_refuse(w, INVALID_PARAMETER, "case",
                       "a case holds the question and the answer, so %s cannot stand beside it; %s",
                       rival->rule->name,
                       rival->is_column ? "give the column case another name"
                       : a->slots[THE_CASE].is_column
                           ? "leave that out, or put a header with a column answer above the rows"
                           : "give either a case, or the puzzle's parameters and an answer");
}
