/* Answers a route from the command line, with no server. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "question/question.h"
#include "system/settings.h"

/* The route called `name`, with or without its slash. NULL comes with a line on standard error. */
const operation *command_find(const char *name);

/* `words` are values and NAME=VALUE, and end with NULL. Of the settings it uses the factoring
 * program, and the time limit unless that is 0. Returns the exit status. */
int command_run(const operation *op, char **words, const settings *s);

#endif
