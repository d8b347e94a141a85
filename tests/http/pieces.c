/* Any piece on the infinite board. */
#include "http/client.h"

static response *ask_share(const char *piece) {
    return post("/piece", JSON, text_of("{\"piece\":\"%s\"}", piece));
}

static const char *different_leaps(int count) {
    const char *text = "0,1";
    for (int b = 2; b <= count; b++)
        text = text_of("%s+0,%d", text, b);
    return text;
}

TEST(replies) {
    start_server("");
    expect_body(
        get("/piece?piece=bishop"),
        "{\"piece\":\"1,1-rider\",\"fraction\":\"1/"
        "2\",\"numerator\":\"1\",\"denominator\":\"2\",\"proportion\":0.5,\"steps\":[{\"dx\":\"1\","
        "\"dy\":\"1\",\"rider\":true},{\"dx\":\"-1\",\"dy\":\"1\",\"rider\":true},{\"dx\":\"-1\","
        "\"dy\":\"-1\",\"rider\":true},{\"dx\":\"1\",\"dy\":\"-1\",\"rider\":true}]}");
    expect_body(get("/piece/route?piece=knight&x=-4&y=2"),
                "{\"piece\":\"1,2\",\"reachable\":true,\"moves\":\"2\",\"optimal\":true,\"lower_"
                "bound\":\"2\",\"route\":[{\"dx\":\"-2\",\"dy\":\"1\",\"times\":\"2\"}]}");
    expect_body(get("/piece/route?piece=camel&x=1&y=0"), "{\"piece\":\"1,3\",\"reachable\":false}");
    expect_body(get("/piece/reach?piece=knight&moves=5"),
                "{\"piece\":\"1,2\",\"moves\":\"5\",\"exactly\":\"120\",\"within\":\"325\"}");
    expect_field(get("/piece?piece=camel"), "steps.1",
                 "{\"dx\":\"1\",\"dy\":\"3\",\"rider\":false}");
    expect_field(get("/piece/route?piece=antelope&x=1&y=0"), "moves", "7");
    expect_field(get("/piece/route?piece=king&x=4e50&y=7"), "moves",
                 text_of("4%s", repeated("0", 50)));
    expect_field(get("/piece/reach?piece=1,4096&moves=1"), "within", "9");
    expect_field(get("/piece/reach?piece=1,99999999999999999999999&moves=0"), "within", "1");
    expect_field(ask_share(text_of("0,1%s", repeated("0", 999))), "denominator",
                 text_of("1%s", repeated("0", 1998)));
}

TEST(spellings) {
    static const char *const CASES[][2] = {
        {"wazir ferz dabbaba knight alfil threeleaper camel", "0,1+0,2+0,3+1,1+1,2+1,3+2,2"},
        {"zebra tripper giraffe stag antelope flamingo", "1,4+1,6+2,3+2,4+3,3+3,4"},
        {"rook", "0,1-rider"},
        {"nightrider", "1,2-rider"},
        {"king", "0,1+1,1"},
        {"queen", "0,1-rider+1,1-rider"},
        {"gnu", "1,2+1,3"},
        {"bison", "1,3+2,3"},
        {"chancellor", "0,1-rider+1,2"},
        {"archbishop", "1,1-rider+1,2"},
        {"Amazon", "0,1-rider+1,1-rider+1,2"},
        {"(1, 2)", "1,2"},
        {" -2,+1 ", "1,2"},
        {"( 2 , -1 ) + 1,2 KNIGHT", "1,2"},
        {"3,1-Rider", "1,3-rider"},
        {"camel-rider+camel", "1,3-rider"},
        {"wazir+rook", "0,1-rider"},
        {"1,10+1,9", "1,9+1,10"},
        {"25-MOVER", "0,5+3,4"},
        {"1000000-mover", "0,1000+280,960+352,936+600,800"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_field(ask_share(CASES[i][0]), "piece", CASES[i][1]);
    expect_field(get("/piece?piece=1,2+3,4%2Brook"), "piece", "0,1-rider+1,2+3,4");
    expect_field(ask_share(text_of("%s+wazir", different_leaps(32))), "piece", different_leaps(32));
}

TEST(refusals) {
    static const char *const INVALID[] = {
        "0,0",  "3-mover", "0-mover", "5", "1,",           ",1",     "1,2,3", "1.5,2",    "1e3,1",
        "(1,2", "1,2)",    "knight+", "+", "knight,camel", "-rider", "rook-", "knight1,2"};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(INVALID); i++)
        expect_problem(ask_share(INVALID[i]), 400, "invalid_parameter", "piece", "");
    expect_problem(ask_share("pawn"), 400, "invalid_parameter", "piece", "archbishop, amazon");
    expect_problem(ask_share(different_leaps(33)), 422, "limit_exceeded", "piece", "32");
    expect_problem(ask_share("1000001-mover"), 422, "limit_exceeded", "piece", "1000000");
    expect_problem(ask_share(text_of("1,%s", repeated("1", 1001))), 422, "limit_exceeded", "piece",
                   "1000 digits");
    expect_problem(get("/piece/route?piece=rook&x=1&y=1"), 400, "invalid_parameter", "piece",
                   "/board/route");
    expect_problem(get("/piece/route?piece=1,2+1,31&x=1&y=1"), 422, "limit_exceeded", "piece",
                   "30");
    expect_problem(get("/piece/reach?piece=amazon&moves=1"), 400, "invalid_parameter", "piece",
                   "/board/distances");
    expect_problem(get("/piece/reach?piece=knight"), 400, "missing_parameter", "moves", "");
    expect_problem(get("/piece/reach?piece=knight&moves=-1"), 400, "invalid_parameter", "moves",
                   "");
    expect_problem(get("/piece/reach?piece=knight&moves=2049"), 422, "limit_exceeded", "moves",
                   "2048");
}

TEST(a_batch_keeps_its_pieces_apart) {
    start_server("");
    const char *body =
        "[{\"piece\":\"knight\"},{\"piece\":\"king\"},{\"piece\":\"rook\"},{\"piece\":\"2,1\"}]";
    response *reach = post("/piece/reach?moves=2", JSON, body),
             *route = post("/piece/route?x=2&y=2", JSON, body);
    expect_field(reach, "0.exactly", "32");
    expect_field(reach, "1.exactly", "16");
    expect_field(reach, "2.error.code", "invalid_parameter");
    expect_field(reach, "3.exactly", "32");
    expect_field(route, "0.moves", "4");
    expect_field(route, "1.moves", "2");
    expect_field(route, "3.moves", "4");
}
