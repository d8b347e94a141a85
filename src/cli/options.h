/* The command line and the environment. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "question/question.h"
#include "system/settings.h"

typedef enum { SERVE, ANSWER, CHECK_HEALTH, SHOW_HELP, SHOW_VERSION, BAD_OPTION } task;

/* Sets all of `s` but `factor_program`, and leaves the words that are no options in `argv`, from
 * argv[1] up to a NULL. With such words it sets only the time limit, and only from its flag.
 * BAD_OPTION comes with one line on standard error. */
task options_read(settings *s, char **argv);

void options_print_help(void);

/* What --help prints about the routes. */

void help_list_routes(void);
void help_describe_route(const operation *op);

#endif
