/* What a route takes: its parameters, and the types that read their values. */
#ifndef QUESTION_TYPES_TYPES_H
#define QUESTION_TYPES_TYPES_H

#include "gridsolve/leaps.h"
#include "question/limits.h"
#include "question/pace.h"

typedef enum {
    ENTRY_TEXT,        /* as it is meant */
    ENTRY_URL_TEXT,    /* decoded, so a space may have been a plus sign */
    ENTRY_CELL,        /* of a table, which may have decimal commas */
    ENTRY_JSON_NUMBER, /* as written, so its point can only be a decimal one */
    ENTRY_NULL,
    ENTRY_OTHER /* true, false, an array or an object, as written */
} entry_kind;

/* What a table tells of the numbers in a row. */
typedef struct {
    char mark;           /* for decimals: a point or a comma */
    bool is_shown;       /* by a number, and not only guessed from the separator */
    bool has_one_column; /* so its rows are not split, and a cell could be a list */
} table_style;

typedef struct parameter parameter;

/* What the names in an expression stand for. */
typedef struct {
    const parameter *rules;   /* the route's own, which end with a NULL name */
    const mpq_srcptr *values; /* one for each, or NULL if the expression is only checked */
    unsigned used;            /* reading sets a bit for the place of each rule that it meets */
} named_values;

/* One name and value, in whatever syntax it came. */
typedef struct {
    span name, value;
    entry_kind kind;
    const table_style *table; /* of an ENTRY_CELL, and otherwise NULL */
    const char *pluses;       /* NULL, or the value with a + for each space that was sent as one */
    mpq_srcptr number;        /* NULL, or the number that the value is known to spell */
    named_values *names;      /* NULL unless the value may use names */
} entry;

/* The same entry with only `part` of its value. */
static inline entry entry_part(const entry *e, span part) {
    return (entry){.name = e->name,
                   .value = part,
                   .kind = e->kind,
                   .table = e->table,
                   .names = e->names,
                   .pluses = e->pluses ? e->pluses + (part.data - e->value.data) : NULL};
}

typedef struct {
    const char *meaning, *example;
    const char *joining;      /* if its value is a list: what stands between the parts, in words */
    bool is_number;           /* it may be a range */
    bool is_whole;            /* it is a whole number */
    bool is_case;             /* its route is a check, whose batches are cases */
    bool may_be_file;         /* the command reads it from @FILE */
    bool takes_blank;         /* a value of only spaces is read, and not taken as absent */
    bool keeps_quoted_spaces; /* at the ends of a table's cell */
    /* NULL, or whether a table's decimal mark decides how a cell is read, though it is no number.
     */
    bool (*rests_on_mark)(span cell);

    /* A value is `size` bytes, which start as zeros. `init` and `clear` may be NULL. A batch reads
     * row after row into the same value. */
    size_t size;
    void (*init)(void *value);
    outcome (*read)(void *value, const parameter *rule, const entry *e, work *w);
    void (*clear)(void *value);
} parameter_type;

/* The `clear` of a type whose value starts with a buffer, and owns nothing else. */
void clear_leading_buffer(void *value);

/* A check is asked with a case, or else by name. This is the part of a case that a parameter names.
 * One that is shared may also stand beside the cases, which then leave it out. */
typedef enum { NOT_IN_CASE, CASE_QUESTION, CASE_SHARED_QUESTION, CASE_ANSWER } case_part;

/* A route's parameters are an array of these that ends with a NULL name. */
struct parameter {
    const char *name;
    const parameter_type *type;
    case_part part;
    bool required;
    bool is_for_all_rows;       /* it has to be given outside a JSON body */
    bool claims_its_word;       /* a column with its name as a word may not ride along without it */
    const char *implied_by;     /* NULL, or a parameter that makes this one needless */
    const char *needed_without; /* NULL, or a parameter that the command awaits without this one */
    const char *fallback;       /* the default, as a user would write it */
    const char *example;        /* NULL, or a value to suggest in place of its type's */
    unsigned long min, max;     /* of a count */
    const char *choices;        /* of a choice, with commas */
};

static inline bool is_asked_in_case(const parameter *rule) {
    return rule->part == CASE_QUESTION || rule->part == CASE_SHARED_QUESTION;
}

/* A number of any type is an mpq_t. */
extern const parameter_type RATIONAL, INTEGER;

/* A whole number from `min`, and up to `max` unless that is 0. */
extern const parameter_type COUNT;

/* A COUNT whose value above `max` is no mistake, but a sound question past our limit. */
extern const parameter_type CAPPED_COUNT;

/* Checks a number that was found some other way as the parameter `rule` would. A problem quotes
 * `text`. */
outcome number_check(const mpq_t value, const parameter *rule, span text, work *w);

typedef struct range range; /* see range.h */

/* One of a parameter's `choices`, in any letter case. The value is its place in them, a size_t. */
extern const parameter_type CHOICE;

/* A list of names, which is read once it is known what they can name. The value is a buffer. */
extern const parameter_type NAME_LIST;

/* The user's own label for a question, which comes back with its answer. */
typedef struct {
    size_t length;
    char text[MAX_ID_BYTES];
} id;

extern const parameter ID_PARAMETER;

/* A square's name, like d4, with a rank of any size. Both count from 0. */
typedef struct {
    mpz_t file;
    mpq_t rank;
} square;

extern const parameter_type SQUARE_NAME;

/* A piece, written as its leaps or by name, like knight+0,1-rider. */
typedef struct {
    gs_leaps leaps;
    buffer spelling; /* the one that replies use */
} named_piece;

extern const parameter_type PIECE;

/* The name of a piece, like "rook", however it was written. NULL if it has none. */
const char *piece_name(const named_piece *piece);

#define PIECE_PARAMETER                                                                            \
    { "piece", &PIECE, .required = true }

#endif
