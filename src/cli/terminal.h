/* A command's standard input and output, and its line of progress on standard error. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "question/input/reader.h"

typedef struct {
    size_t rows;       /* how many are answered, for the line of progress */
    bool is_factoring; /* at this moment */

    buffer output;         /* which the caller appends to */
    size_t written, ready; /* how much of it has been written, and may be */
    microseconds started, next_tick;
    bool shows_output, shows_progress; /* whether standard output, and error, is a terminal */
} terminal;

void terminal_open(terminal *t);

/* Lets all that is in `output` go. It is written when there is much of it, at a tick, or before a
 * wait. If it cannot be written, the program ends: quietly at a closed pipe, and otherwise with a
 * message and exit 1. */
void terminal_release(terminal *t);

/* Prints a warning on standard error, after the output so far. */
void terminal_warn(terminal *t, const char *warning);

/* Writes waiting output and shows the progress, if it is time to. Call it often during work. */
void terminal_tick(terminal *t);

/* Standard input, for a reader. `data` is the terminal. */
supplier terminal_supply;

/* Writes what is left, and clears the progress. */
void terminal_close(terminal *t);

#endif
