#include "routes/coverage/queens.h"

/* Products of two sides are made and spelt, which GMP does in less than quadratic time. */
size_t queens_microseconds(size_t side_digits, size_t percent_digits) {
    return 2 * (side_digits + percent_digits) / BYTES_PER_MICROSECOND +
           side_digits * side_digits / SQUARED_DIGITS_PER_MICROSECOND;
}

void queens_init(queens *s, size_t percent_digits) {
    gs_board_init(&s->board);
    mpz_inits(s->covered, s->total, NULL);
    s->scene = (coverage_scene){
        .board = &s->board, .covered = s->covered, .total = s->total, .digits = percent_digits};
}

void queens_clear(queens *s) {
    gs_board_clear(&s->board);
    mpz_clears(s->covered, s->total, NULL);
}

outcome queens_record(record *r, queens *s, work *w) {
    gs_status status = gs_coverage(s->covered, s->total, &s->board);
    size_t first = r->count - QUEENS_FIELD_COUNT;
    mpz_srcptr integers[] = {[COVERED] = s->covered,         [TOTAL] = s->total,
                             [BOARD_WIDTH] = s->board.width, [BOARD_HEIGHT] = s->board.height,
                             [TILE_LEFT] = s->board.left,    [TILE_BOTTOM] = s->board.bottom,
                             [TILE_SIZE] = s->board.size};
    if (status == GS_OK)
        record_percent(r, first + PERCENT, s->covered, s->total, s->scene.digits);
    /* Spelling them is most of the work. */
    for (size_t i = COVERED; status == GS_OK && i < QUEENS_FIELD_COUNT; i++) {
        if (mpz_size(integers[i]) > 1 && gs_should_stop(work_context(w)))
            status = GS_STOPPED;
        else
            record_integer(r, first + i, integers[i]);
    }
    queens_clear(s);
    return work_after(w, status);
}

outcome queens_draw(record *r, queens *s, question *q) {
    gs_status status = gs_coverage(s->covered, s->total, &s->board);
    if (status == GS_OK) {
        picture out = picture_open(r, &q->arguments);
        svg_coverage(&out, &s->scene);
        picture_close(r);
    }
    queens_clear(s);
    return work_after(&q->work, status);
}
