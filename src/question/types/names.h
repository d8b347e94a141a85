/* A list of names, which is read once it is known what they can name. The value is a buffer. */
#ifndef QUESTION_TYPES_NAMES_H
#define QUESTION_TYPES_NAMES_H

#include "question/types/parameter.h"

extern const parameter_type NAME_LIST;

#endif
