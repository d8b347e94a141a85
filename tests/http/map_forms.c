/* Random boards, written in every form that a map can have. */
#include "http/client.h"

enum { MOST_SIDE = 7 };

typedef struct {
    long width, height;
    bool is_wall[MOST_SIDE + 1][MOST_SIDE + 1]; /* top row first */
    char stray[MOST_SIDE + 1][MOST_SIDE + 1];   /* a digit that stands there instead, or 0 */
} plan;

typedef struct {
    const char *free, *wall, *walls; /* the last as JSON */
    const char *between, *row_start, *row_end;
    enum { AS_TEXT, AS_JSON } syntax;
} form;

static const char *quoted(const char *text) {
    cJSON *node = cJSON_CreateString(text);
    char *printed = cJSON_PrintUnformatted(node), *copy = text_of("%s", printed);
    cJSON_free(printed);
    cJSON_Delete(node);
    return copy;
}

static const char *cell_of(const plan *p, const form *f, long row, long column) {
    if (p->stray[row][column])
        return text_of("%c", p->stray[row][column]);
    return p->is_wall[row][column] ? f->wall : f->free;
}

static const char *rows_of(const plan *p, const form *f, const char *between_rows) {
    const char *text = "";
    for (long row = 0; row < p->height; row++) {
        text = text_of("%s%s%s", text, row > 0 ? between_rows : "", f->row_start);
        for (long column = 0; column < p->width; column++)
            text =
                text_of("%s%s%s", text, column > 0 ? f->between : "", cell_of(p, f, row, column));
        text = text_of("%s%s", text, f->row_end);
    }
    return text;
}

/* As a JSON value. */
static const char *written(const plan *p, const form *f) {
    static const char *const ENDS[] = {"\n", "\r\n", "\r\r\n", "\r", "/"}, *const STARTS[] = {
                                                                               "", "", "\uFEFF",
                                                                               "\n\n"};
    if (f->syntax == AS_JSON) {
        const char *array = text_of("[%s]", rows_of(p, f, ",\n"));
        return random_between(0, 1) ? array : quoted(array);
    }
    const char *end = PICK(ENDS);
    const char *headings[] = {"",
                              "",
                              text_of("%ld %ld%s", p->width, p->height, end),
                              text_of("%ld %ld%s", p->height, p->width, end),
                              p->width == p->height ? text_of("%ld%s", p->width, end) : "",
                              text_of("type octile%sheight %ld%swidth %ld%smap%s", end, p->height,
                                      end, p->width, end, end)};
    return quoted(text_of("%s%s%s%s", PICK(STARTS), PICK(headings), rows_of(p, f, end),
                          random_between(0, 1) ? "\n" : ""));
}

static const form FORMS[] = {{".", "#", "\"#\"", "", "", "", AS_TEXT},
                             {"·", "█", "\"█\"", "", "", "", AS_TEXT},
                             {"⬜\uFE0F", "⬛\uFE0F", "\"⬛\"", "", "", "", AS_TEXT},
                             {"o\u0308", "⬛", "\"⬛\uFE0F\"", ",", "", "", AS_TEXT},
                             {"0", "1", "1", "", "", "", AS_TEXT},
                             {"x", "X", "\"X\"", "", "", "", AS_TEXT},
                             {" ", "+", "\"+-|\"", "", "", "", AS_TEXT},
                             {"0", "1", "1", ",", "", "", AS_TEXT},
                             {"0", "1", "[1,20]", ",", "", ",", AS_TEXT},
                             {"10", "-13", "\"70,-13\"", "; ", "", "", AS_TEXT},
                             {"", "x", "\"x\"", "\t", "", "", AS_TEXT},
                             {"0.000e+00", "-1.000e+00", "\"13,-1\"", "  ", " ", " ", AS_TEXT},
                             {"1", ".50", "5e-1", " ", "", "", AS_TEXT},
                             {".", "#", "\"#\"", " ", "", "", AS_TEXT},
                             {"\"0\"", "\"inf\"", "\"inf\"", ";", "", "", AS_TEXT},
                             {"0", "1.0", "1", ",", "[", "]", AS_JSON},
                             {"1", "-0", "0", ", ", "[", "]", AS_JSON},
                             {"\" \"", "\"\\u2588\"", "[\"█\",20]", ",", "[", "]", AS_JSON},
                             {",", "@", "\"@T\"", "", "\"", "\"", AS_JSON}};

/* The first row has two walls and a gap, without which some forms are others. Every column has a
 * wall, so that none is all spaces, and every row a free cell. */
static plan random_plan(void) {
    plan p = {.width = random_between(4, MOST_SIDE), .height = random_between(3, MOST_SIDE)};
    for (long i = 0; i < p.width * p.height; i++)
        p.is_wall[i / p.width][i % p.width] = i < 4 ? i > 1 : random_between(0, 3) == 0;
    for (long x = 0; x < p.width; x++)
        p.is_wall[x < 2 ? 1 : 2][x] = true;
    p.is_wall[1][2] = p.is_wall[2][0] = false;
    return p;
}

TEST(a_random_board_in_every_form_and_convention_has_the_same_distances) {
    static const form PLAIN = {".", "x", NULL, "", "", "", AS_TEXT};
    static const char *const PIECES[] = {"wazir", "king", "knight", "queen"};
    start_server("");
    for (int round = 0; round < (SANITIZED ? 30 : 150); round++) {
        plan p = random_plan();
        long x = random_between(0, p.width - 1), row = random_between(0, p.height - 1),
             y = p.height - 1 - row;
        const char *piece = PICK(PIECES);
        const char *starts[] = {text_of("\"%c%ld\"", (char)('a' + x), y + 1),
                                text_of("[%ld,%ld],\"coordinates\":\"bottom-left\"", x, y),
                                text_of("[%ld,%ld],\"coordinates\":\"top-left\"", x, row),
                                text_of("[%ld,%ld],\"coordinates\":\"row-column\"", row, x)};
        const char *wanted = field_of(
            get(text_of("/board/distances?piece=%s&coordinates=bottom-left&from=%ld,%ld&map=%s",
                        piece, x, y, rows_of(&p, &PLAIN, "/"))),
            "distances");
        ck_assert(*wanted);
        for (const form *f = FORMS; f < FORMS + COUNT_OF(FORMS); f++) {
            const char *body = text_of("{\"piece\":\"%s\",\"map\":%s,\"walls\":%s,\"from\":%s}",
                                       piece, written(&p, f), f->walls, PICK(starts));
            response *r = post("/board/distances", JSON, body);
            expect(strcmp(field_of(r, "distances"), wanted) == 0, "%s gave %s", body, r->body);
        }
    }
}

typedef enum { HEADING, FOOTING, LABELS, INDENT, SPACING, FLATTENING, STRAY_KIND } spoiling;

/* Spoils the plan, or the form in which it is written. */
static void spoil(plan *p, form *f, spoiling how) {
    if (how == HEADING)
        memmove(p->is_wall[1], p->is_wall[0], sizeof p->is_wall[0] * (size_t)p->height);
    for (long x = 0; how <= FOOTING && x < p->width; x++)
        p->stray[how == HEADING ? 0 : p->height][x] = (char)('2' + x);
    p->height += how <= FOOTING;
    for (long row = 0; how == LABELS && row < p->height; row++)
        p->stray[row][p->width] = (char)('2' + row);
    p->width += how == LABELS;
    if (how == INDENT)
        f->row_start = text_of("%s  ", f->row_start);
    if (how == SPACING)
        f->between = text_of("%s%s", f->between, random_between(0, 1) ? " " : "  ");
    if (how == STRAY_KIND)
        p->stray[random_between(1, p->height - 1)][random_between(1, p->width - 1)] = '9';
}

static const char *flattened(const plan *p, const form *f) {
    form bare = *f;
    bare.row_start = bare.row_end = "";
    const char *row = text_of("%s%s%s", f->row_start, rows_of(p, &bare, f->between), f->row_end);
    return f->syntax == AS_JSON ? row : quoted(row);
}

static response *distances_of(const char *map, const char *legend) {
    return post("/board/distances", JSON,
                text_of("{\"piece\":\"king\",\"from\":\"a2\",\"map\":%s,%s}", map, legend));
}

static void expect_no_silent_change(const plan *p, const form *f) {
    const char *free = f->free[0] == '"' ? f->free : quoted(f->free[0] ? f->free : "o");
    const char *legends[] = {text_of("\"walls\":%s", f->walls), text_of("\"free\":%s", free),
                             text_of("\"walls\":%s,\"free\":%s", f->walls, free)};
    const char *legend = PICK(legends), *map = written(p, f);
    response *clean = distances_of(map, legend);
    expect(clean->status == 200, "%s with %s gave %s", map, legend, clean->body);
    for (spoiling how = HEADING; how <= STRAY_KIND; how++) {
        /* Where the space is a cell, more spaces only make another sound map. */
        if (strchr(free, ' ') && (how == INDENT || how == SPACING))
            continue;
        plan spoilt = *p;
        form spoilt_form = *f;
        spoil(&spoilt, &spoilt_form, how);
        map = how == FLATTENING ? flattened(p, f) : written(&spoilt, &spoilt_form);
        response *r = distances_of(map, legend);
        /* One more kind of cell is read as it is written, so the account of the legend has to do.
         * Beside empty cells, walls alone allows one kind of other cell. */
        bool is_accounted =
            how == STRAY_KIND && (strstr(field_of(r, "warning"), "\"9\"") || !f->free[0]);
        expect(r->status == 400 || is_accounted ||
                   !strcmp(field_of(r, "distances"), field_of(clean, "distances")),
               "%s with %s gave %s", map, legend, r->body);
    }
}

TEST(a_spoilt_map_has_the_same_answer_or_is_refused) {
    start_server("");
    for (int round = 0; round < (SANITIZED ? 10 : 50); round++) {
        plan p = random_plan();
        for (const form *f = FORMS; f < FORMS + COUNT_OF(FORMS); f++)
            expect_no_silent_change(&p, f);
    }
}
