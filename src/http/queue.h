/* The jobs that wait in one lane, and which of them goes next. The caller locks. */
#ifndef HTTP_QUEUE_H
#define HTTP_QUEUE_H

#include "system/clock.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <sys/queue.h>

typedef struct queue_entry {
    TAILQ_ENTRY(queue_entry) link;
    microseconds cost; /* of its next turn, by estimate */
    bool overtook;     /* set when it is taken */
} queue_entry;

typedef struct {
    TAILQ_HEAD(, queue_entry) entries; /* oldest first */
    atomic_size_t length;              /* may be read without the lock */
    microseconds passed;               /* the work that has overtaken the oldest */
} queue;

void queue_init(queue *q);
void queue_add(queue *q, queue_entry *entry);
void queue_remove(queue *q, queue_entry *entry);

/* Removes the entry whose turn it is. NULL if there is none. */
queue_entry *queue_take(queue *q);

/* Says how long a turn really lasted, so that jobs that only look short starve no other. */
void queue_correct(queue *q, const queue_entry *taken, microseconds lasted);

#endif
