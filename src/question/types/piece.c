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
} parser;

#define REFUSE(p, code, ...) work_refuse((p)->work, code, "piece", __VA_ARGS__)

static span take_number(span *text) {
    span_skip_all(text, SPACES);
    (void)(span_skip(text, "-") || span_skip(text, "+") || span_skip(text, "\u2212"));
    return span_take_digits(text);
}

static bool take_leap(part *one, span *text) {
    bool bracketed = span_skip(text, "(");
    one->first = take_number(text);
    span_skip_all(text, SPACES);
    if (one->first.length == 0 || !span_skip(text, ","))
        return false;
    one->second = take_number(text);
    if (bracketed)
        span_skip_all(text, SPACES);
    return one->second.length > 0 && (!bracketed || span_skip(text, ")"));
}

static bool take_part(part *one, span *text) {
    span start = *text;
    *one = (part){.name = span_take_letters(text)};
    if (one->name.length == 0) {
        one->first = span_take_digits(text);
        bool is_mover = one->first.length > 0 && span_skip_any_case(text, "-mover");
        if (!is_mover)
            *text = start;
        if (!is_mover && !take_leap(one, text))
            return false;
    }
    one->rider = span_skip_any_case(text, "-rider");
    one->text = span_between(start.data, text->data);
    return text->length == 0 || is_space(text->data[0]) || text->data[0] == '+';
}

static outcome add_leap(parser *p, const mpz_t a, const mpz_t b, bool rider) {
    if (mpz_sgn(a) == 0 && mpz_sgn(b) == 0)
        return REFUSE(p, INVALID_PARAMETER, "the leap 0,0 goes nowhere; leave it out of piece");
    if (gs_leaps_add(p->leaps, a, b, rider) != GS_OK)
        return REFUSE(p, LIMIT_EXCEEDED, "piece may have at most %d different leaps", GS_MAX_LEAPS);
    return OK;
}

static outcome add_numbers(parser *p, const part *one) {
    if (one->first.length > MAX_DIGITS || one->second.length > MAX_DIGITS)
        return REFUSE(p, LIMIT_EXCEEDED, "the numbers of a leap may have at most %d digits; got %s",
                      MAX_DIGITS, excerpt_of(one->text).text);
    mpz_set_ui(p->a, 0);
    mpz_set_ui(p->b, 0);
    literal_append_digits(p->a, one->first);
    literal_append_digits(p->b, one->second);
    return add_leap(p, p->a, p->b, one->rider);
}

static outcome add_mover(parser *p, const part *one) {
    size_t n = span_count(one->first, MAX_MOVER_PART + 1);
    if (n > MAX_MOVER_PART)
        return REFUSE(p, LIMIT_EXCEEDED,
                      "the N of an N-mover in piece may be at most %d, though /nmover takes any; "
                      "got %s",
                      MAX_MOVER_PART, excerpt_of(one->text).text);
    gs_piece mover;
    gs_moves moves;
    gs_piece_init(&mover);
    gs_moves_init(&moves);
    mpz_set_ui(p->a, n);
    gs_status status = n > 0 ? gs_piece_set(&mover, p->a, NULL) : GS_OK;
    if (status == GS_OK)
        status = gs_moves_list(&moves, &mover, GS_MAX_LEAPS + 1, NULL);
    outcome added = work_after(p->work, status);
    if (added == OK && moves.count == 0)
        added = REFUSE(p, INVALID_PARAMETER,
                       "the %zu-mover has no move, since no two cells are "
                       "the square root of %zu apart",
                       n, n);
    for (size_t i = 0; added == OK && i < moves.count; i++)
        added = add_leap(p, moves.pairs[i].a, moves.pairs[i].b, one->rider);
    gs_moves_clear(&moves);
    gs_piece_clear(&mover);
    return added;
}

static outcome add_parts(parser *p, span text, bool riders);

static outcome add_name(parser *p, const part *one) {
    for (size_t i = 0; i < NAME_COUNT; i++)
        if (span_is_any_case(one->name, NAMES[i].name))
            return add_parts(p, span_of(NAMES[i].meaning), one->rider);
    char known[NAME_COUNT * sizeof "threeleaper, "], *end = known;
    for (size_t i = 0; i < NAME_COUNT; i++)
        end = stpcpy(stpcpy(end, i > 0 ? ", " : ""), NAMES[i].name);
    return REFUSE(
        p, INVALID_PARAMETER,
        "no piece is called \"%s\"; give a part like 1,2, knight-rider or 25-mover, or one of %s",
        excerpt_of(one->name).text, known);
}

static outcome add_part(parser *p, const part *one) {
    bool is_mover = one->name.length == 0 && one->second.length == 0;
    outcome allowed = pace_allow(p->work, is_mover ? SETUP_MICROSECONDS : 0);
    if (allowed != OK)
        return allowed;
    if (is_mover)
        return add_mover(p, one);
    return one->name.length > 0 ? add_name(p, one) : add_numbers(p, one);
}

static outcome add_parts(parser *p, span text, bool riders) {
    outcome added = OK;
    span whole = text = span_trim(text);
    do {
        part one;
        span_skip_all(&text, SPACES);
        span start = text.length > 0 ? text : whole;
        if (!take_part(&one, &text))
            return REFUSE(p, INVALID_PARAMETER,
                          "piece must be text with parts like knight, 1,2, 1,3-rider or 25-mover, "
                          "joined by +; cannot read \"%s\"",
                          excerpt_of(start).text);
        one.rider |= riders;
        added = add_part(p, &one);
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
    parser p = {.leaps = &piece->leaps, .work = w};
    gs_leaps_clear(&piece->leaps);
    mpz_inits(p.a, p.b, NULL);
    outcome read = add_parts(&p, e->value, false);
    mpz_clears(p.a, p.b, NULL);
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
