/* A command's standard input and output, and its line of progress on standard error. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "question/input/reader.h"

typedef struct {
    size_t rows;       /* how many are answered, for the line of progress */
    bool is_factoring; /* at this moment */

    buffer unwritten;
    microseconds started, next_tick;
    bool shows_progress;
} terminal;

void terminal_open(terminal *t);

/* Output is collected, and written when there is much of it, at a tick, or before a wait. If it
 * cannot be written, the program ends: quietly at a closed pipe, else with a message and exit 1. */
void terminal_print(terminal *t, span text);

/* Prints a warning on standard error, after the output so far. */
void terminal_warn(terminal *t, const char *warning);

/* Writes waiting output and shows the progress, if it is time to. Call it often during work. */
void terminal_tick(terminal *t);

/* Standard input, for a reader. `data` is the terminal. */
supplier terminal_supply;

/* Writes what is left, and clears the progress. */
void terminal_close(terminal *t);

#endif
