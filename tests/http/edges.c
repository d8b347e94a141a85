/* Headings and labels on a map, and borders that are neither. */
#include "http/client.h"

#define MAZE "+S+--+E+\\n| |  | |\\n| +  + |\\n|      |\\n+------+"

/* The members are JSON with ' for its quotes. */
static response *distances(const char *members) {
    char *body =
        text_of("{'piece':'wazir',%s%s}", strstr(members, "'from'") ? "" : "'from':'b2',", members);
    for (char *quote; (quote = strchr(body, '\''));)
        *quote = '"';
    return post("/board/distances", JSON, body);
}

TEST(a_border_is_part_of_the_board) {
    static const char *const CASES[][2] = {
        {"'map':'1,2,2,3/4,0,0,5/4,0,0,5/6,7,7,8','free':0", "4"},
        {"'map':'┌──┬──┐/│  │  │/└──┴──┘','free':' '", "2"},
        {"'map':'XPOX/X..X/D..X/XXXX','free':'.'", "4"},
        {"'map':'1,2,4/0,0,0/0,0,0','free':0", "6"},
        {"'map':'9,0,1,3/0,0,0,0/0,0,0,0','free':0", "9"},
        {"'map':'19,10,11/0,0,0/0,0,0','free':0", "6"},
        {"'map':'ABC/.../...','free':'.','from':'B'", "7"},
        {"'map':'S\\n..#\\n...','free':' .','from':'S'", "8"},
        {"'map':'0,1,2/0,0,0/0,0,0','free':0,'walls':'1,2'", "7"},
        {"'map':'Maze/..../....','free':'.','walls':'Maze'", "8"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        response *r = distances(CASES[i][0]);
        expect(!strcmp(field_of(r, "reached"), CASES[i][1]), "%s: %s", CASES[i][0], r->body);
    }
}

TEST(labels_and_headings_are_refused) {
    static const char *const CASES[][2] = {
        {"'map':'0,1,2,3/0,0,1,0/0,0,0,0','free':0", "first row of map looks like labels"},
        {"'map':'1 2 3/0 1 0/0 1 0','walls':1", "first row of map looks like labels"},
        {"'map':'0.0,0,0,0/0,0,0,0/x,1e0,2.0,3','free':0", "last row of map looks like labels"},
        {"'map':'3.#./2.#./1...','free':'.'", "first column of map looks like labels"},
        {"'map':'..1/..0/..9/..8','free':'.'", "last column of map looks like labels"},
        {"'map':'890123/..#.../......','free':'.'", "labels"},
        {"'map':'а б в/..#../.....','walls':'#'", "labels"},
        {"'map':'1\\n" MAZE "','free':' '", "first row of map looks like a heading"},
        {"'map':'Example 1\\n" MAZE "','free':' '", "first row of map looks like a heading"},
        {"'map':'" MAZE "\\nby Nobod','free':' '", "last row of map looks like a heading"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_problem(distances(CASES[i][0]), 400, "invalid_parameter", "map", CASES[i][1]);
}

TEST(a_heading_is_named_before_the_unequal_rows_that_it_makes) {
    static const char *const HEADINGS[] = {"1", "Level 3", "The longest heading of all"};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        const char *detail = field_of(
            distances(text_of("'map':'%s\\n" MAZE "','walls':'+-|'", HEADINGS[i])), "detail");
        expect(strstr(detail, "the first row of map looks like a heading") == detail, "%s", detail);
    }
    expect_problem(distances("'map':'S\\n..#\\n...','walls':'#','from':'S'"), 400,
                   "invalid_parameter", "map", "equally long");
}

TEST(each_row_of_a_batch_has_its_own_marks_passed_over) {
    start_server("");
    response *r =
        post("/board/distances?piece=wazir&map=ABC/.../...&free=.", JSON, "[\"B\",\"a1\",\"B\"]");
    expect_field(r, "0.reached", "7");
    expect_field(r, "1.error.parameter", "map");
    expect_field(r, "2.reached", "7");
}
