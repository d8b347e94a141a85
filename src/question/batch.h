/* Many questions for one route, answered easiest first and returned in the order asked. */
#ifndef QUESTION_BATCH_H
#define QUESTION_BATCH_H

#include "question/question.h"

typedef struct batch batch;

/* `q` has been planned as a batch. The answers go into `text`. If they are out of order there,
 * `parts` gets the spans of it to send. All three have to outlive this. NULL if memory runs out. */
batch *batch_new(question *q, buffer *text, buffer *parts);
void batch_free(batch *b);

/* Works for the question's turn. DONE once every row is written, or the text has failed. */
outcome batch_advance(batch *b);

unsigned batch_failures(const batch *b);

#endif
