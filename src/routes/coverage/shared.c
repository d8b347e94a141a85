#include "routes/coverage/shared.h"

/* Products of two sides are made and written, which GMP does in less than quadratic time. */
enum {
    SIDE_DIGITS_PER_MICROSECOND = 16,
    SQUARED_DIGITS_PER_MICROSECOND = 400000,
    PERCENT_DIGITS_PER_MICROSECOND = 64
};

estimate queens_estimate(size_t side_digits, size_t percent_digits) {
    return (estimate){.microseconds = CHEAP_ROUTE_MICROSECONDS +
                                      side_digits / SIDE_DIGITS_PER_MICROSECOND +
                                      side_digits * side_digits / SQUARED_DIGITS_PER_MICROSECOND +
                                      percent_digits / PERCENT_DIGITS_PER_MICROSECOND};
}

void queens_init(queens *s, size_t percent_digits) {
    gs_board_init(&s->board);
    mpz_inits(s->covered, s->total, NULL);
    s->scene = (coverage_scene){&s->board, s->covered, s->total, .digits = percent_digits};
}

static outcome clear(queens *s, gs_status status, work *w) {
    gs_board_clear(&s->board);
    mpz_clears(s->covered, s->total, NULL);
    return work_after(w, status);
}

outcome queens_record(record *r, queens *s, work *w) {
    gs_status status = gs_coverage(s->covered, s->total, &s->board);
    size_t first = r->count - QUEENS_FIELD_COUNT;
    if (status == GS_OK) {
        record_percent(r, first + PERCENT, s->covered, s->total, s->scene.digits);
        record_integer(r, first + COVERED, s->covered);
        record_integer(r, first + TOTAL, s->total);
        record_integer(r, first + BOARD_WIDTH, s->board.width);
        record_integer(r, first + BOARD_HEIGHT, s->board.height);
        record_integer(r, first + TILE_LEFT, s->board.left);
        record_integer(r, first + TILE_BOTTOM, s->board.bottom);
        record_integer(r, first + TILE_SIZE, s->board.size);
    }
    return clear(s, status, w);
}

outcome queens_draw(record *r, queens *s, question *q) {
    gs_status status = gs_coverage(s->covered, s->total, &s->board);
    if (status == GS_OK) {
        picture out = picture_open(r, &q->arguments);
        svg_coverage(&out, &s->scene);
        picture_close(r);
    }
    return clear(s, status, &q->work);
}
