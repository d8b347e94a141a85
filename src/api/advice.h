/* The fixes for mistakes that people often make. */
#ifndef API_ADVICE_H
#define API_ADVICE_H

#include "text/span.h"

/* For a value that is no number. */
const char *advice_on_number(span text);

/* For JSON that goes wrong at the start of `text`; NULL if the mistake is not a known one. */
const char *advice_on_json(span text);

/* For a form whose unknown `name` shows that it was meant as something else; or NULL. */
const char *advice_on_form(span name);

#endif
