/* Maps as people have them. */
#include "http/client.h"

#define MAZE "\"S#..E/.#.#./...#.\""

static response *route(const char *members) {
    return post("/board/route", JSON, text_of("{\"piece\":\"wazir\",%s}", members));
}

static response *drawn(const char *map, const char *walls) {
    return post(
        "/board/distances", JSON,
        text_of("{\"piece\":\"wazir\",\"from\":\"a1\",\"map\":%s,\"walls\":%s}", map, walls));
}

TEST(empty_cells_and_headings) {
    static const char *const CASES[][2] = {
        {"\"0,1,\\n0,0\"", "[[1,null],[0,1]]"},
        {"\"0,1,,\\n0,0,,\"", "[[1,null],[0,1]]"},
        {"\"1,1,1\\n0,,\"", "[[null,null,null],[0,1,2]]"},
        {"\",1,\\n,1,\"", "[[1,null,null],[0,null,null]]"},
        {"\"3 3\\n0 1\\n0 0\"", "[[2,3],[1,null],[0,1]]"},
        {"\"02\\n00\\n00\"", "[[2,3],[1,2],[0,1]]"},
        {"\",,\\n0,1\\n0,0\\n,\\n, ,\"", "[[1,null],[0,1]]"},
        {"\"01\\r\\r\\n00\\r\\r\\n\"", "[[1,null],[0,1]]"},
        {"\"\\\"0\\\",\\\"1\\\"\\n\\\",\\\",\\\"\\\"\\\"\\\"\"", "[[1,null],[0,1]]"},
        {"\" \\n [[0,1],[0,0]]\"", "[[1,null],[0,1]]"},
        {"\"11\\n  \\n\"", "[[null,null],[0,1]]"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_field(drawn(CASES[i][0], "1"), "distances", CASES[i][1]);
}

TEST(what_would_be_a_guess_is_refused) {
    static const char *const CASES[][4] = {
        {"\"S#.\\n.#\\n..E\"", "\"#\"", "map", "row 2 has 2"},
        {"\"0,1,\\n1,0,\\n,\"", "1", "map", "row 3 of map is an empty line"},
        {"\"3 3\\n...\\n..\\n...\"", "1", "map", "has 2"},
        {"\"2\\n..\\n.\"", "1", "map", "row 2 has 1"},
        {"\"True,False\\nFalse,True\"", "1", "map", "\"True\" shows"},
        {"\"0,1\\nEnd\\n\\n1,0\"", "1", "map", "row 3 of map is an empty line"},
        {"\"version 1\\n0\\tarena.map\\t4\"", "1", "map", "only rows of the board"},
        {"\",0,1\\n0,0,1\"", "1", "map", "pandas"},
        {"\"[[0 1]\\n [1 0]]\"", "1", "map", "JSON array"},
        {"[[0,null]]", "1", "map", "null"},
        {"[[0],\"0\"]", "1", "map", "row 2"},
        {"[[\"ab\"]]", "1", "map", "ab"},
        {"true", "1", "map", "true"},
        {"[[]]", "1", "map", "no cell"},
        {"\"type octile\\nheight 2\\nwidth 2\\nmap\\n..\"", "1", "map", "heading"},
        {"\".\\u0000\"", "1", "map", "zero byte"},
        {"[[0,55]]", "\"54..59\"", "walls", "54..59"},
        {"\"S,0,1\"", "\"#1\"", "walls", "#1"},
        {"\"..\"", "[[1]]", "walls", "array"},
        {"null", "1", "walls", "map"},
        {"\"\"", "1", "map", "%23"},
        {"\"0,1\"", "null", "map", "walls"},
        {"[[0,1]]", "null", "map", "walls"},
        {"\"..\\n.\"", "null", "map", "walls"},
        {"\"0\\t1\\n0;1\"", "1", "map", "do not all split"},
        {"\"1e,2\"", "1", "map", "\"1e\" shows"},
        {"\"1e2x,2\"", "1", "map", "1e2x"},
        {"\"\\n\\n \\n.#\"", "1", "map", "row 2"},
        {"[\"\\ud800\",\".\"]", "1", "map", "row 1"},
        {"[\".\",1]", "1", "map", "row 2"},
        {"\"type octile\\nheight 1\\nmap\\n..\"", "1", "map", "equally"},
        {"\"type octile\\nwidth 2\\nheight 1\\nmap\\n..\"", "1", "map", "equally"},
        {"\"type octile\\nheight 1 \\nwidth 2x\\nmap\\n..\"", "1", "map", "equally"},
        {"\"3 0\\n..\"", "1", "map", "equally"},
        {"\"..\"", "true", "walls", "true"},
        {"[[0,1]]", "\"#,ab,1-2,cd\"", "walls", "1-2"},
        {"\"/\"", "1", "map", "no cell"},
        {"\"8/8 wq\"", "null", "map", "walls"},
        {"\"8 w\"", "null", "map", "walls"},
        {"\"8/8 w\\r8\"", "null", "map", "walls"},
        {"\"my_maze.txt\"", "null", "map", "@FILE"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_problem(drawn(CASES[i][0], CASES[i][1]), 400, "invalid_parameter", CASES[i][2],
                       CASES[i][3]);
    expect_problem(drawn("\"11111111\"", "null"), 422, "limit_exceeded", "map", "walls");
    expect_problem(drawn("\".\"", text_of("\"%s\"", repeated("#", 9000))), 422, "limit_exceeded",
                   "walls", "bytes");
    expect_problem(get("/board/route?piece=rook&from=a1&to=a1&map=...&walls=+-|"), 400,
                   "invalid_parameter", "walls", "%20, or send the question as a JSON body");
    expect_problem(route("\"from\":\"a1\",\"to\":\"b1\",\"blocked\":[[0,0,1,0]]"), 400,
                   "invalid_parameter", "blocked", "walls");
    expect_problem(get("/board/route?piece=rook&from=a1&to=a1&blocked=[[0,0,1,0]]"), 400,
                   "invalid_parameter", "blocked", "walls");
    expect_problem(get("/board/route?piece=rook&from=a1&to=a1&blocked=b3&blocked=c4"), 400,
                   "invalid_parameter", "blocked", "commas");
    expect_problem(post("/board/route?piece=rook&map=../.", JSON, "[{}]"), 400, "invalid_parameter",
                   "map", "equally");
    expect_field(
        post("/board/route?piece=rook&map=0/0&width=1&from=a1&to=a2", JSON, "[{\"walls\":1}]"),
        "0.moves", "1");
}

TEST(marks_and_coordinates) {
    start_server("");
    expect_field(route("\"from\":\"S\",\"to\":\"E\",\"blocked\":\"e3\",\"map\":" MAZE), "moves",
                 "8");
    expect_field(
        route("\"from\":\"é\",\"to\":\"𝄞\",\"map\":\"█é·𝄞█\",\"height\":1,\"walls\":\"█𝄞\""),
        "squares", "[\"b1\",\"c1\",\"d1\"]");
    expect_field(route("\"from\":\"R\",\"to\":\"k\",\"map\":\"k/1/R w KQkq - 0 1\""), "moves", "2");
    expect_field(route("\"from\":\"a1\",\"to\":\"b1\",\"map\":\".T\",\"height\":1,\"walls\":\"T\""),
                 "reachable", "false");
    expect_problem(route("\"from\":\"s\",\"to\":\"E\",\"map\":" MAZE), 400, "invalid_parameter",
                   "from", "letter case");
    expect_problem(route("\"from\":\"S\",\"to\":\"#\",\"map\":" MAZE), 400, "invalid_parameter",
                   "to", "4 cells");
    expect_problem(route("\"from\":\"S\",\"to\":\"a1\""), 400, "invalid_parameter", "from",
                   "no map");
    expect_problem(route("\"from\":\"S\",\"to\":[0,0],\"walls\":\"#\",\"map\":" MAZE), 400,
                   "missing_parameter", "coordinates", "row-column");
    expect_field(
        route("\"from\":[0,1],\"to\":[1,2],\"blocked\":[[1,1]],\"coordinates\":\"row-column\""),
        "path", "[[0,1],[0,2],[1,2]]");
    expect_field(route("\"from\":[0,1],\"to\":\"a8\",\"coordinates\":\"top-left\""), "path",
                 "[[0,1],[0,0]]");
    expect_problem(
        route("\"from\":[3,1],\"to\":\"a1\",\"coordinates\":\"row-column\",\"map\":" MAZE), 400,
        "invalid_parameter", "from",
        "3,1 in from is off the board, which runs from 0,0 (a3) at the upper left to 2,4 (e1)");
    expect_problem(route("\"from\":\"a9\",\"to\":\"a1\",\"coordinates\":\"top-left\""), 400,
                   "invalid_parameter", "from", "a9 in from");
    expect_problem(route("\"from\":\"\\u00a0\",\"to\":\"a1\",\"map\":\"\\u00a0#\",\"walls\":\"#\""),
                   400, "invalid_parameter", "from", "cannot read");
    expect_problem(route("\"from\":[0,9999999],\"to\":\"a1\""), 400, "invalid_parameter", "from",
                   "a cell in from");
    expect_problem(route("\"from\":\"a9\",\"to\":\"a1\",\"coordinates\":\"row-column\""), 400,
                   "invalid_parameter", "from", "a9 in from");
    expect_problem(route("\"from\":\"a1\",\"to\":\"a1\",\"map\":\"..\",\"height\":2"), 400,
                   "invalid_parameter", "height", "2 wide and 1 high");
    expect_problem(route("\"from\":\"a1\",\"to\":\"a1\",\"blocked\":[[-1,0,-1]]"), 400,
                   "invalid_parameter", "blocked", "matrix");
    expect_field(get("/board/route?piece=wazir&from=a1&to=c1&blocked=[[1,0,1,1]"), "moves", "6");
    expect_problem(get("/board.svg?piece=wazir&from=a1&map=10002"), 422, "limit_exceeded", "map",
                   "walls");
    expect_problem(get("/board.svg?piece=wazir&from=a1,a2&to=b1"), 400, "invalid_parameter", "to",
                   "one start");
    const char *picture =
        get("/board.svg?piece=wazir&width=40&height=3&from=0,1&to=2,30&coordinates=row-column")
            ->body;
    expect(strstr(picture, "31 moves from (0, 1) to (2, 30)"), "%s", picture);
}

/* Its words are JSON, with ' for each double quote. It goes from a1 to b1 unless they say
 * otherwise. */
static response *step(const char *members) {
    char *all = text_of("%s%s", members, strstr(members, "'from'") ? "" : ",'from':'a1','to':'b1'");
    for (char *quote = all; (quote = strchr(quote, '\''));)
        *quote = '"';
    return route(all);
}

TEST(a_doubtful_map_is_refused_and_the_advice_leads_to_its_answer) {
    /* A question, the parameter at fault, a part of the advice, the question as advised, and its
     * moves. */
    static const char *const CASES[][5] = {
        {"'map':'101/101'", "map", "in walls", "'map':'101/101','walls':1,'from':'b1','to':'a1'",
         ""},
        {"'map':'100/100'", "map", "like 99.", "'map':'99./99.'", "1"},
        {"'map':'2\\n.#\\n.#'", "map", "in walls", "'map':'2\\n.#\\n.#','walls':'#'", ""},
        {"'map':'2\\n.#\\n..'", "map", "a / after it", "'map':'2/\\n.#\\n..','from':'a1','to':'b3'",
         "3"},
        {"'map':' .. \\n .. '", "map", "remove them", "'map':'..\\n..'", "1"},
        {"'map':'OX/OO'", "map", "in walls", "'map':'OX/OO','walls':'X'", "1"},
        {"'map':'mazes/a.txt','walls':'#'", "map", "@FILE", "'map':'.#/..','walls':'#'", "1"},
        {"'map':'..../.map'", "map", "end it with a /", "'map':'..../.map/'", "1"},
        {"'map':''", "map", "leave map out", "'map':null", "1"},
        {"'walls':''", "walls", "give width", "'walls':'','width':3", "1"},
        {"'blocked':'0 1 0 0\\n0 1 0 0\\n0 1 0 0'", "blocked", "walls=1",
         "'map':'0 1 0 0\\n0 1 0 0\\n0 1 0 0','walls':1", ""},
        {"'blocked':'0,1\\n1,1\\n0,1\\n1,1\\n0,1'", "blocked", "only once", "'blocked':'0,1\\n1,1'",
         "1"},
        {"'map':['0 1','0 1'],'walls':1", "map", "remove the spaces", "'map':['01','01'],'walls':1",
         ""},
        {"'map':['. #','. #'],'walls':'#'", "map", "in walls if it is void",
         "'map':['. #','. #'],'walls':'# '", ""},
        {"'map':['. #','. #'],'walls':'#'", "map", "in free with every other",
         "'map':['. #','. #'],'walls':'#','free':' .'", "1"},
        {"'map':'..#\\n.','walls':'#'", "map", "row 1 has 3 cells and row 2 has 1",
         "'map':'..#\\n.','walls':'# '", ""},
        {"'map':'..#\\n.','walls':'#'", "map", "in free with every other",
         "'map':'..#\\n.','walls':'#','free':' .'", "1"},
        {"'map':'..\\n\\n..','walls':'# '", "map", "empty line", "'map':'..\\n..','walls':'# '",
         "1"},
        {"'map':'0,0,1,0','walls':1", "map", "height=1", "'map':'0,0,1,0','walls':1,'height':1",
         "1"},
        {"'map':'0/0/1','walls':1", "map", "width=1",
         "'map':'0/0/1','walls':1,'width':1,'from':'a2','to':'a3'", "1"},
        {"'map':'A B C/. # ./. # .','walls':'#'", "map", "first row of map looks like labels",
         "'map':'. # ./. # .','walls':'#'", ""},
        {"'map':'#.7/#.8/..9','walls':'#'", "map", "last column",
         "'map':'#.7/#.8/..9','walls':'#','free':'.789'", "1"},
        {"'map':'../..','width':3", "width", "leave width out", "'map':'../..'", "1"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        expect_problem(step(CASES[i][0]), 400, "invalid_parameter", CASES[i][1], CASES[i][2]);
        response *r = step(CASES[i][3]);
        expect(r->status == 200 && !strcmp(field_of(r, "moves"), CASES[i][4]), "%s: %s",
               CASES[i][3], r->body);
    }
    expect_problem(step("'map':['.#.','.#.','...'],'from':[0,0],'to':[2,0]"), 400,
                   "missing_parameter", "coordinates", "row-column");
    expect_field(step("'map':['.#.','.#.','...'],'from':[0,0],'to':[2,0],'coordinates':'top-left'"),
                 "moves", "6");

    const char *start = "/board/route?piece=wazir&from=a1&to=c1&format=text";
    expect_problem(get(text_of("%s&walls=%%2B&map=.+./.+.", start)), 400, "invalid_parameter",
                   "map", "%2B");
    expect_body(get(text_of("%s&walls=%%2B&map=.%%2B./.%%2B.", start)), "-");
    expect_problem(get(text_of("%s&walls=", start)), 400, "invalid_parameter", "walls", "%23");
    expect_body(get(text_of("%s&walls=%%23&map=.%%23./.%%23.", start)), "-");
    expect_problem(post(start, "multipart/form-data; boundary=b",
                        "--b\nContent-Disposition: form-data; name=map\n\n\n--b--"),
                   400, "invalid_parameter", "map", "empty");
}

TEST(what_only_resembles_a_doubtful_map_is_answered) {
    static const char *const CASES[] = {"'map':'..\\n.. '",
                                        "'map':'\\n  ..\\n  ..\\n '",
                                        "'map':'8/8 b'",
                                        "'map':'8\\r\\r\\n8'",
                                        "'map':'10/10'",
                                        "'map':'x..'",
                                        "'map':[[0,0,1]],'walls':1",
                                        "'map':'SE#/###','walls':'#','from':'S','to':'E'",
                                        "'map':'SE./###','walls':'#','from':'S','to':'E'",
                                        "'map':'../..','width':2,'height':2",
                                        "'blocked':'0,1\\n1,1\\n0,1\\n0,0\\n2,0'"};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        response *r = step(CASES[i]);
        expect(!strcmp(field_of(r, "moves"), "1") && !*field_of(r, "warning"), "%s: %s", CASES[i],
               r->body);
    }
    expect_field(post("/board/route?piece=wazir", FORM, "from,to,map\na1,c1,\n"), "0.moves", "2");
}

TEST(a_warning_is_only_in_json) {
    start_server("");
    const char *target =
        "/board/route?piece=wazir&map=x.&from=0,0&to=b1&coordinates=top-left&fields=moves";
    ck_assert(
        strstr(get(target)->body, "{\"moves\":\"1\",\"warning\":\"0,0 (a1) in from is a wall"));
    ck_assert_str_eq(get(text_of("%s&format=csv", target))->body, "moves,error\r\n1,\r\n");
    expect_problem(get(text_of("%s,warning", target)), 400, "invalid_parameter", "fields",
                   "warning");
}

TEST(a_batch_of_large_maps_answers_its_early_rows) {
    start_server("--time-limit 1");
    const char *item = text_of("{\"map\":\"%s999\"}", repeated("999/", 999));
    response *r = post("/board/route?piece=king&from=a1&to=a2", JSON, array_of(item, 1500));
    expect_field(r, "0.moves", "1");
}

static const char *random_cell(void) {
    return text_of("[%ld,%ld]", random_between(0, 6), random_between(0, 6));
}

TEST(rows_that_share_a_board_are_answered_as_they_are_alone) {
    static const char *const SHARED[] = {
        "map=S..x.../.x..E../...x.../.q...x./......./x..x.../.....x.", "blocked=b2,c3,1,4", "id=1",
        "blocked=b2,3,1&map=7/7/2x4/7/4S2/7/E6"};
    static const char *const EXTRAS[] = {
        "",
        ",\"coordinates\":\"bottom-left\"",
        ",\"diagonals\":\"both-free\",\"coordinates\":\"bottom-left\"",
        ",\"walls\":\"x \",\"coordinates\":\"top-left\"",
        ",\"coordinates\":\"row-column\"",
        ",\"walls\":\"xE\",\"coordinates\":\"top-left\"",
        ",\"walls\":\"q\",\"coordinates\":\"top-left\"",
        ",\"free\":\".\",\"coordinates\":\"top-left\"",
        ",\"walls\":\"xq\",\"free\":\".\",\"coordinates\":\"top-left\"",
        ",\"width\":7,\"coordinates\":\"top-left\"",
        ",\"map\":\"7/7/7/3x3/7/7/7\",\"coordinates\":\"top-left\""};
    static const char *const PIECES[] = {"wazir", "knight", "queen"};
    start_server("");
    for (size_t round = 0; round < 2 * COUNT_OF(SHARED); round++) {
        const char *query = SHARED[round / 2], *batch = "", *singles[150];
        const char *target = text_of("/board/%s?%s", round % 2 ? "route" : "distances", query);
        for (size_t i = 0; i < COUNT_OF(singles); i++) {
            bool may_block = !strstr(query, "blocked") && random_between(0, 1);
            singles[i] = text_of(
                "{\"piece\":\"%s\",\"from\":%s,%s%s%s}", PICK(PIECES),
                random_between(0, 5) ? random_cell() : "\"S\"",
                round % 2 ? text_of("\"to\":%s", random_between(0, 5) ? random_cell() : "\"E\"")
                          : text_of("\"moves\":%ld", random_between(0, 5)),
                may_block ? text_of(",\"blocked\":[%s,%s]", random_cell(), random_cell()) : "",
                PICK(EXTRAS));
            batch = text_of("%s%s\n", batch, singles[i]);
        }
        response *together = post(target, JSON, batch);
        size_t answered = 0;
        for (size_t i = 0; i < COUNT_OF(singles); i++) {
            response *alone = post(target, JSON, singles[i]);
            static const char *const SHOWN[] = {"distances", "total", "path", "reachable",
                                                "warning"};
            bool same = strcmp(field_of(together, text_of("%zu.error.detail", i)),
                               field_of(alone, "detail")) == 0;
            for (size_t j = 0; j < COUNT_OF(SHOWN); j++)
                same &= !strcmp(field_of(together, text_of("%zu.%s", i, SHOWN[j])),
                                field_of(alone, SHOWN[j]));
            expect(same, "%s with %s", target, singles[i]);
            answered += alone->status == 200;
        }
        ck_assert_uint_gt(answered, COUNT_OF(singles) / 4);
    }
}

TEST(a_quoted_map_in_a_table_keeps_the_spaces_at_its_ends) {
    start_server("");
    expect_body(post("/board/route?piece=wazir&from=S&to=E&format=text", "text/csv",
                     "map,walls\n\"  #S#\n###.#\n#E..#\",\"# \"\n\"   \nS#E\n.#.\",#\n"),
                "4\n4");
}

TEST(a_name_is_no_map_and_a_matrix_no_list_of_cells) {
    start_server("");
    static const char *const NAMES[] = {"grid.npy", "maze.in", "level1.dat", "MAZE.PNG", "a.xlsx"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        expect_problem(get(text_of("/board/distances?piece=king&from=a1&map=%s", NAMES[i])), 400,
                       "invalid_parameter", "map", "file");
    static const char *const MAPS[] = {"xx.xx", "rn.kb2", "a..bc", "grid.npy/", "S.E"};
    for (size_t i = 0; i < COUNT_OF(MAPS); i++)
        expect(get(text_of("/board/distances?piece=king&from=a1&map=%s", MAPS[i]))->status == 200,
               "%s", MAPS[i]);
    expect_problem(get("/board/distances?piece=king&from=a1&blocked=0,1,0%0A0,1,0%0A0,0,0"), 400,
                   "invalid_parameter", "blocked", "walls");
}
