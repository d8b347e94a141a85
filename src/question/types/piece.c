/* The type of a piece: names, leaps and N-movers joined by +, read into one set of leaps. */
#include "question/types/types.h"

#include "gridsolve/moves.h"
#include "question/types/numbers.h"
#include "text/decimal.h"

#define SPACES " \t\r\n"

/* Each meaning is spelt as replies spell it, so that a piece can find its name. */
static const struct {
    const char *name, *meaning;
} NAMES[] = {
    {"wazir", "0,1"},
    {"ferz", "1,1"},
    {"dabbaba", "0,2"},
    {"knight", "1,2"},
    {"alfil", "2,2"},
    {"threeleaper", "0,3"},
    {"camel", "1,3"},
    {"zebra", "2,3"},
    {"tripper", "3,3"},
    {"giraffe", "1,4"},
    {"stag", "2,4"},
    {"antelope", "3,4"},
    {"flamingo", "1,6"},
    {"rook", "0,1-rider"},
    {"bishop", "1,1-rider"},
    {"nightrider", "1,2-rider"},
    {"king", "0,1+1,1"},
    {"queen", "0,1-rider+1,1-rider"},
    {"gnu", "1,2+1,3"},
    {"bison", "1,3+2,3"},
    {"chancellor", "0,1-rider+1,2"},
    {"archbishop", "1,1-rider+1,2"},
    {"amazon", "0,1-rider+1,1-rider+1,2"},
};

enum { NAME_COUNT = sizeof NAMES / sizeof *NAMES };

/* One part as written: a name, the two numbers of a leap, or only the N of an N-mover. */
typedef struct {
    span text, name, first, second;
    bool rider;
} part;

typedef struct {
    gs_leaps *leaps;
    mpz_t a, b;
    work *work;
} reader;

#define REFUSE(r, code, ...) work_refuse((r)->work, code, "piece", __VA_ARGS__)

static span take_number(span *text) {
    span_skip_all(text, SPACES);
    (void)(span_skip(text, "-") || span_skip(text, "+") || span_skip(text, "\u2212"));
    return span_take_digits(text);
}

static bool take_leap(part *p, span *text) {
    bool bracketed = span_skip(text, "(");
    p->first = take_number(text);
    span_skip_all(text, SPACES);
    if (p->first.length == 0 || !span_skip(text, ","))
        return false;
    p->second = take_number(text);
    if (bracketed)
        span_skip_all(text, SPACES);
    return p->second.length > 0 && (!bracketed || span_skip(text, ")"));
}

static bool take_part(part *p, span *text) {
    span start = *text;
    *p = (part){.name = span_take_letters(text)};
    if (p->name.length == 0) {
        p->first = span_take_digits(text);
        bool is_mover = p->first.length > 0 && span_skip_any_case(text, "-mover");
        if (!is_mover)
            *text = start;
        if (!is_mover && !take_leap(p, text))
            return false;
    }
    p->rider = span_skip_any_case(text, "-rider");
    p->text = span_between(start.data, text->data);
    return text->length == 0 || is_space(text->data[0]) || text->data[0] == '+';
}

static outcome add_leap(reader *r, const mpz_t a, const mpz_t b, bool rider) {
    if (mpz_sgn(a) == 0 && mpz_sgn(b) == 0)
        return REFUSE(r, INVALID_PARAMETER, "the leap 0,0 goes nowhere; leave it out of piece");
    if (gs_leaps_add(r->leaps, a, b, rider) != GS_OK)
        return REFUSE(r, LIMIT_EXCEEDED, "piece may have at most %d different leaps", GS_MAX_LEAPS);
    return OK;
}

static outcome add_numbers(reader *r, const part *p) {
    if (p->first.length > MAX_DIGITS || p->second.length > MAX_DIGITS)
        return REFUSE(r, LIMIT_EXCEEDED, "the numbers of a leap may have at most %d digits; got %s",
                      MAX_DIGITS, excerpt_of(p->text).text);
    mpz_set_ui(r->a, 0);
    mpz_set_ui(r->b, 0);
    literal_append_digits(r->a, p->first);
    literal_append_digits(r->b, p->second);
    return add_leap(r, r->a, r->b, p->rider);
}

static outcome add_mover(reader *r, const part *p) {
    size_t n = span_count(p->first, MAX_MOVER_PART + 1);
    if (n > MAX_MOVER_PART)
        return REFUSE(r, LIMIT_EXCEEDED,
                      "the N of an N-mover in piece may be at most %d, though /nmover takes any; "
                      "got %s",
                      MAX_MOVER_PART, excerpt_of(p->text).text);
    gs_piece mover;
    gs_moves moves;
    gs_piece_init(&mover);
    gs_moves_init(&moves);
    mpz_set_ui(r->a, n);
    gs_status status = n > 0 ? gs_piece_set(&mover, r->a, NULL) : GS_OK;
    if (status == GS_OK)
        status = gs_moves_list(&moves, &mover, GS_MAX_LEAPS + 1, NULL);
    outcome added = work_after(r->work, status);
    if (added == OK && moves.count == 0)
        added = REFUSE(r, INVALID_PARAMETER,
                       "the %zu-mover has no move, since no two cells are "
                       "the square root of %zu apart",
                       n, n);
    for (size_t i = 0; added == OK && i < moves.count; i++)
        added = add_leap(r, moves.pairs[i].a, moves.pairs[i].b, p->rider);
    gs_moves_clear(&moves);
    gs_piece_clear(&mover);
    return added;
}

static outcome add_parts(reader *r, span text, bool riders);

static outcome add_name(reader *r, const part *p) {
    for (size_t i = 0; i < NAME_COUNT; i++)
        if (span_is_any_case(p->name, NAMES[i].name))
            return add_parts(r, span_of(NAMES[i].meaning), p->rider);
    char known[NAME_COUNT * sizeof "threeleaper, "], *end = known;
    for (size_t i = 0; i < NAME_COUNT; i++)
        end = stpcpy(stpcpy(end, i > 0 ? ", " : ""), NAMES[i].name);
    return REFUSE(
        r, INVALID_PARAMETER,
        "no piece is called \"%s\"; give a part like 1,2, knight-rider or 25-mover, or one of %s",
        excerpt_of(p->name).text, known);
}

static outcome add_part(reader *r, const part *p) {
    bool is_mover = p->name.length == 0 && p->second.length == 0;
    outcome allowed = pace_allow(r->work, is_mover ? SETUP_MICROSECONDS : 0);
    if (allowed != OK)
        return allowed;
    if (is_mover)
        return add_mover(r, p);
    return p->name.length > 0 ? add_name(r, p) : add_numbers(r, p);
}

static outcome add_parts(reader *r, span text, bool riders) {
    outcome added = OK;
    span whole = text = span_trim(text);
    do {
        part p;
        span_skip_all(&text, SPACES);
        span start = text.length > 0 ? text : whole;
        if (!take_part(&p, &text))
            return REFUSE(r, INVALID_PARAMETER,
                          "piece must be text with parts like knight, 1,2, 1,3-rider or 25-mover, "
                          "joined by +; cannot read \"%s\"",
                          excerpt_of(start).text);
        p.rider |= riders;
        added = add_part(r, &p);
        span_skip_all(&text, SPACES);
    } while (added == OK && (span_skip(&text, "+") || text.length > 0));
    return added;
}

static void spell(buffer *out, const gs_leaps *piece) {
    for (size_t i = 0; i < piece->count; i++) {
        buffer_add(out, i > 0 ? "+" : "");
        decimal_integer(out, piece->leaps[i].a);
        buffer_add(out, ",");
        decimal_integer(out, piece->leaps[i].b);
        buffer_add(out, piece->leaps[i].rider ? "-rider" : "");
    }
}

static outcome read_piece(void *value, const parameter *rule, const entry *e, work *w) {
    (void)rule;
    named_piece *piece = value;
    reader r = {.leaps = &piece->leaps, .work = w};
    gs_leaps_clear(&piece->leaps);
    mpz_inits(r.a, r.b, NULL);
    outcome read = add_parts(&r, e->value, false);
    mpz_clears(r.a, r.b, NULL);
    if (read != OK)
        return read;
    piece->spelling.budget = w->memory;
    buffer_restart(&piece->spelling);
    spell(&piece->spelling, &piece->leaps);
    return work_after_writing(w, piece->spelling.state);
}

const char *piece_name(const named_piece *piece) {
    for (size_t i = 0; i < NAME_COUNT; i++)
        if (span_equals(buffer_span(&piece->spelling), span_of(NAMES[i].meaning)))
            return NAMES[i].name;
    return NULL;
}

static void clear(void *value) {
    named_piece *piece = value;
    gs_leaps_clear(&piece->leaps);
    buffer_free(&piece->spelling);
}

const parameter_type PIECE = {.meaning = "names or leaps, like knight or 1,3-rider+king",
                              .example = "knight",
                              .size = sizeof(named_piece),
                              .read = read_piece,
                              .clear = clear};
