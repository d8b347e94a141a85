/* Takes one request through the path that the server uses, with no socket. */
#ifndef FUZZ_DRIVE_H
#define FUZZ_DRIVE_H

#include "http/exchange.h"

#include <stdint.h>

/* Aborts unless the reply is well formed. */
void drive(const char *target, const request_head *head, span body);

/* Appends the path of the route that `choice` picks. */
void add_some_path(buffer *target, uint8_t choice);

/* Appends format= and the format that the two lowest bits of `choice` pick. */
void add_some_format(buffer *target, uint8_t choice);

/* Appends a path and a query, with a format, that leave some parameters to the body. */
void add_some_question(buffer *target, uint8_t choice);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
