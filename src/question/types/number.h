/* The types of numbers. A value of any of them is an mpq_t. */
#ifndef QUESTION_TYPES_NUMBER_H
#define QUESTION_TYPES_NUMBER_H

#include "question/types/parameter.h"

extern const parameter_type RATIONAL, INTEGER;

/* A whole number from `min`, and up to `max` unless that is 0. */
extern const parameter_type COUNT;

/* The same, where a value above `max` is a sound question past our limit. */
extern const parameter_type CAPPED_COUNT;

#endif
