/* /board/map: how a map is read as it is drawn, so that a program can make a legend for it. */
#include "routes/board/board.h"

#include "map/drawing.h"

enum { MAP_TEXT, WALL_NAMES, FREE_NAMES };
enum { MOST_KINDS = 1000 };

static const parameter PARAMETERS[] = {
    [MAP_TEXT] = {"map", &MAP, .required = true},
    [WALL_NAMES] = {.name = "walls", .type = &WALLS},
    [FREE_NAMES] = {.name = "free", .type = &FREE},
    {.name = NULL},
};

enum { WIDTH_FIELD, HEIGHT_FIELD, KINDS_FIELD, TRUNCATED_FIELD };
static const char *const FIELDS[] = {"width", "height", "kinds", "truncated", NULL};

static outcome prepare_map(estimate *cost, question *q) {
    const map_text *text = argument_value(&q->arguments, MAP_TEXT);
    size_t bytes = text->text.length;
    cost->microseconds +=
        bytes / BYTES_PER_MICROSECOND + (bytes < MOST_KINDS ? bytes : MOST_KINDS) / 2;
    return OK;
}

static void record_kinds(record *r, const map *m) {
    static const char *const NAMINGS[] = {NULL, "walls", "free", "both"};
    json_writer *list = record_list(r, KINDS_FIELD);
    record_note_users_text(r, KINDS_FIELD);
    for (size_t rank = 0; list && rank < map_kind_count(m) && rank < MOST_KINDS; rank++) {
        const cell_kind *k = map_ranked(m, rank);
        cJSON *object = json_object(list, list->root, NULL);
        json_string(list, object, "cell", tally_written(&m->tally, k));
        json_count(list, object, "count", k->count);
        if (k->naming)
            json_lasting_string(list, object, "legend", NAMINGS[k->naming]);
        else
            json_null(list, object, "legend");
    }
}

static outcome answer_map(record *r, question *q) {
    map m = {.width = 0};
    legend l;
    outcome read =
        drawing_read(&m, argument_value(&q->arguments, MAP_TEXT), FILLS_ANY_ROW, &q->work);
    if (read == OK)
        read = legend_apply(&l, &m, legend_of(&q->arguments, WALL_NAMES), &q->work);
    if (read == OK) {
        record_count(r, WIDTH_FIELD, m.width);
        record_count(r, HEIGHT_FIELD, m.height);
        record_kinds(r, &m);
        record_bool(r, TRUNCATED_FIELD, map_kind_count(&m) > MOST_KINDS);
    }
    map_clear(&m);
    return read;
}

const operation BOARD_MAP = {
    .path = "/board/map",
    .summary = "The size of a drawn map and its kinds of cell",
    .example = "/board/map?map=Sx./..E&walls=x",
    .parameters = PARAMETERS,
    .prepare = prepare_map,
    .fields = FIELDS,
    .main_answer = "kinds",
    .answer = answer_map,
};
