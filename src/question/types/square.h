/* A square's name, like d4, with a rank of any size. */
#ifndef QUESTION_TYPES_SQUARE_H
#define QUESTION_TYPES_SQUARE_H

#include "question/types/types.h"

enum { FILE_LETTERS = 26 };

/* Both count from 0. */
typedef struct {
    mpz_t file;
    mpq_t rank;
} square;

extern const parameter_type SQUARE_NAME;

#endif
