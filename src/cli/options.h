/* The command line and the environment. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "question/question.h"
#include "system/settings.h"

typedef enum { SERVE, ANSWER, CHECK_HEALTH, SHOW_HELP, SHOW_VERSION, BAD_OPTION } task;

/* Reads the flags and variables into `s`, and leaves the other words in `argv` from argv[1] up to a
 * NULL. If there are such words, they are a question, and only the flag --time-limit is taken.
 * BAD_OPTION comes with one line on standard error. */
task options_read(settings *s, char **argv);

void options_print_help(void);

/* These print what --help says of all routes, and of one. */
void help_list_routes(void);
void help_describe_route(const operation *op);

#endif
