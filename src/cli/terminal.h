/* A command's standard output, and its line of progress on standard error. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "system/clock.h"
#include "text/buffer.h"

typedef struct {
    size_t rows;       /* that are done */
    bool is_factoring; /* at this moment */

    buffer unwritten;
    microseconds started, next_tick;
    bool shows_progress;
} terminal;

void terminal_open(terminal *t);

/* Output is collected, and written when there is much of it, at a tick, or before a wait. If it
 * cannot be written, the program ends: quietly at a closed pipe, else with a message and exit 1. */
void terminal_print(terminal *t, span text);

/* Call often during work. */
void terminal_tick(terminal *t);

/* Waits for standard input, for ever if `milliseconds` is negative. False if it timed out. */
bool terminal_await_input(terminal *t, int milliseconds);

/* Writes what is left, and clears the progress. */
void terminal_close(terminal *t);

#endif
