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
    if (status == GS_OK) {
        record_percent(r, "percent", s->covered, s->total, s->scene.digits);
        record_integer(r, "covered", s->covered);
        record_integer(r, "total", s->total);
        record_integer(r, "board.width", s->board.width);
        record_integer(r, "board.height", s->board.height);
        record_integer(r, "tile.left", s->board.left);
        record_integer(r, "tile.bottom", s->board.bottom);
        record_integer(r, "tile.size", s->board.size);
    }
    return clear(s, status, w);
}

outcome queens_draw(const picture *out, queens *s, work *w) {
    gs_status status = gs_coverage(s->covered, s->total, &s->board);
    if (status == GS_OK)
        svg_coverage(out, &s->scene);
    return clear(s, status, w);
}
