/* Standard input as whole lines of UTF-8, in memory that does not grow with their number. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include "cli/terminal.h"
#include "question/work.h"
#include "text/unicode.h"

/* Start from all zeros. */
typedef struct {
    buffer text;
    bool has_ended;
    enum { BLANK_SO_FAR, JSON_INPUT, TABLE_INPUT } kind;

    bool is_past_mark;
    utf16_order order;
    buffer units;   /* UTF-16 that is not yet converted */
    buffer partial; /* what follows the last line break */
} lines;

/* Waits for more input. `unread` is the end of `text` that is still needed, and is then that and
 * any new lines. */
outcome lines_read(lines *l, span *unread, terminal *t, work *w);

void lines_free(lines *l);

#endif
