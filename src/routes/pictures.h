/* A picture is one more format, whose record has a single field. */
#ifndef ROUTES_PICTURES_H
#define ROUTES_PICTURES_H

#include "question/question.h"
#include "svg/pictures.h"

/* A picture's route has this format and these fields. It draws between the two calls. */
extern const format SVG_FORMAT;
extern const char *const PICTURE_FIELDS[];
picture picture_open(record *r, const arguments *a);
void picture_close(record *r);

#endif
