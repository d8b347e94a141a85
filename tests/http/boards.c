/* Real boards, with edges and blocked cells. */
#include "http/client.h"

#define ROUTE "/board/route?piece="
#define DISTANCES "/board/distances?piece="

TEST(replies) {
    start_server("");
    expect_body(get(ROUTE "knight&from=a1&to=c2"),
                "{\"piece\":\"1,2\",\"reachable\":true,\"moves\":\"1\",\"path\":[[0,0],[2,1]],"
                "\"squares\":[\"a1\",\"c2\"]}");
    expect_body(
        get(ROUTE "rook&from=a1&to=26,0&width=27"),
        "{\"piece\":\"0,1-rider\",\"reachable\":true,\"moves\":\"1\",\"path\":[[0,0],[26,0]]}");
    expect_body(get(ROUTE "knight&from=a1&to=c2&blocked=c2"),
                "{\"piece\":\"1,2\",\"reachable\":false}");
    expect_body(
        get(DISTANCES "knight&from=a1&width=3&height=3"),
        "{\"piece\":\"1,2\",\"width\":3,\"height\":3,\"reached\":\"8\",\"total\":\"9\",\"percent\":"
        "88.89,\"counts\":[1,2,2,2,1],\"distances\":[[2,1,4],[3,null,1],[0,3,2]]}");
    expect_field(get(ROUTE "knight&from=a1&to=b2"), "moves", "4");
    expect_field(get(ROUTE "bishop&from=a1&to=a2"), "reachable", "false");
    expect_field(get(ROUTE "rook&from=z10&to=z10&width=26&height=10"), "squares", "[\"z10\"]");
    expect_field(get(DISTANCES "wazir&from=a1,f1&map=6&moves=1"), "distances",
                 "[[0,1,null,null,1,0]]");
    expect_field(get(DISTANCES "wazir&from=a1&map=3&moves=0"), "counts", "[1]");
    expect_field(get(DISTANCES "wazir&from=a1&map=3&moves=1e30"), "counts", "[1,1,1]");
    expect_field(get(DISTANCES "1,99999999999999999999-rider&from=a1"), "reached", "1");
    expect_field(get(DISTANCES "0,2-rider&from=a1&map=.x.x.xx.."), "distances",
                 "[[0,null,1,null,1,null,null,null,null]]");
}

TEST(a_start_is_free_and_so_is_a_piece_to_take) {
    start_server("");
    expect_field(get(DISTANCES "rook&from=a1&map=x.x&blocked=a1"), "total", "2");
    expect_field(get(ROUTE "rook&from=a1&to=c1&map=S.E"), "moves", "1");
    expect_field(get(ROUTE "rook&from=a1&to=c1&map=S.E&blocked=c1"), "moves", "1");
    expect_field(get(ROUTE "rook&from=a1&to=a1&map=x."), "moves", "0");
    static const char *const CLOSED[] = {"x.x/SpE", "S.x", "S.X", "S.%23"};
    for (size_t i = 0; i < COUNT_OF(CLOSED); i++)
        expect_field(get(text_of(ROUTE "rook&from=a1&to=c1&map=%s", CLOSED[i])), "reachable",
                     "false");
    expect_field(get(ROUTE "knight&from=b1&to=c7&map=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"),
                 "moves", "3");
}

static response *ask_with(const char *name, const char *json) {
    return post(DISTANCES "wazir&from=a1", JSON, text_of("{\"%s\":%s}", name, json));
}

TEST(spellings) {
    static const char *const MAPS[] = {"\"#../...\"",      "\"x2/3\"",
                                       "\"Q1./.2/\"",      "\"#..\\n...\\n\"",
                                       "\"#..\\r\\n...\"", "\"\\n#..\\n... \\n\"",
                                       "[\"#..\",\"3\"]",  "[ \"\\u0023..\" , \"...\" ]"};
    static const char *const LISTS[] = {"\"c4,h7\"",     "\"C4 h7 c4\"",      "\"2,3;7,6\"",
                                        "\"2,3,7,6\"",   "\"(2, 3) (7, 6)\"", "[\"c4\",\"h7\"]",
                                        "[[2,3],[7,6]]", "[\"c4\", [7, 6]]"};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(MAPS); i++)
        expect_field(ask_with("map", MAPS[i]), "distances", "[[null,2,3],[0,1,2]]");
    const char *right = field_of(ask_with("map", "\"8/7x/8/8/2x5/8/8/8\""), "distances");
    for (size_t i = 0; i < COUNT_OF(LISTS); i++)
        expect_field(ask_with("blocked", LISTS[i]), "distances", right);
    expect_field(ask_with("blocked", array_of("[2,3]", 2000)), "total", "63");
    expect_field(ask_with("blocked", "[]"), "total", "64");
    expect_field(ask_with("map", "\"10x\""), "width", "11");
}

TEST(refusals) {
    static const char *const MAPS[] = {"\"../.\"",     "\"..//..\"",   "\"08\"", "\".?\"",
                                       "\"8/8 KQkq\"", "\"/\"",        "[]",     "[1,1]",
                                       "[[\".\"]]",    "[\".\",\"\"]", "{}",     "true"};
    static const char *const LISTS[] = {"\"i1\"",
                                        "\"a9\"",
                                        "\"a0\"",
                                        "\"8,0\"",
                                        "\"-1,0\"",
                                        "\"1\"",
                                        "\"1;2\"",
                                        "\"1.5,2\"",
                                        "\"aa1\"",
                                        "\"c4h7\"",
                                        "\"0,99999999999999999999\"",
                                        "[[1],[2]]",
                                        "{}",
                                        "true"};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(MAPS); i++)
        expect_problem(ask_with("map", MAPS[i]), 400, "invalid_parameter", "map", "");
    for (size_t i = 0; i < COUNT_OF(LISTS); i++)
        expect_problem(ask_with("blocked", LISTS[i]), 400, "invalid_parameter", "blocked", "");
    expect_problem(ask_with("map", "\"4000000x\""), 422, "limit_exceeded", "map", "4000000");
    expect_problem(ask_with("width", "500001"), 422, "limit_exceeded", "width", "4000000");
    expect_problem(ask_with("height", "1e30"), 422, "limit_exceeded", "height", "4000000");
    expect_problem(ask_with("width", "0"), 400, "invalid_parameter", "width", "");
    expect_problem(ask_with("moves", "-1"), 400, "invalid_parameter", "moves", "");
    expect_problem(get(DISTANCES "rook&from=a1&map=8&width=7"), 400, "invalid_parameter", "width",
                   "8 wide");
    expect_problem(get(DISTANCES "rook&from=,"), 400, "invalid_parameter", "from", "at least one");
    expect_problem(get(ROUTE "rook&from=a1,a2&to=b1"), 400, "invalid_parameter", "from",
                   "one cell");
    expect_problem(get(ROUTE "rook&from=a1&to=a9"), 400, "invalid_parameter", "to",
                   "off the board, which runs from 0,0 (a1) at the lower left to ");
    expect_problem(get(ROUTE "rook&from=a1"), 400, "missing_parameter", "to", "");
}

TEST(one_move_of_a_queen_is_her_coverage) {
    start_server("");
    for (int round = 0; round < 100; round++) {
        long width = random_between(1, 26), height = random_between(1, 26);
        const char *square =
            text_of("%c%ld", (int)random_between('a', 'a' + width - 1), random_between(1, height));
        const char *board = text_of("%s&width=%ld&height=%ld", square, width, height);
        response *ours = get(text_of(DISTANCES "queen&moves=1&from=%s", board));
        response *theirs = get(text_of("/coverage/board?square=%s", board));
        expect(ours->status == 200 &&
                   !strcmp(field_of(ours, "reached"), field_of(theirs, "covered")) &&
                   !strcmp(field_of(ours, "percent"), field_of(theirs, "percent")),
               "%s", board);
    }
}

TEST(the_largest_board_is_stopped_by_the_deadline) {
    start_server("--time-limit 0.05");
    expect_problem(get(DISTANCES "801125-mover+5525-mover+amazon&from=a1&width=2000&height=2000"),
                   422, "time_limit", "", "");
    eventually(metric("buffered_bytes") == 0);
}

/* A strip has the longest paths. This one's cells and names would not fit in a reply. */
TEST(the_largest_board_stays_within_its_memory) {
    start_server("--time-limit 200");
    expect_field(get(ROUTE "knight&from=a1&to=1999,1999&width=2000&height=2000"), "moves", "1334");
    expect_problem(get(ROUTE "wazir&from=a1&to=a4000000&width=1&height=4e6"), 422, "limit_exceeded",
                   "", "64 MiB");
    ck_assert(SANITIZED || server_memory("VmHWM") < 150 * 1000 * 1000 / 1024);
    eventually(metric("buffered_bytes") == 0);
}

TEST(shortest_paths_are_counted_and_listed) {
    start_server("--time-limit 200");
    expect_body(get("/board/paths?piece=knight&from=a1&to=a1"),
                "{\"piece\":\"1,2\",\"reachable\":true,\"moves\":\"0\",\"path_count\":\"1\","
                "\"paths\":[[[0,0]]],\"squares\":[[\"a1\"]],\"truncated\":false}");
    expect_body(get("/board/paths?piece=knight&from=a1&to=h8&limit=0"),
                "{\"piece\":\"1,2\",\"reachable\":true,\"moves\":\"6\",\"path_count\":\"108\","
                "\"paths\":[],\"squares\":[],\"truncated\":true}");
    expect_body(get("/board/paths?piece=ferz&from=a1&to=a2"),
                "{\"piece\":\"1,1\",\"reachable\":false,\"path_count\":\"0\"}");
    expect_body(get("/board/paths?piece=wazir&from=S&to=E&map=S./"
                    ".E&coordinates=row-column&fields=paths,squares&limit=1"),
                "{\"paths\":[[[0,0],[1,0],[1,1]]],\"squares\":[[\"a2\",\"a1\",\"b1\"]]}");
    expect_body(get("/board/paths?piece=wazir&from=a1&to=b2&fields=squares&format=text"),
                "[[\"a1\",\"a2\",\"b2\"],[\"a1\",\"b1\",\"b2\"]]");
    expect_field(get("/board/paths?piece=wazir&from=a1&to=b2&width=27"), "squares", "");

    const char *wide =
        "/board/paths?piece=wazir&from=a1&to=399,399&width=400&height=400&limit=10000";
    expect_problem(get(wide), 422, "limit_exceeded", "limit", "limit=0");
    expect_problem(get("/board/paths?piece=wazir&from=a1&to=a1&limit=10001"), 400,
                   "invalid_parameter", "limit", "10000");
    expect_problem(
        get("/board/paths?piece=wazir&from=a1&width=26&height=500&to=25,499&limit=7700&format=csv"),
        422, "limit_exceeded", "limit", "limit=0");
    expect_field(get(text_of("%s&fields=moves", wide)), "moves", "798");
}
