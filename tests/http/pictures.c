/* What the pictures mark agrees with the JSON. tests/web checks how they render. */
#include "http/client.h"

#include <stdlib.h>

static long occurrences(const char *text, const char *part) {
    long count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* Cells are the subpaths of the path with that class. */
static long marked_cells(const response *picture, const char *class_name) {
    const char *path = strstr(picture->body, text_of("class=\"%s\"", class_name));
    expect(path, "no %s in %s", class_name, picture->body);
    return occurrences(text_of("%.*s", (int)strcspn(path, ">"), path), "h1v1h-1z");
}

static long number_in(const char *target, const char *path) {
    return strtol(field_of(get(target), path), NULL, 10);
}

TEST(covered_cells_match_the_answer) {
    start_server("");
    for (int n = 1; n <= 10; n++) {
        for (int x = 1; x <= n; x++) {
            response *picture = get(text_of("/coverage.svg?n=%d&x=%d", n, x));
            expect(marked_cells(picture, "covered") ==
                           number_in(text_of("/coverage?n=%d&x=%d", n, x), "covered") &&
                       occurrences(picture->body, "data-tile") == n,
                   "n %d, x %d", n, x);
        }
    }
    for (int round = 0; round < 100; round++) {
        long size = random_between(1, 6), left = random_between(0, 15),
             bottom = random_between(0, 15);
        const char *query =
            text_of("size=%ld&left=%ld&bottom=%ld&width=%ld&height=%ld", size, left, bottom,
                    size + left + random_between(0, 15), size + bottom + random_between(0, 15));
        expect(marked_cells(get(text_of("/coverage/board.svg?%s", query)), "covered") ==
                   number_in(text_of("/coverage/board?%s", query), "covered"),
               "%s", query);
    }
}

TEST(reachable_cells_moves_and_steps_match_the_answers) {
    start_server("");
    char *board = kept(10000), *end = board;
    for (int cell = 0; cell < 15 * 15; cell++)
        end += sprintf(end, "{\"x\":%d,\"y\":%d}", cell / 15 - 7, cell % 15 - 7);
    for (int n = 1; n <= 50; n++) {
        response *picture = get(text_of("/nmover.svg?n=%d&radius=7&x=6&y=0", n));
        response *routes = post(text_of("/nmover/route?n=%d", n), JSON, board);
        expect(marked_cells(picture, "reachable") ==
                   occurrences(routes->body, "\"reachable\":true"),
               "n %d", n);
        expect(occurrences(picture->body, "class=\"move\"") ==
                   number_in(text_of("/nmover/moves?n=%d", n), "move_count"),
               "n %d", n);
        long moves = number_in(text_of("/nmover/route?n=%d&x=6&y=0", n), "moves");
        expect(strstr(picture->body, moves ? text_of(">%ld</text>", moves) : "no route to (6, 0)"),
               "n %d", n);
    }
}

TEST(both_ends_of_a_walk_are_labelled) {
    start_server("");
    for (int round = 0; round < 1500; round++) {
        long scale = random_between(0, 1) ? 0 : random_between(-400, 400);
        const char *target =
            text_of("/walk.svg?x=%lde%ld/7&y=%lde%ld&d=%lde%ld/9", random_between(-99, 99), scale,
                    random_between(-14, 14), scale, random_between(-3000, 3000), scale);
        char *plot = get(target)->body;
        *strstr(plot, "font-size=\"15\"") = '\0'; /* where the caption starts */
        expect(occurrences(plot, "\">(") == 2, "%s", target);
    }
}

TEST(titles_state_the_answer_even_at_the_extremes) {
    static const char *const CASES[][2] = {
        {"/walk.svg?x=1&y=1&d=81.42", "ends at (-0.42, 1)"},
        {"/walk.svg?x=1&y=1&d=2/3&digits=2", "ends at (\u22480.33, 1.00)"},
        {"/walk.svg?x=0&y=0&d=1", "ends at (0, 0)"},
        {"/walk.svg?x=1e400&y=0&d=1", "ends at (1e400, 1)"},
        {"/walk.svg?x=1e-1000&y=0&d=1e1000", "ends at (1e-1000, 0)"},
        {"/nmover.svg?n=10", "1/2"},
        {"/nmover.svg?n=3", "no move"},
        {"/nmover.svg?n=1&radius=50", "every cell"},
        {"/nmover.svg?n=1e999", "1 cell in \u22485.358e300"},
        {"/nmover.svg?n=5&x=2e50&y=1e50", "1e50 moves"},
        {"/nmover.svg?n=5&x=1e999&y=0&radius=3", "5e998 moves"},
        {"/coverage.svg?n=1000000&x=999996", "47.83%"},
        {"/coverage/board.svg?square=d4", "43.75%"},
        {"/coverage/board.svg?width=90&height=90&square=a1&size=90", "100.00%"},
        {"/coverage/board.svg?width=1e999&square=a1", "12.50%"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        response *r = get(CASES[i][0]);
        const char *answer = strstr(r->body, CASES[i][1]);
        expect(answer && answer < strstr(r->body, "</title>"), "%s: %s", CASES[i][0], r->body);
        expect(r->length <= 256 << 10 && !strstr(r->body, "nan") && !strstr(r->body, "inf"), "%s",
               CASES[i][0]);
        ck_assert_str_eq(header_of(r, "Content-Type"), "image/svg+xml");
    }
}
