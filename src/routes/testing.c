#include "routes/testing.h"

#include <assert.h>
#include <stdlib.h>

enum { LISTING_MICROSECONDS = 2000 };

static size_t count_of(const test_list *list) {
    return list->questions.length / sizeof(test_question);
}

void tests_add(test_list *list, test_question added) {
    added.place = count_of(list);
    buffer_append(&list->questions, &added, sizeof added);
}

static int simplest_first(const void *first, const void *second) {
    const test_question *a = first, *b = second;
    if (a->difficulty != b->difficulty)
        return a->difficulty < b->difficulty ? -1 : 1;
    for (size_t i = 0; i < MOST_TESTED_VALUES; i++)
        if (a->values[i] != b->values[i])
            return a->values[i] > b->values[i] ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

static void sort_and_drop_repeats(test_list *list) {
    test_question *all = (void *)list->questions.data;
    qsort(all, count_of(list), sizeof *all, simplest_first);
    size_t kept = 0;
    for (size_t i = 0; i < count_of(list); i++)
        if (kept == 0 || memcmp(all[i].values, all[kept - 1].values, sizeof all->values) != 0)
            all[kept++] = all[i];
    assert(kept <= MOST_TESTS);
    list->questions.length = kept * sizeof *all;
}

outcome tests_list(question *q, void (*rules)(test_list *list)) {
    outcome allowed = pace_allow(&q->work, LISTING_MICROSECONDS);
    if (allowed != OK)
        return allowed;
    test_list list = {(int64_t)argument_count(&q->arguments, TESTED_MAX),
                      {.budget = q->work.memory}};
    rules(&list);
    if (list.questions.state == BUFFER_OK)
        sort_and_drop_repeats(&list);
    rows_take_list(&q->source, list.questions, sizeof(test_question));
    return work_after_writing(&q->work, list.questions.state);
}

outcome tests_record(record *r, question *q, buffer *expected) {
    record_text(r, r->count - 2, buffer_span(expected));
    record_text(r, r->count - 1, span_of(tests_current(q)->about));
    outcome written = work_after_writing(&q->work, expected->state);
    buffer_free(expected);
    return written;
}
