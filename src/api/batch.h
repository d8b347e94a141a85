/* Many questions for one route, answered easiest first and returned in the order asked. */
#ifndef API_BATCH_H
#define API_BATCH_H

#include "api/operation.h"

typedef struct batch batch;

/* The arguments that `q` has now apply to every item. `items` is from json_check. Everything given
 * has to outlive the batch. NULL if memory runs out. */
batch *batch_new(const operation *op, question *q, span items, buffer *scratch, reply *r);
void batch_free(batch *b);

/* Works for the question's turn. Returns the lane to go on in: LANE_NETWORK once the reply is
 * ready. */
outcome batch_advance(batch *b);

#endif
