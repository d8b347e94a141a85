/* One of a parameter's `choices`, in any letter case. The value is its place in them, a size_t. */
#ifndef QUESTION_TYPES_CHOICE_H
#define QUESTION_TYPES_CHOICE_H

#include "question/types/parameter.h"

extern const parameter_type CHOICE;

#endif
