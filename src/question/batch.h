/* Many questions for one route, answered easiest first and returned in the order asked. */
#ifndef QUESTION_BATCH_H
#define QUESTION_BATCH_H

#include "question/question.h"

typedef struct batch batch;

/* Starts on the rows of `q`, which has been planned. The answers go into `text`. If they are out of
 * order there, `parts` gets the spans to send. All three outlive the batch. NULL without memory. */
batch *batch_new(question *q, buffer *text, buffer *parts);
void batch_free(batch *b);

/* Answers rows until the turn ends, and returns the kind of turn that has to follow. Returns DONE
 * once every row is written, as an answer or as a failure, or once the text itself has failed.
 * Returns FAILED if a row has made the whole batch void. */
outcome batch_advance(batch *b);

unsigned batch_failures(const batch *b);

#endif
