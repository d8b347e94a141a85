/* What a route takes: its parameters, and the types that read their values. */
#ifndef QUESTION_TYPES_TYPES_H
#define QUESTION_TYPES_TYPES_H

#include "gridsolve/leaps.h"
#include "question/limits.h"
#include "question/work.h"

typedef enum {
    ENTRY_TEXT,           /* as it is meant, or a JSON number as written */
    ENTRY_URL_TEXT,       /* decoded, so a space may have been a plus sign */
    ENTRY_CELL,           /* of a table, which may have decimal commas */
    ENTRY_SEMICOLON_CELL, /* of a table that is likely to */
    ENTRY_NULL,
    ENTRY_OTHER /* true, false, an array or an object, as written */
} entry_kind;

/* One name and value, in whatever syntax it came. */
typedef struct {
    span name, value;
    entry_kind kind;
    const char *pluses; /* or NULL; has a + wherever the value has a space that was written so */
    mpq_srcptr number;  /* or NULL; what the value spells, if that is known */
} entry;

static inline bool is_cell(entry_kind kind) {
    return kind == ENTRY_CELL || kind == ENTRY_SEMICOLON_CELL;
}

/* The same entry with only `part` of its value. */
static inline entry entry_part(const entry *e, span part) {
    return (entry){e->name, part, e->kind,
                   .pluses = e->pluses ? e->pluses + (part.data - e->value.data) : NULL};
}

typedef struct parameter parameter;

typedef struct {
    const char *meaning, *example;
    const char *joining; /* if its value is a list: what stands between the parts, in words */
    bool is_number;      /* and so may be a range */
    bool may_be_file;    /* in the command, as @FILE */
    bool takes_blank;    /* for other types, a blank value is an absent one */

    /* A value is `size` bytes, which start as zeros. `init` and `clear` may be NULL. A batch reads
     * row after row into the same value. */
    size_t size;
    void (*init)(void *value);
    outcome (*read)(void *value, const parameter *rule, const entry *e, work *w);
    void (*clear)(void *value);
} parameter_type;

/* A route's parameters are an array of these that ends with a NULL name. */
struct parameter {
    const char *name;
    const parameter_type *type;
    bool required;
    bool is_for_all_rows;   /* and so cannot stand in JSON */
    bool is_no_column;      /* so that a column with its name only rides along */
    const char *fallback;   /* the default, as a user would write it */
    unsigned long min, max; /* of a count */
    const char *choices;    /* of a choice, with commas */
};

/* A number of any type is an mpq_t. */
extern const parameter_type RATIONAL, INTEGER;

/* A whole number from `min`, and up to `max` unless that is 0. */
extern const parameter_type COUNT;

/* The same, where a value above `max` is a sound question past our limit. */
extern const parameter_type CAPPED_COUNT;

/* Numbers in even steps, written a..b or a..b:step. Value number k is
 * (first + k step) / denominator. */
typedef struct {
    mpz_t first, step, denominator;
    size_t count; /* or SIZE_MAX if it is more */
    mpq_t value;  /* the last one that was asked for */
} range;

static inline bool is_range(const entry *e) {
    for (size_t i = 1; e->kind != ENTRY_OTHER && i < e->value.length; i++)
        if (e->value.data[i] == '.' && e->value.data[i - 1] == '.')
            return true;
    return false;
}

/* Sets `result` only on success. `name` is for the problem. */
outcome range_new(range **result, const char *name, const entry *e, work *w);

/* Takes NULL. */
void range_free(range *r);

/* About how many characters it takes to spell one of its values. */
size_t range_digits(const range *r);

mpq_srcptr range_value(range *r, size_t number);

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

/* Like "rook", however the piece was written, or NULL if it has none. */
const char *piece_name(const named_piece *piece);

#define PIECE_PARAMETER                                                                            \
    { "piece", &PIECE, .required = true }

#endif
