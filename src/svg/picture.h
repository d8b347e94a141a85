/* Where a picture goes, and in what style. */
#ifndef SVG_PICTURE_H
#define SVG_PICTURE_H

#include "text/buffer.h"

typedef struct {
    buffer *text; /* the document is appended to this */
    bool dark;
    bool captioned; /* if not, it has no caption and no legend, but keeps its title */
} picture;

#endif
