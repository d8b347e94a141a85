/* Is there a route of T moves? It would waste W = T - h(t), as in shortest.c. Set the flanking
 * moves u and v aside, sort the other moves by falling waste, and deal them in turn into two
 * halves. Each half then has at most T / 2 moves, rounded up, and if its first move counts half, it
 * wastes at most W / 2. So list all such halves, and look for two that leave a whole number of u
 * and of v. That takes about the square root of the work of a plain search, near the origin and far
 * from it.
 *
 * A complete list with no such pair raises the lower bound by two. The work is counted in steps,
 * never in time, so a question always gets the same answer. */
#include "core/route/large.h"

#include "core/route/steps.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    MAX_HALVES = 1 << 19,
    FIRST_HALVES = 1 << 10,
    MAX_STEPS = 3000000,
    HALVES_PER_POLL = 4096,
    FAR_MOVES = 2 * MAX_HALVES, /* more than any two halves have */
};

/* A move other than the flanking u and v. In this file a cell (a, b) means (a u + b v) / area, and
 * waste is multiplied by the area too. */
typedef struct {
    cell at;
    long waste;
    size_t number; /* in the compass */
} move;

typedef struct {
    cell at;
    long spent;       /* twice its waste, less that of its first move */
    uint64_t played;  /* a bit for each of the first 64 kinds of move */
    uint32_t shorter; /* the half without its last move */
    uint32_t next;    /* in its bucket, plus 1 */
    uint32_t count, last;
} half;

typedef struct {
    move moves[MAX_SMALL_MOVES]; /* by falling waste */
    size_t move_count, opposites[MAX_SMALL_MOVES];
    long area;
    cell target; /* with each coordinate cut down, by whole moves, to what two halves could need */

    long waste, length; /* W, and T or else a number that is as good as endless */
    half *halves;
    uint32_t *buckets;
    size_t count, capacity;
    long steps;

    long best_waste;
    size_t best[2];
    bool has_best;
} search;

/* Returns the hash bucket for a half that ends `at`. Halves that differ by whole moves u and v
 * share a bucket if they are in one band, which is as wide as the most u that a route can play. */
static uint32_t *bucket_of(const search *s, cell at, long band) {
    uint64_t a = (uint64_t)floor_mod(at.x, s->area), b = (uint64_t)floor_mod(at.y, s->area);
    uint64_t hash = ((a << 32 | b) + (uint64_t)band * 0xD6E8FEB86659FD93) * 0x9E3779B97F4A7C15;
    return &s->buckets[(hash >> 32) & (s->capacity - 1)];
}

static long band_of(const search *s, long a) {
    return floor_divide(a, (s->length + 2) * s->area);
}

static void file_half(search *s, size_t number) {
    half *h = &s->halves[number];
    uint32_t *bucket = bucket_of(s, h->at, band_of(s, h->at.x));
    h->next = *bucket;
    *bucket = (uint32_t)number + 1;
}

static bool resize(search *s, size_t capacity) {
    half *halves = realloc(s->halves, capacity * sizeof *halves);
    s->halves = halves ? halves : s->halves;
    free(s->buckets);
    s->buckets = calloc(capacity, sizeof *s->buckets);
    if (!halves || !s->buckets)
        return false;
    s->capacity = capacity;
    for (size_t i = 0; i < s->count; i++)
        file_half(s, i);
    return true;
}

static long waste_of(const search *s, const half *h) {
    return h->count * s->area - h->at.x - h->at.y;
}

static void find_partner(search *s, size_t number) {
    const half *h = &s->halves[number];
    cell wanted = cell_plus(s->target, -1, h->at);
    for (long band = band_of(s, wanted.x), tried = 0; tried < 2; tried++, band--) {
        for (uint32_t i = *bucket_of(s, wanted, band); i > 0; i = s->halves[i - 1].next) {
            const half *other = &s->halves[i - 1];
            cell rest = cell_plus(wanted, -1, other->at);
            long waste = waste_of(s, h) + waste_of(s, other);
            s->steps++;
            if (rest.x >= 0 && rest.y >= 0 && waste < s->best_waste && rest.x % s->area == 0 &&
                rest.y % s->area == 0) {
                s->best_waste = waste;
                s->best[0] = number;
                s->best[1] = i - 1;
                s->has_best = true;
            }
        }
    }
}

static bool is_cut_short(const search *s) {
    return s->best_waste <= s->waste || s->count == MAX_HALVES || s->steps > MAX_STEPS;
}

static bool add_half(search *s, half h) {
    if (s->count == s->capacity && !resize(s, 2 * s->capacity))
        return false;
    s->halves[s->count] = h;
    file_half(s, s->count);
    find_partner(s, s->count++);
    s->steps++;
    return true;
}

/* Adds every half that is half `number` plus one move that wastes no more than its last. It skips
 * opposites, since a shortest route never plays a move and its opposite. */
static bool extend(search *s, size_t number) {
    half h = s->halves[number];
    for (size_t i = s->move_count; i-- > h.last && !is_cut_short(s);) {
        long spent = h.spent + (h.count > 0 ? 2 : 1) * s->moves[i].waste;
        if (spent > s->waste)
            break;
        if (s->opposites[i] < 64 && h.played >> s->opposites[i] & 1)
            continue;
        half longer = {.at = cell_plus(h.at, 1, s->moves[i].at),
                       .spent = spent,
                       .played = h.played | (i < 64 ? (uint64_t)1 << i : 0),
                       .shorter = (uint32_t)number,
                       .count = h.count + 1,
                       .last = (uint32_t)i};
        if (!add_half(s, longer))
            return false;
    }
    return true;
}

static gs_status list_halves(search *s, const gs_context *context) {
    s->count = 0;
    s->has_best = false;
    if (!resize(s, s->capacity) || !add_half(s, (half){.count = 0}))
        return GS_NO_MEMORY;
    for (size_t i = 0; i < s->count && 2L * s->halves[i].count < s->length && !is_cut_short(s);
         i++) {
        if (i % HALVES_PER_POLL == 0 && gs_should_stop(context))
            return GS_STOPPED;
        if (!extend(s, i))
            return GS_NO_MEMORY;
    }
    return GS_OK;
}

static int most_wasteful_first(const void *first, const void *second) {
    const move *a = first, *b = second;
    if (a->waste != b->waste)
        return a->waste < b->waste ? 1 : -1;
    return a->number < b->number ? -1 : 1;
}

static void list_moves(search *s, const compass *c, const bearing *b) {
    cell u = cell_of(&c->moves[b->u]), v = cell_of(&c->moves[b->v]);
    s->area = cell_cross(u, v);
    for (size_t i = 0; i < c->count; i++) {
        cell w = cell_of(&c->moves[i]), at = {cell_cross(w, v), cell_cross(u, w)};
        assert(at.x + at.y <= s->area); /* no waste is negative */
        if (i != b->u && i != b->v)
            s->moves[s->move_count++] = (move){at, s->area - at.x - at.y, i};
    }
    qsort(s->moves, s->move_count, sizeof *s->moves, most_wasteful_first);
    for (size_t i = 0; i < s->move_count; i++) {
        s->opposites[i] = MAX_SMALL_MOVES;
        for (size_t j = 0; j < i; j++)
            if (labs((long)s->moves[j].number - (long)s->moves[i].number) == (long)c->count / 2)
                s->opposites[i] = j;
    }
}

/* Returns `value`, or if that is above `most`, a number just above `most` with the same remainder
 * modulo `modulus`. */
static long cut_down(const mpz_t value, long most, long modulus) {
    if (mpz_cmp_si(value, most) <= 0)
        return mpz_get_si(value);
    return (most / modulus + 1) * modulus + (long)mpz_fdiv_ui(value, (unsigned long)modulus);
}

/* Returns the waste of a route of that many moves, or INT64_MAX if it does not fit a long. */
static long waste_for(const mpz_t moves, const bearing *b) {
    mpz_t waste;
    mpz_init(waste);
    mpz_mul(waste, moves, b->area);
    mpz_sub(waste, waste, b->along_u);
    mpz_sub(waste, waste, b->along_v);
    long result = mpz_fits_slong_p(waste) ? mpz_get_si(waste) : INT64_MAX;
    mpz_clear(waste);
    return result;
}

static gs_status write_route(gs_route *route, const search *s, const compass *c, const bearing *b) {
    gs_status status = gs_steps_start(route, c->count);
    if (status != GS_OK)
        return status;
    mpz_t times;
    mpz_init_set_ui(times, 1);
    for (size_t i = 0; i < 2; i++)
        for (const half *h = &s->halves[s->best[i]]; h->count > 0; h = &s->halves[h->shorter])
            gs_steps_add(route, &c->moves[s->moves[h->last].number], times);
    cell played = cell_plus(s->halves[s->best[0]].at, 1, s->halves[s->best[1]].at);
    for (size_t i = 0; i < 2; i++) {
        mpz_set_si(times, i ? played.y : played.x);
        mpz_sub(times, i ? b->along_v : b->along_u, times);
        assert(mpz_sgn(times) >= 0 && mpz_divisible_p(times, b->area));
        mpz_divexact(times, times, b->area);
        gs_steps_add(route, &c->moves[i ? b->v : b->u], times);
    }
    mpz_clear(times);
    gs_steps_finish(route);
    return GS_OK;
}

gs_status gs_meeting_improve(gs_route *route, const compass *c, const gaussian *target,
                             const gs_context *context) {
    assert(c->complete && c->count <= MAX_SMALL_MOVES);
    assert(mpz_odd_p(route->lower_bound) == mpz_odd_p(route->moves));
    bearing b;
    gs_bearing_init(&b, c, target);
    search s = {.capacity = FIRST_HALVES};
    list_moves(&s, c, &b);
    long far = FAR_MOVES * mpz_get_si(c->norm);
    s.target = (cell){cut_down(b.along_u, far, s.area), cut_down(b.along_v, far, s.area)};

    gs_status status = GS_OK;
    mpz_t length;
    mpz_init_set(length, route->lower_bound);
    for (bool whole = true; whole && mpz_cmp(length, route->moves) < 0;) {
        s.waste = waste_for(length, &b);
        s.best_waste = waste_for(route->moves, &b);
        s.length = cut_down(length, 4 * far / s.area, 1);
        status = list_halves(&s, context);
        whole = status == GS_OK && !is_cut_short(&s);
        if (status == GS_OK && s.has_best)
            status = write_route(route, &s, c, &b);
        whole = whole && status == GS_OK;
        mpz_add_ui(length, length, whole ? 2 : 0);
    }
    mpz_set(route->lower_bound, length);
    mpz_clear(length);
    free(s.halves);
    free(s.buckets);
    gs_bearing_clear(&b);
    return status;
}
