/* The command line and the environment. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "http/settings.h"

typedef enum { SERVE, CHECK_HEALTH, SHOW_HELP, SHOW_VERSION, BAD_OPTION } command;

/* Sets all of `s` but `factor_program`. BAD_OPTION comes with one line on standard error. */
command options_read(settings *s, int argc, char **argv);

void options_print_help(void);

#endif
