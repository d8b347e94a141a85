/* A command's words as a question's arguments, with the files that they name. */
#ifndef CLI_WORDS_H
#define CLI_WORDS_H

#include "question/input/arguments.h"

/* `words` are values and NAME=VALUE, and end with NULL. Sets `input_use` to the parameter that has
 * taken standard input as its file, or to NULL. */
outcome words_read(arguments *a, const char **input_use, char **words, work *w);

#endif
