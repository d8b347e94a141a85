/* A piece, written as its leaps or by name, like knight+0,1-rider. */
#ifndef QUESTION_TYPES_PIECE_H
#define QUESTION_TYPES_PIECE_H

#include "gridsolve/leaps.h"
#include "question/types/parameter.h"

typedef struct {
    gs_leaps leaps;
    buffer spelling; /* the one that replies use */
} named_piece;

extern const parameter_type PIECE;

#define PIECE_PARAMETER                                                                            \
    { "piece", &PIECE, .required = true }

#endif
