#include "core/plain.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void after_test(void) {
}

static bool always(void *data) {
    (void)data;
    return true;
}

const gs_context STOP_AT_ONCE = {.stop = always};

move_list scan_moves(long n) {
    move_list list = {.count = 0};
    long reach = lround(sqrt((double)n));
    for (long x = -reach; x <= reach; x++) {
        long y = x * x <= n ? lround(sqrt((double)(n - x * x))) : 0;
        for (int sign = 0; x * x + y * y == n && sign < (y ? 2 : 1); sign++) {
            list.x[list.count] = x;
            list.y[list.count++] = sign ? -y : y;
        }
    }
    return list;
}

static void add_move(compound *c, long x, long y, bool rides) {
    size_t i = 0;
    while (i < c->list.count && (c->list.x[i] != x || c->list.y[i] != y))
        i++;
    c->list.x[i] = x;
    c->list.y[i] = y;
    c->rides[i] |= rides;
    c->list.count += i == c->list.count;
}

compound *compound_of(const char *text) {
    compound *c = kept(sizeof *c);
    *c = (compound){.name = text};
    gs_leaps_init(&c->leaps);
    for (char *at = text_of("%s", text); *at;) {
        long a = strtol(at, &at, 10), b = strtol(at + 1, &at, 10);
        bool rides = *at == 'r';
        at += rides;
        expect(gs_leaps_add(&c->leaps, integer(a), integer(b), rides) == GS_OK, "%s", text);
        for (int i = 0; i < 8; i++)
            add_move(c, (i & 1 ? -1 : 1) * (i & 4 ? a : b), (i & 2 ? -1 : 1) * (i & 4 ? b : a),
                     rides);
    }
    return c;
}

compound *random_compound(long most_leaps, long longest, bool with_riders) {
    const char *text = "";
    for (long leaps = random_between(1, most_leaps); leaps > 0; leaps--)
        text = text_of("%s %ld,%ld%s", text, random_between(-longest, longest),
                       random_between(1, longest), with_riders && random_between(0, 1) ? "r" : "");
    return compound_of(text);
}

static long place_of(const distances *d, long x, long y) {
    return labs(x) * (d->edge + 1) + labs(y);
}

distances search_distances(long n, long radius) {
    move_list list = scan_moves(n);
    return search_moves(&list, radius);
}

distances search_moves(const move_list *list, long radius) {
    long longest = 0;
    for (size_t i = 0; i < list->count; i++)
        longest = list->x[i] > longest ? list->x[i] : longest;
    distances d = {.edge = radius + 8 * longest};
    size_t cells = (size_t)place_of(&d, d.edge, d.edge) + 1, head = 0, tail = list->count > 0;
    int *queue = calloc(cells, sizeof *queue);
    d.moves = malloc(cells * sizeof *d.moves);
    memset(d.moves, -1, cells * sizeof *d.moves);
    d.moves[0] = (short)(list->count > 0 ? 0 : -1);
    for (; head < tail; head++) {
        long from_x = queue[head] / (d.edge + 1), from_y = queue[head] % (d.edge + 1);
        for (size_t i = 0; i < list->count; i++) {
            long x = from_x + list->x[i], y = from_y + list->y[i], to = place_of(&d, x, y);
            if (labs(x) <= d.edge && labs(y) <= d.edge && d.moves[to] < 0) {
                d.moves[to] = (short)(d.moves[queue[head]] + 1);
                queue[tail++] = (int)to;
            }
        }
    }
    free(queue);
    return d;
}

long distance_to(const distances *d, long x, long y) {
    return d->moves[place_of(d, x, y)];
}

mpz_ptr integer(long value) {
    mpz_ptr result = kept(sizeof *result);
    mpz_init_set_si(result, value);
    return result;
}

mpq_ptr rational(const char *decimal_or_fraction) {
    char *decimals = text_of("%s", decimal_or_fraction), *whole = strsep(&decimals, ".");
    if (decimals)
        whole = text_of("%s%s/1%s", whole, decimals, repeated("0", strlen(decimals)));
    mpq_ptr result = kept(sizeof *result);
    mpq_init(result);
    expect(mpq_set_str(result, whole, 10) == 0, "%s", decimal_or_fraction);
    mpq_canonicalize(result);
    return result;
}

gs_piece *piece_of(const mpz_t n) {
    gs_piece *piece = kept(sizeof *piece);
    gs_piece_init(piece);
    expect(gs_piece_set(piece, n, NULL) == GS_OK, "n = %Zd", n);
    return piece;
}
