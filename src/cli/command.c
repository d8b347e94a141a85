#include "cli/command.h"

#include "cli/terminal.h"
#include "cli/words.h"
#include "factor/client.h"
#include "routes/table.h"
#include "system/gmp_memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { EXIT_WRONG_QUESTION = 2, MOST_SHOWN_CASES = 20 };

typedef struct {
    question question;
    terminal terminal;
    reader input;

    turn turn;
    factor_client factorer;
    microseconds time_limit, deadline;
    const char *input_use; /* the parameter that has standard input as its file, or NULL */
    size_t failed_rows, wrong_cases;
    bool has_warned;
} command;

const operation *command_find(const char *name) {
    char path[64];
    snprintf(path, sizeof path, "%s%s", name[0] == '/' ? "" : "/", name);
    size_t found = table_find(path);
    if (found < OPERATION_COUNT)
        return OPERATIONS[found];
    fprintf(stderr, "gridsolve: there is no route \"%s\"; gridsolve --help lists them\n",
            excerpt_of(span_of(name)).text);
    return NULL;
}

static bool should_stop(void *data) {
    command *c = data;
    terminal_tick(&c->terminal);
    return c->deadline > 0 && clock_now() > c->deadline;
}

static gs_status find_prime(mpz_t prime, const mpz_t composite, void *data) {
    command *c = data;
    c->terminal.is_factoring = true;
    gs_status status = factor_client_find_prime(prime, &c->factorer, composite, &c->turn.context);
    c->terminal.is_factoring = false;
    return status;
}

static void start_row(command *c) {
    c->deadline = c->time_limit > 0 ? clock_now() + c->time_limit : 0;
}

static outcome print_text(command *c) {
    if (c->terminal.output.state != BUFFER_OK)
        return work_after_writing(&c->question.work, c->terminal.output.state);
    terminal_release(&c->terminal);
    return OK;
}

static outcome answer_question(command *c) {
    outcome answered = question_answer(&c->terminal.output, &c->question);
    c->wrong_cases += answered == DONE && c->question.is_wrong;
    if (answered == DONE && c->question.warning[0] && !c->has_warned) {
        terminal_warn(&c->terminal, c->question.warning);
        c->has_warned = true;
    }
    return answered;
}

/* On a terminal, a thousand lines of ok would push the cases that matter out of sight. */
static bool shows_only_first_faults(const command *c) {
    return c->terminal.shows_output && c->question.format == &TEXT_FORMAT &&
           arguments_take_cases(&c->question.arguments);
}

static size_t count_faults(const command *c) {
    return c->failed_rows + c->wrong_cases;
}

static outcome answer_row(command *c, row_place r) {
    question *q = &c->question;
    size_t start = c->terminal.output.length, earlier_faults = count_faults(c);
    if (r.number > 0)
        question_separate(&c->terminal.output, q);
    start_row(c);
    question_read_row(q, r, OK);
    if (q->source.is_void)
        return FAILED;
    if (question_prepare(q) != OK || answer_question(c) != DONE) {
        question_write_failure(&c->terminal.output, q);
        c->failed_rows++;
        should_stop(c); /* this shows the progress, as an answer would have */
    }
    if (shows_only_first_faults(c) &&
        (count_faults(c) == earlier_faults || count_faults(c) > MOST_SHOWN_CASES))
        c->terminal.output.length = start;
    c->deadline = 0; /* waiting for the next row has no limit */
    c->terminal.rows++;
    return print_text(c);
}

static outcome answer_rows(command *c) {
    rows *source = &c->question.source;
    outcome going = print_text(c);
    for (row_place r;
         going == OK && (going = source->type->next(source, &r, &c->question.work)) == OK;)
        going = answer_row(c, r);
    return going;
}

static outcome answer_one(command *c) {
    start_row(c);
    outcome ready = question_prepare(&c->question);
    return ready == OK ? answer_question(c) : ready;
}

/* Whether the words leave out something that a question needs, which standard input may give. */
static bool lacks_a_parameter(arguments *a) {
    const parameter *left[MAX_PARAMETERS];
    bool lacks_one = false, lacks_part_of_case = false, has_range = false;
    for (const argument *slot = a->slots; slot < a->slots + a->own; slot++) {
        const char *other = slot->rule->needed_without;
        lacks_one |= other && !slot->given && !arguments_find(a, span_of(other))->given;
        lacks_part_of_case |= slot->rule->part != NOT_IN_CASE && !slot->named;
        has_range |= slot->range != NULL;
    }
    if (arguments_by_name(a))
        return lacks_part_of_case && !has_range && !a->slots[THE_CASE].named;
    return arguments_left(left, a) > 0 || (lacks_one && !has_range);
}

static outcome open_input(command *c) {
    question *q = &c->question;
    if (c->input_use)
        return work_refuse(&q->work, INVALID_PARAMETER, c->input_use,
                           "standard input cannot be both %s and the questions; give every "
                           "required value, or name a file",
                           c->input_use);
    c->input = (reader){.supply = terminal_supply, .supply_data = &c->terminal};
    input_kind kind = BLANK_INPUT;
    outcome read = reader_begin(&c->input, span_of(""), &q->work);
    if (read == OK)
        read = rows_find_kind(&kind, &q->arguments, &c->input, &q->work);
    return read == OK && kind != BLANK_INPUT ? question_take_input(q, &c->input, kind) : read;
}

/* Whoever writes < maze.txt most likely meant it as the map. */
static void warn_of_unused_input(command *c) {
    struct stat input;
    if (!c->input_use && arguments_find(&c->question.arguments, span_of("map")) &&
        fstat(STDIN_FILENO, &input) == 0 && S_ISREG(input.st_mode) && input.st_size > 0 &&
        lseek(STDIN_FILENO, 0, SEEK_CUR) == 0)
        terminal_warn(
            &c->terminal,
            "standard input is a file, but was not read; to use it as the map, add map=@-");
}

static outcome answer(command *c, char **words) {
    question *q = &c->question;
    outcome going = words_read(&q->arguments, &c->input_use, words, &q->work);
    if (going == OK && q->arguments.takes_batches && lacks_a_parameter(&q->arguments) &&
        !isatty(STDIN_FILENO))
        going = open_input(c);
    if (going == OK)
        going = question_plan(q, SIZE_MAX);
    if (going != OK)
        return going;
    question_open(&c->terminal.output, q);
    going = question_is_batch(q) ? answer_rows(c) : answer_one(c);
    if (going != DONE)
        return going;
    warn_of_unused_input(c);
    question_close(&c->terminal.output, q);
    return print_text(c);
}

static void print_count_of_cases(const command *c) {
    size_t all = c->terminal.rows;
    fprintf(stderr, "gridsolve: %zu case%s: %zu ok, %zu wrong", all, all == 1 ? "" : "s",
            all - c->wrong_cases - c->failed_rows, c->wrong_cases);
    if (c->failed_rows > 0)
        fprintf(stderr, ", %zu not judged", c->failed_rows);
    if (shows_only_first_faults(c) && count_faults(c) > MOST_SHOWN_CASES)
        fprintf(stderr, "; only the first %d are shown", MOST_SHOWN_CASES);
    fputc('\n', stderr);
}

int command_run(const operation *op, char **words, const settings *s) {
    gmp_memory_install();
    gmp_memory_open();
    command c = {.factorer.program = s->factor_program, .time_limit = s->time_limit};
    c.turn = (turn){.context = {.stop = should_stop, .find_prime = find_prime, .data = &c},
                    .can_factor = true,
                    .factoring_failure = c.factorer.failure};
    terminal_open(&c.terminal);
    question_init(&c.question, op, &TEXT_FORMAT, NULL);
    work_begin_turn(&c.question.work, &c.turn);
    c.question.room = c.question.room_for_failures = SIZE_MAX;

    outcome answered = answer(&c, words);
    terminal_close(&c.terminal);
    int status = count_faults(&c) > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
    if (answered != OK) {
        const problem *p = &c.question.work.problem;
        fprintf(stderr, "gridsolve: %s\n", p->detail);
        status = p->code == TIME_LIMIT || p->code == INTERNAL ? EXIT_FAILURE : EXIT_WRONG_QUESTION;
    } else if (question_is_batch(&c.question) && arguments_take_cases(&c.question.arguments)) {
        print_count_of_cases(&c);
        status = c.terminal.rows == 0 ? EXIT_WRONG_QUESTION : status;
    }
    factor_client_stop(&c.factorer);
    question_clear(&c.question);
    reader_free(&c.input);
    gmp_memory_close();
    return status;
}
