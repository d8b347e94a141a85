/* The published limits. The docs and openapi.yaml state them. */
#ifndef QUESTION_LIMITS_H
#define QUESTION_LIMITS_H

enum {
    MAX_DIGITS = 1000,
    MAX_EXPONENT = 1000,
    MAX_VALUE_DIGITS = 4000,
    MAX_OPERATORS = 100,
    MAX_BRACKETS = 16,
    MAX_CASE_NUMBERS = 100,
    MAX_COLUMNS = 16384,
    MAX_ID_BYTES = 100,
    MAX_URL_BYTES = 8 << 10,
    MAX_BODY_BYTES = 8 << 20,
    /* Of a file or a row that the command holds: several times the largest map that NumPy writes.
     */
    MAX_FILE_BYTES = 512 << 20,
    MAX_DISCARDED_BYTES = 16 << 20,
    MAX_NESTING = 16,
    MAX_BATCH_ITEMS = 100000,
    MAX_MOVER_PART = 1000000,
    MAX_REPLY_BYTES = 64 << 20,
    MAX_FAILURE_BYTES = 128 << 20
};

#endif
