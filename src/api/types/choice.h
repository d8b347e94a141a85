/* One of a parameter's `choices`, in any letter case. The value is its place in them, a size_t. */
#ifndef API_TYPES_CHOICE_H
#define API_TYPES_CHOICE_H

#include "api/types/parameter.h"

extern const parameter_type CHOICE;

#endif
