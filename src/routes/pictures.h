/* A picture is one more format, whose record has a single field. */
#ifndef ROUTES_PICTURES_H
#define ROUTES_PICTURES_H

#include "question/question.h"
#include "svg/pictures.h"

/* A picture's route has this format, and draws between open and close. */
extern const format SVG_FORMAT;
picture picture_open(record *r, const arguments *a);
void picture_close(record *r);

#endif
