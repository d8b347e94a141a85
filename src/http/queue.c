/* The shortest job goes next, until the oldest has been overtaken by as much work as it needs
 * itself. So a short job passes any number of long ones, and yet half of the time goes to the jobs
 * in their order of arrival, which means that none starves.
 *
 * Each choice scans the queue, which holds at most one job for each connection. */
#include "http/queue.h"

#include <stddef.h>

/* No job is overtaken by more work than this, or a very long one would wait out its time limit. */
#define MOST_OVERTAKING (200 * MILLISECOND)

void queue_init(queue *q) {
    TAILQ_INIT(&q->entries);
    q->length = 0;
    q->passed = 0;
}

void queue_add(queue *q, queue_entry *entry) {
    TAILQ_INSERT_TAIL(&q->entries, entry, link);
    q->length++;
}

void queue_remove(queue *q, queue_entry *entry) {
    if (entry == TAILQ_FIRST(&q->entries))
        q->passed = 0;
    TAILQ_REMOVE(&q->entries, entry, link);
    q->length--;
}

queue_entry *queue_take(queue *q) {
    queue_entry *oldest = TAILQ_FIRST(&q->entries), *shortest = oldest;
    if (!oldest)
        return NULL;
    for (queue_entry *e = oldest; e; e = TAILQ_NEXT(e, link))
        shortest = e->cost < shortest->cost ? e : shortest;
    q->passed += shortest->cost;
    queue_entry *next = q->passed <= shorter(oldest->cost, MOST_OVERTAKING) ? shortest : oldest;
    next->overtook = next != oldest;
    queue_remove(q, next);
    return next;
}

void queue_correct(queue *q, const queue_entry *taken, microseconds lasted) {
    if (taken->overtook && q->length > 0)
        q->passed += lasted - taken->cost;
}
