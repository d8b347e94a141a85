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

TEST(a_route_to_a_near_cell_stays_on_a_board) {
    static const int PIECES[] = {13, 29, 137, 1009};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
        for (int cell = 0; cell < 15 * 15; cell++) {
            const char *target =
                text_of("/nmover.svg?n=%d&x=%d&y=%d", PIECES[i], cell / 15 - 7, cell % 15 - 7);
            const char *picture = get(target)->body;
            expect(strstr(picture, "class=\"reachable\"") && !strstr(picture, "goes past"), "%s",
                   target);
        }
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
        {"/walk.svg?x=123456.789&y=-123456.789&d=0.5",
         "(123456.789, -123456.789) ends at (123456.789, -123456.289)"},
        {"/walk.svg?x=1&y=0.123456789012&d=1e-5", "ends at (1, \u22480.12347)"},
        {"/walk.svg?x=3^60&y=3^60&d=1/2", "ends at start + (-0.5, 0)"},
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
        {"/coverage.svg?n=25&x=1", "cover 0.00%"},
        {"/coverage.svg?n=8&x=4&digits=8", "cover 43.27731092%"},
        {"/coverage.svg?n=8&x=4&digits=9", "cover \u224843.27731092%"},
        {"/coverage.svg?n=5&x=1&digits=9", "cover 47.50000000%"},
        {"/coverage.svg?n=200&x=4&digits=20", "cover \u22480.00000000%"},
        {"/coverage.svg?n=200&x=4&digits=50", "e-39%"},
        {"/coverage/board.svg?square=d4", "43.75%"},
        {"/coverage/board.svg?width=90&height=90&square=a1&size=90", "100.00%"},
        {"/coverage/board.svg?width=1e999&square=a1", "12.50%"},
        {"/board.svg?piece=knight&from=a1&to=b2", ">4 moves from a1 to b2"},
        {"/board.svg?piece=knight&from=a1&to=b2&moves=3", "no path from a1 to b2 within 3 moves"},
        {"/board.svg?piece=bishop&from=a1&to=a2&moves=9", "no path from a1 to a2<"},
        {"/board.svg?piece=rook&from=a1&to=a2&blocked=a2", "a2, which is blocked"},
        {"/board.svg?piece=rook&from=a1&to=26,0&width=27", ">1 move from (0, 0) to (26, 0)"},
        {"/board.svg?piece=queen&from=d4&moves=1", "28 of 64 free cells within 1 move<"}};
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

/* Checks the cells of the path that starts at `element`, and returns how many it has. Blocked cells
 * have the distance -1. */
static long check_shaded(const char *element, response *answer, long least, long most) {
    const char *at = strstr(element, " d=\"") + strlen(" d=\"");
    long count = 0;
    for (char *end = NULL; *at == 'M'; at = end + strlen("h1v1h-1z"), count++) {
        long column = strtol(at + 1, &end, 10), row = strtol(end, &end, 10);
        const char *text = field_of(answer, text_of("distances.%ld.%ld", row, column));
        long distance = strcmp(text, "null") == 0 ? -1 : strtol(text, NULL, 10);
        expect(distance >= least && distance <= most, "column %ld, row %ld of %s", column, row,
               answer->body);
    }
    return count;
}

static const char *attribute_after(const char *text, const char *name) {
    const char *opening = text_of(" %s=\"", name);
    return strstr(text, opening) + strlen(opening);
}

/* Reads the line back into cells, as a page would read a click. */
static const char *drawn_path(const response *picture, long width, long height) {
    const char *board = strstr(picture->body, "class=\"board\"");
    const char *line = strstr(picture->body, "class=\"route\""), *cells = "";
    if (!line)
        return "";
    char *end = NULL;
    for (const char *at = attribute_after(line, "points"); *at != '"'; at = end + 1) {
        double x = strtod(at, &end) - strtod(attribute_after(board, "x"), NULL);
        double y = strtod(end + 1, &end) - strtod(attribute_after(board, "y"), NULL);
        long column = (long)(x / strtod(attribute_after(board, "width"), NULL) * (double)width);
        long row = (long)(y / strtod(attribute_after(board, "height"), NULL) * (double)height);
        cells = text_of("%s,[%ld,%ld]", cells, column, height - 1 - row);
    }
    return text_of("[%s]", cells + 1);
}

TEST(a_board_is_shaded_and_crossed_as_the_answers_say) {
    static const char *const PIECES[] = {"knight", "wazir", "bishop", "camel", "nightrider"};
    start_server("");
    for (size_t round = 0; round < 100; round++) {
        long width = random_between(1, 30), height = random_between(1, 12);
        const char *query =
            text_of("piece=%s&width=%ld&height=%ld&from=%ld,0&blocked=a1",
                    PIECES[round % COUNT_OF(PIECES)], width, height, random_between(0, width - 1));
        for (long walls = width * height / 6; walls > 0; walls--)
            query = text_of("%s,%ld,%ld", query, random_between(0, width - 1),
                            random_between(0, height - 1));
        const char *to = text_of("%ld,%ld", random_between(0, width - 1), height - 1);
        response *picture = get(text_of("/board.svg?%s&to=%s", query, to));
        response *answer = get(text_of("/board/distances?%s", query));

        long shaded = 0;
        for (char *at = picture->body; (at = strstr(at, "class=\"reached\""));) {
            long least = strtol(attribute_after(at, "data-moves"), &at, 10);
            long most = strtol(at, &at, 10);
            shaded += check_shaded(at, answer, least, most);
        }
        long blocked = check_shaded(strstr(picture->body, "class=\"blocked\""), answer, -1, -1);
        expect(shaded == strtol(field_of(answer, "reached"), NULL, 10) &&
                   width * height - blocked == strtol(field_of(answer, "total"), NULL, 10),
               "%s", query);
        const char *path = field_of(get(text_of("/board/route?%s&to=%s", query, to)), "path");
        expect(strcmp(drawn_path(picture, width, height), path) == 0, "%s&to=%s", query, to);
    }
}

TEST(a_caption_calls_a_piece_by_its_name_if_it_has_one) {
    static const char *const NAMES[] = {
        "A wazir",    "A ferz",  "A dabbaba",    "A knight",      "An alfil", "A threeleaper",
        "A camel",    "A zebra", "A tripper",    "A giraffe",     "A stag",   "An antelope",
        "A flamingo", "A rook",  "A bishop",     "A nightrider",  "A king",   "A queen",
        "A gnu",      "A bison", "A chancellor", "An archbishop", "An amazon"};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        response *r = get(text_of("/board.svg?from=a1&piece=%s", strchr(NAMES[i], ' ') + 1));
        expect(strstr(r->body, text_of(">%s on a board", NAMES[i])), "%s", r->body);
    }
    ck_assert(strstr(get("/board.svg?from=a1&piece=bishop%2B1,0-rider")->body, ">A queen on"));
    ck_assert(strstr(get("/board.svg?from=a1&piece=2,5")->body, ">Piece 2,5 on"));
}

TEST(a_board_states_what_stands_where) {
    start_server("");
    const char *path = get("/board.svg?piece=king&map=x.S/Ex.&from=S&to=E&walls=x")->body;
    ck_assert(strstr(path, "data-named=\"true\" data-starts=\"2,1\" data-target=\"0,0\" "
                           "data-walls=\"1,0 0,1\""));
    const char *wide =
        get("/board.svg?piece=king&width=27&from=0,0;26,1&coordinates=top-left")->body;
    ck_assert(strstr(wide, "data-named=\"false\" data-starts=\"26,6 0,7\" data-walls=\"\""));
    char *column = kept(20001);
    for (size_t row = 0; row < 10000; row++)
        memcpy(column + 2 * row, "S/", sizeof "S/");
    response *starts = post(
        "/board.svg", "application/json",
        text_of("{\"piece\":\"king\",\"from\":\"S\",\"free\":\"S\",\"width\":1,\"map\":\"%s\"}",
                column));
    ck_assert(starts->status == 200 && starts->length <= 256 << 10);
}

TEST(the_stops_of_a_path_are_marked_on_a_board_of_any_size) {
    start_server("");
    const char *small = get("/board.svg?piece=rook&from=a1&to=h8")->body;
    const char *large = get("/board.svg?piece=rook&from=a1&to=h8&width=60&height=60")->body;
    ck_assert(occurrences(small, "class=\"stop\"") == 2 && !strstr(small, "marker"));
    ck_assert(strstr(large, "<marker id=\"stop26\"") && strstr(large, "marker-mid=\"url(#stop26)"));
}

TEST(a_target_in_view_is_marked_even_if_its_route_is_not_drawn) {
    start_server("");
    const char *near = get("/nmover.svg?n=10009&x=1&y=0")->body;
    ck_assert(!strstr(near, "class=\"route\"") && strstr(near, ">target</text>"));
    ck_assert_int_eq(occurrences(near, "class=\"target\""), 1);
    ck_assert(!strstr(get("/nmover.svg?n=5&x=1e9&y=0&radius=3")->body, "class=\"target\""));
}

TEST(a_path_needs_one_start_and_a_board_at_most_ten_thousand_cells) {
    start_server("");
    expect_problem(get("/board.svg?piece=king&from=a1,b1&to=c3"), 400, "invalid_parameter", "to",
                   "one start");
    ck_assert_str_eq(get("/board.svg?piece=king&from=a1,a1&to=c3")->body,
                     get("/board.svg?piece=king&from=a1&to=c3")->body);
    expect_problem(get("/board.svg?piece=king&from=a1&width=101&height=100"), 422, "limit_exceeded",
                   "width", "10000");
}

TEST(the_busiest_boards_stay_small) {
    const char *snake = "100", *piece = "1,2", *starts = "a1";
    char wall[100] = {0};
    memset(wall, 'x', 99);
    for (int row = 1; row < 100; row++)
        snake = row % 2 == 0 ? text_of("%s/100", snake)
                             : text_of(row % 4 == 1 ? "%s/%s." : "%s/.%s", snake, wall);
    for (int leap = 1; leap <= 7; leap++)
        piece = text_of("%s%%2B%d,1%0999d", piece, leap, 0);
    for (int row = 1; row < 200; row++)
        starts = text_of("%s,0,%d", starts, 40 * row);
    const char *queries[] = {
        text_of("piece=wazir&from=0,99&to=0,1&coordinates=bottom-left&map=%s", snake),
        text_of("piece=%s&from=a1&to=99,99&width=100&height=100", piece),
        text_of("piece=wazir&from=%s&width=1&height=10000", starts),
        "piece=wazir&from=a1&to=0,9999&width=1&height=10000",
        "piece=wazir&from=a1&to=0,3000&width=1&height=10000",
        "piece=0,5000%2B0,5001&from=a1&to=0,4999&width=1&height=10000"};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        response *r = get(text_of("/board.svg?%s", queries[i]));
        expect(r->status == 200 && r->length <= 256 << 10 && !strstr(r->body, "no path"),
               "query %zu: status %ld, %zu bytes", i, r->status, r->length);
    }
}

static const char *title_of(const response *picture) {
    const char *title = strstr(picture->body, "<title>");
    return text_of("%.*s", (int)(strstr(title, "</title>") - title), title);
}

TEST(every_picture_has_a_dark_theme_and_can_drop_its_caption) {
    static const char *const TARGETS[] = {"/walk.svg?x=1&y=1&d=30", "/nmover.svg?n=10&x=7&y=3",
                                          "/coverage.svg?n=7&x=4", "/coverage/board.svg?square=d4",
                                          "/board.svg?piece=knight&from=a1&to=h8"};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++) {
        response *usual = get(TARGETS[i]), *dark = get(text_of("%s&theme=dark", TARGETS[i]));
        response *bare = get(text_of("%s&caption=off", TARGETS[i]));
        ck_assert_str_eq(get(text_of("%s&theme=light&caption=on", TARGETS[i]))->body, usual->body);
        expect(strstr(dark->body, "#161b26") && !strstr(dark->body, "#fffdf8") &&
                   !strstr(dark->body, "#1c2333") && !strstr(dark->body, "\"#fff\"") &&
                   occurrences(dark->body, "<") == occurrences(usual->body, "<"),
               "%s", TARGETS[i]);
        expect(strstr(usual->body, "class=\"legend\"") && !strstr(bare->body, "class=\"legend\"") &&
                   !strstr(bare->body, "<text x=\"20\""),
               "%s", TARGETS[i]);
        expect(strtod(attribute_after(bare->body, "height"), NULL) <
                   strtod(attribute_after(usual->body, "height"), NULL),
               "%s", TARGETS[i]);
        ck_assert_str_eq(title_of(bare), title_of(usual));
    }
}

TEST(a_picture_with_no_plot_keeps_its_caption) {
    start_server("");
    ck_assert_str_eq(get("/coverage/board.svg?width=1e999&square=a1&caption=off")->body,
                     get("/coverage/board.svg?width=1e999&square=a1")->body);
}
