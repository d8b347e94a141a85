/* How `walls` and `free` account for every kind of cell in a map. */
#include "http/client.h"

/* Its words are JSON, with ' for each double quote. */
static response *ask(const char *route, const char *members) {
    char *body =
        text_of("{'piece':'wazir',%s%s}", strstr(members, "'from'") ? "" : "'from':'a1',", members);
    for (char *quote = body; (quote = strchr(quote, '\''));)
        *quote = '"';
    return post(text_of("/board/%s", route), JSON, body);
}

TEST(a_legend_that_accounts_for_every_cell_gets_no_warning) {
    static const char *const CASES[][2] = {
        {"'map':'S#E/...','walls':'#'", "[[1,null,3],[0,1,2]]"},
        {"'map':'é#Ж/...','walls':'#'", "[[1,null,3],[0,1,2]]"},
        {"'map':'.#./...','free':'.'", "[[1,null,3],[0,1,2]]"},
        {"'map':'.#./@..','free':'.','walls':'#','from':'@'", "[[1,null,3],[0,1,2]]"},
        {"'map':'.#./...','free':'.','walls':'#T'", "[[1,null,3],[0,1,2]]"},
        {"'map':[[0,7,0.0],[0e5,-0,0]],'free':0", "[[1,null,3],[0,1,2]]"},
        {"'map':[[0,10,0],[0,0,0]],'free':'0,1','walls':[10,11]", "[[1,null,3],[0,1,2]]"},
        {"'map':',x,/,,x','walls':'x'", "[[1,null,null],[0,1,null]]"},
        {"'map':',x,/,,x','free':'.'", "[[1,null,null],[0,1,null]]"},
        {"'map':'S,-,E/0,-1,0','walls':-1,'free':'0,SE-'", "[[1,2,3],[0,null,4]]"},
        {"'map':'🌾🧑\u200D🌾🌾/🌾🌾🌾','walls':'🧑\u200D🌾'",
         "[[1,null,3],[0,1,2]]"},
        {"'map':'🇩🇰,🇩🇪,🇩🇰/🇩🇰,🇩🇰,🇩🇰','walls':'🇩🇪'", "[[1,null,3],[0,1,2]]"},
        {"'map':'e#e\u0301/...','walls':'#','from':'e\u0301'", "[[4,null,0],[3,2,1]]"},
        {"'map':'1 Inf 1/1 1 1.0','walls':'inf'", "[[1,null,3],[0,1,2]]"},
        {"'map':'0;-inf;nan/0;0;0','walls':'NaN,-inf'", "[[1,null,null],[0,1,2]]"},
        {"'map':'0 1 #/0 0 0','walls':'#1'", "[[1,null,null],[0,1,2]]"},
        {"'map':'@OTW/....','walls':'@OTW'", "[[null,null,null,null],[0,1,2,3]]"},
        {"'map':'../..','free':'.','walls':'#'", "[[1,2],[0,1]]"},
        {"'map':' #/  ','free':' '", "[[1,null],[0,1]]"},
        {"'map':' #/   #','free':' '", "[[1,null,3,4],[0,1,2,null]]"},
        {"'map':['⬛\uFE0F','  ⬛'],'free':' '", "[[null,2,3],[0,1,null]]"},
        {"'map':'.🧙\u200D♂\uFE0F./...','walls':'🧙\u200D♂\uFE0F'", "[[1,null,3],[0,1,2]]"},
        {"'map':'.🇺🇸🇺🇸/...','walls':'🇺🇸'", "[[1,null,null],[0,1,2]]"},
        {"'map':'./...','walls':' '", "[[1,null,null],[0,1,2]]"},
        {"'map':[['⬛\uFE0F','.'],['👍\uFE0F','.']],'walls':'⬛','from':'👍\uFE0F'",
         "[[null,2],[0,1]]"},
        {"'map':'#./..','walls':'#','from':[1.0,0.00],'coordinates':'top-left'",
         "[[null,0],[2,1]]"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        response *r = ask("distances", CASES[i][0]);
        expect(!strcmp(field_of(r, "distances"), CASES[i][1]) && !*field_of(r, "warning"), "%s: %s",
               CASES[i][0], r->body);
    }
}

TEST(other_cells_and_a_start_on_a_wall_get_a_warning_that_names_them) {
    static const char *const CASES[][2] = {
        {"'map':'T@./T../...','walls':'@'", "free: \".\" (6), \"T\" (2); add"},
        {"'map':'A../.B./.#C','walls':'#'", "\".\" (5), \"A\" (1), \"B\" (1), \"C\" (1)"},
        {"'map':'2147483655,7/0,0.0','walls':7", "\"0\" (2), \"2147483655\" (1)"},
        {"'map':['.#\\n','..\\n'],'walls':'#'", "\"\\x0a\" (2)"},
        {"'map':'0,7/0,0','walls':1", "blocks no cell"},
        {"'map':'S#/.E','free':'.'", "blocked: \"S\" (1), \"#\" (1), \"E\" (1)"},
        {"'map':'../..','free':'0'", "blocked: \".\" (4)"},
        {"'map':'../#.','walls':'#'", "(a1) in from is a wall"},
        {"'map':'.TT/#..','walls':'#'", "Also, 0,0 (a1) in from is a wall"},
        {"'map':'../#.','free':'.'", "mark such as S"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        response *r = ask("distances", CASES[i][0]);
        expect(r->status == 200 && strstr(field_of(r, "warning"), CASES[i][1]), "%s: %s",
               CASES[i][0], r->body);
    }
}

TEST(a_legend_that_leaves_a_doubt_is_refused) {
    static const char *const CASES[][3] = {
        {"'map':'S#/.E','walls':'#','free':'.','from':'S'", "map", "names: \"E\" (1);"},
        {"'map':'.#/..','walls':'#','free':'.#'", "free", "\"#\" (1)"},
        {"'map':'0,1/0,0','walls':1,'free':'1e0,0'", "free", "\"1\" (1)"},
        {"'map':'0,1/0,0','free':'2..5'", "free", "2..5"},
        {"'map':'..','free':[[0]]", "free", "array"},
        {"'free':'.'", "free", "map is missing"},
        {"'map':'##/#','walls':'#'", "map", "in free"},
        {"'map':'##\\n\\n#','free':' '", "map", "row 2 of map is an empty line"},
        {"'map':'..','from':[0.5,0]", "from", "0.5"},
        {"'map':'..','from':'0.01'", "from", "0.01"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_problem(ask("distances", CASES[i][0]), 400, "invalid_parameter", CASES[i][1],
                       CASES[i][2]);
    expect_problem(ask("paths", "'map':'../..','free':'.','to':[1,0]"), 400, "missing_parameter",
                   "coordinates", "row-column");
    expect_problem(get("/board.svg?piece=wazir&from=a1&map=.x/T.&free=.&walls=x"), 400,
                   "invalid_parameter", "map", "\"T\"");
}

TEST(a_long_legend_and_a_map_of_many_kinds) {
    enum { SIDE = 40 };
    const char *map = "", *odd = "";
    for (int i = 0; i < SIDE * SIDE; i++) {
        /* Each number stands twice. They rise by three, so that no edge looks like labels. */
        int number = 3 * i % (SIDE * SIDE / 2);
        map = text_of("%s%s%d.0", map, i == 0 ? "" : i % SIDE ? "," : "/", number);
        odd = i % 2 ? text_of("%s%d,", odd, i) : odd;
    }
    start_server("");
    const char *parts[] = {"walls", "free"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        response *r = ask("distances", text_of("'map':'%s','%s':'%s','from':'%s'", map, parts[i],
                                               odd, i ? "b1" : "a1"));
        expect_field(r, "total", "800");
        expect_field(r, "reached", "40");
        expect(strstr(field_of(r, "warning"), "(2), ...; add"), "%s", field_of(r, "warning"));
    }
}

TEST(how_a_map_was_read) {
    start_server("");
    expect_body(
        post("/board/map", JSON, "{\"map\":\"S#E/.#./...\",\"walls\":\"#\",\"free\":\"S\"}"),
        "{\"width\":3,\"height\":3,\"kinds\":[{\"cell\":\".\",\"count\":5,\"legend\":null},"
        "{\"cell\":\"#\",\"count\":2,\"legend\":\"walls\"},{\"cell\":\"S\",\"count\":1,\"legend\":"
        "\"free\"},"
        "{\"cell\":\"E\",\"count\":1,\"legend\":null}],\"truncated\":false}");
    /* A map, its size, and its second kind. */
    static const char *const CASES[][3] = {{"\"####\\n#\\n\\n####\"", "4 4", " "},
                                           {"\"1.0,0,0\\n1,0\"", "3 2", "1.0"},
                                           {"[[0,0],[0]]", "2 2", " "},
                                           {"\"3 2\\n..x\\n...\"", "3 2", "x"},
                                           {"\",0,1\\n0,0,1\"", "3 2", "1"},
                                           {"\"a.txt\"", "5 1", "a"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        response *r = post("/board/map", JSON, text_of("{\"map\":%s}", CASES[i][0]));
        expect(
            !strcmp(text_of("%s %s", field_of(r, "width"), field_of(r, "height")), CASES[i][1]) &&
                !strcmp(field_of(r, "kinds.1.cell"), CASES[i][2]),
            "%s: %s", CASES[i][0], r->body);
    }
    expect_field(get("/board/map?map=xx&walls=x&free=x"), "kinds.0.legend", "both");
    expect_problem(get("/board/map?map=True,False"), 400, "invalid_parameter", "map", "True");
    ck_assert(!strstr(get("/board/map?map=%C2%9B&format=text")->body, "\xC2\x9B"));

    const char *many = "0";
    for (int i = 1; i < 1500; i++)
        many = text_of("%s,%d", many, i);
    response *r = post("/board/map", JSON, text_of("{\"map\":\"%s,1499\"}", many));
    expect_field(r, "kinds.0.cell", "1499");
    expect_field(r, "kinds.999.cell", "998");
    expect_field(r, "kinds.1000", "");
    expect_field(r, "truncated", "true");
}
