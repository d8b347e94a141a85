/* The fixes for mistakes that people often make. */
#ifndef QUESTION_ADVICE_H
#define QUESTION_ADVICE_H

#include "text/span.h"

/* For a number whose `rest` cannot be read. */
const char *advice_on_number(span text, span rest);

/* For JSON that goes wrong at the start of `text`; NULL if the mistake is not a known one. */
const char *advice_on_json(span text);

/* For a body that fails as a form, if it was plainly meant as something else; or NULL. */
const char *advice_on_form(span form);

#endif
