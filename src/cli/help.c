#include "cli/options.h"

#include "question/question.h"
#include "routes/table.h"

#include <stdio.h>

void help_list_routes(void) {
    for (size_t i = 0; i < OPERATION_COUNT; i++)
        printf("  %-19s %s\n", OPERATIONS[i]->path + 1, OPERATIONS[i]->summary);
}

static void describe_parameter(const parameter *p, size_t width) {
    printf("  %-*s %s", (int)width, p->name, p->choices ? p->choices : p->type->meaning);
    if (p->max > 0)
        printf(" from %lu to %lu", p->min, p->max);
    else if (p->min > 0)
        printf(" from %lu", p->min);
    if (p->fallback)
        printf(" (default %s)", p->fallback);
    puts(p->required && !p->type->is_case ? " (required)" : "");
}

static void describe_fields(const operation *op) {
    printf("\nThe format is text unless you give one, and shows %s unless you give fields from:\n ",
           op->main_answer);
    for (const char *const *name = op->fields; *name; name++)
        printf(" %s", *name);
    if (op->list) {
        puts("\n\nGive these lines to your program, and paste its answers beside them for the "
             "check:");
        int puzzle = (int)strcspn(op->path + 1, "/");
        printf("  ./my-solution < questions.txt | paste questions.txt - | gridsolve %.*s/check\n",
               puzzle, op->path + 1);
        return;
    }
    if (op->parameters[0].type->is_case) {
        puts("\n\nGive a case, or else the puzzle's parameters and an answer. Otherwise standard "
             "input is read,\nas one case a line or as a table with a column answer. The exit "
             "status is 1 unless all are ok.");
        return;
    }
    puts("\n\nA number may be an expression like 2^64+1, or a range like 1..100. If a required "
         "value is\n"
         "missing, standard input is read as a table or JSON, with a question in each row.");
}

void help_describe_route(const operation *op) {
    printf("Usage: gridsolve %s", op->path + 1);
    for (const parameter *p = op->parameters; p->name; p++)
        if (p->required)
            printf(" <%s>", p->name);
    printf(" [NAME=VALUE]... [--time-limit SECONDS]\n%s.\n\n", op->summary);

    question q;
    question_init(&q, op, &TEXT_FORMAT, NULL);
    size_t width = 8;
    for (const parameter *p = op->parameters; p->name; p++)
        width = strlen(p->name) > width ? strlen(p->name) : width;
    for (size_t i = 0; i < q.arguments.count; i++)
        describe_parameter(q.arguments.slots[i].rule, width);
    question_clear(&q);
    if (op->main_answer)
        describe_fields(op);

    printf("\nExample: gridsolve ");
    for (const char *c = op->example + 1; *c; c++)
        putchar(*c == '?' || *c == '&' ? ' ' : *c);
    putchar('\n');
}
