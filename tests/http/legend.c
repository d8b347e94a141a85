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

TEST(other_cells_and_odd_shapes_get_a_warning_that_names_them) {
    static const char *const CASES[][2] = {
        {"'map':'T@./T../...','walls':'@'", "free: \".\" (6), \"T\" (2); add"},
        {"'map':'A B C/. # ./. # .','walls':'#'", "\".\" (4), \"A\" (1), \"B\" (1), \"C\" (1)"},
        {"'map':['0 0','1 1','0 0'],'walls':1", "\"0\" (4), \" \" (3)"},
        {"'map':['0 0','1 1','0 0'],'walls':1", "space"},
        {"'map':'2147483655,7/0,0.0','walls':7", "\"0\" (2), \"2147483655\" (1)"},
        {"'map':['.#\\n','..\\n'],'walls':'#'", "\"\\x0a\" (2)"},
        {"'map':'3 4/.#./.#.','walls':'#'", "\"3\" (1)"},
        {"'map':'0,7/0,0','walls':1", "blocks no cell"},
        {"'map':'11/01','walls':1.0",
         "no open ground, since walls blocks these cells: \"1\" (3), \"0\" (1)"},
        {"'map':'S#/.E','free':'.'", "blocked: \"S\" (1), \"#\" (1), \"E\" (1)"},
        {"'map':'../..','free':'0'", "blocked: \".\" (4)"},
        {"'map':'# # #/#   #','walls':'#','from':'b1'", "space"},
        {"'map':'0,1,0,0','walls':1", "row"},
        {"'map':'0/1/0','free':0", "column"},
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
        {"'map':'##\\n\\n#','free':' '", "map", "row 2 has 0"},
        {"'map':'..','from':[0.5,0]", "from", "0.5"},
        {"'map':'..','from':'0.01'", "from", "0.01"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_problem(ask("distances", CASES[i][0]), 400, "invalid_parameter", CASES[i][1],
                       CASES[i][2]);
    expect_problem(ask("paths", "'map':'..','free':'.','to':[1,0]"), 400, "missing_parameter",
                   "coordinates", "free");
    expect_problem(get("/board.svg?piece=wazir&from=a1&map=.x/T.&free=.&walls=x"), 400,
                   "invalid_parameter", "map", "\"T\"");
}

TEST(a_long_legend_and_a_map_of_many_kinds) {
    enum { SIDE = 40 };
    const char *map = "", *odd = "";
    for (int i = 0; i < SIDE * SIDE; i++) {
        map = text_of("%s%s%d.0", map, i == 0 ? "" : i % SIDE ? "," : "/", i);
        odd = i % 2 ? text_of("%s%d,", odd, i) : odd;
    }
    start_server("");
    const char *parts[] = {"walls", "free"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        response *r = ask("distances", text_of("'map':'%s','%s':'%s','from':'%s'", map, parts[i],
                                               odd, i ? "b1" : "a1"));
        expect_field(r, "total", "800");
        expect_field(r, "reached", "40");
        expect(strstr(field_of(r, "warning"), "(1), ...; add"), "%s", field_of(r, "warning"));
    }
}
