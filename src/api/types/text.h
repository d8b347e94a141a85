/* Short text that is read later. The value is a buffer. */
#ifndef API_TYPES_TEXT_H
#define API_TYPES_TEXT_H

#include "api/types/parameter.h"

extern const parameter_type TEXT;

#endif
