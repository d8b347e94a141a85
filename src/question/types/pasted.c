/* Makes a plain number of one that was pasted from a document, a spreadsheet or a URL, with its
 * marks between groups of digits, its decimal comma, and its invisible characters. */
#include "question/types/numbers.h"

#include "text/unicode.h"

/* In the copy, only ' ' can separate groups of digits. */
enum { DROPPED = '\0', PLUS_OR_SPACE = '\1', GAP = '\t', UNREADABLE = '?' };
#define SPACES " \t\1"
#define DIGITS "0123456789"

static bool is_invisible(uint32_t c) {
    return c == 0xAD || (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) ||
           c == 0x2060 || (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
}

static char plain_character(uint32_t c) {
    if (c >= ' ' && c < 0x7F)
        return (char)c;
    if (c >= 0xFF10 && c <= 0xFF19)
        return (char)('0' + c - 0xFF10);
    if (c == 0xA0 || c == 0x2009 || c == 0x202F)
        return ' ';
    if (c == 0x2212)
        return '-';
    return (char)(is_invisible(c) ? DROPPED : c < ' ' && is_space((char)c) ? GAP : UNREADABLE);
}

span pasted_copy(buffer *out, const entry *e, size_t most) {
    span rest = e->value;
    while (rest.length > 0) {
        span here = rest;
        char c = plain_character(utf8_take(&rest));
        if (c == '\\' && rest.length > 0 && is_space(rest.data[0])) {
            span_skip_all(&rest, " \t\r\n");
            continue;
        }
        if (c == ' ' && e->pluses && e->pluses[here.data - e->value.data] == '+')
            c = PLUS_OR_SPACE;
        if (c != DROPPED && most-- == 0)
            return here;
        buffer_append(out, &c, c != DROPPED);
    }
    return rest;
}

static bool is_one_of(char c, const char *characters) {
    return c != '\0' && strchr(characters, c);
}

static bool follows_exponent_mark(const char *text, const char *at) {
    return at - text >= 2 && is_one_of(at[-1], "eE") && is_one_of(at[-2], DIGITS ".");
}

/* Returns the first plus that cannot be settled, or NULL. */
static const char *settle_pluses(char *text, bool has_names) {
    bool is_expression = strpbrk(text, "^*!(") != NULL;
    for (char *gap = strpbrk(text, SPACES); gap; gap = strpbrk(gap, SPACES)) {
        size_t length = strspn(gap, SPACES);
        char *plus = memchr(gap, PLUS_OR_SPACE, length), *next = gap + length;
        bool follows_name = has_names && gap > text && is_letter(gap[-1]),
             precedes_name = has_names && is_letter(*next);
        bool joins = (follows_name || (gap > text && is_one_of(gap[-1], DIGITS ".)!"))) &&
                     (precedes_name || is_one_of(*next, DIGITS ".(fF"));
        if (plus && joins && !follows_name && !precedes_name &&
            (!is_expression || (next[0] == '0' && is_digit(next[1]))))
            return plus;
        if (plus)
            memset(gap, GAP, length);
        if (follows_exponent_mark(text, gap))
            *gap = '+';
        else if (plus && joins)
            *plus = '+';
        gap = next;
    }
    return NULL;
}

static bool is_date(const char *text) {
    static const char MONTHS[][4] = {"jan", "feb", "mar", "apr", "may", "jun",
                                     "jul", "aug", "sep", "oct", "nov", "dec"};
    for (size_t i = 0; i < sizeof MONTHS / sizeof *MONTHS; i++)
        if (strcasestr(text, MONTHS[i]) && strpbrk(text, DIGITS))
            return true;
    text += strspn(text, SPACES);
    for (int part = 0; part < 3; part++) {
        if (part > 0 && !is_one_of(*text++, "/-"))
            return false;
        if (!is_digit(*text))
            return false;
        text += strspn(text, DIGITS);
    }
    return text[strspn(text, SPACES)] == '\0';
}

static bool is_bracketed_amount(const char *text) {
    text += strspn(text, SPACES);
    size_t inside = *text == '(' ? strspn(text + 1, DIGITS ".," SPACES) : 0;
    return inside > 0 && text[1 + inside] == ')' &&
           text[2 + inside + strspn(text + 2 + inside, SPACES)] == '\0';
}

static bool has_operator(const char *text) {
    const char *start = text + strspn(text, SPACES);
    for (const char *c = start; *c; c++)
        if (is_one_of(*c, "*/^!(") ||
            (is_one_of(*c, "+-") && c > start && !follows_exponent_mark(text, c)))
            return true;
    return false;
}

/* How many groups of three digits follow the first digits of a number, each after the same mark. */
static size_t count_groups(const char *digits, const char *mark, size_t most) {
    size_t count = 0;
    bool can_lead =
        mark > digits && mark - digits <= 3 && *digits != '0' && is_one_of(*mark, " ,.");
    while (can_lead && count < most && mark[4 * count] == *mark &&
           strspn(mark + 4 * count + 1, DIGITS) == 3)
        count++;
    return count;
}

static void join_decimals(char *point) {
    for (; strspn(point + 1, DIGITS) == 3 && point[4] == ' '; point += 4) {
        size_t next = strspn(point + 5, DIGITS);
        if (next == 0 || next > 3)
            return;
        point[4] = '_';
    }
}

/* What the points, commas and spaces in one number say by themselves. */
typedef struct {
    size_t start;  /* the place of the first */
    size_t groups; /* how many of them can only separate thousands */
    char decimal;  /* the decimal mark that they show, EITHER_MARK as in 1,234, or NO_MARK */
} marking;

static marking marking_of(const char *digits, bool may_group) {
    marking m = {.start = strspn(digits, DIGITS)};
    const char *first = digits + m.start;
    /* Groups that stay apart each come here in turn, so counting them all would be quadratic. */
    size_t groups = count_groups(digits, first, may_group ? SIZE_MAX : 2);
    char after = first[4 * groups];
    bool is_lone = groups == 1 && *first != ' ' && !is_one_of(after, ".,");
    bool is_scientific = m.start == 1 && is_one_of(after, "eE");
    if (is_lone && !is_scientific)
        return (marking){.start = m.start, .decimal = EITHER_MARK};
    /* The same mark again would stand before a group of another length. */
    if (may_group && !is_lone && (*first == ' ' || after != *first))
        m.groups = groups;
    const char *point = first + 4 * m.groups;
    if (is_one_of(*point, ".,") && is_digit(point[1]))
        m.decimal = *point;
    else if (m.groups > 0 && *first != ' ')
        m.decimal = *first == ',' ? '.' : ',';
    return m;
}

static const char *refusal_of_either_mark(char mark, const table_style *table) {
    if (!table)
        return "this comma could separate thousands or decimals, so leave it out or write a point";
    return mark == ',' ? "this comma could separate thousands or decimals, and no row has shown "
                         "which, so leave it out, or add a 0 to the decimals, as in 42,2340"
                       : "this point could separate thousands or decimals, and no row has shown "
                         "which, so leave it out, or add a 0 to the decimals, as in 42.2340";
}

/* Makes the marks between a number's groups into _, and its decimal comma into a point. Returns
 * NULL, or why it cannot. Outside a table the decimal mark is the point, which never groups. */
static const char *settle_marks(char *digits, const table_style *table, bool may_group) {
    marking m = marking_of(digits, may_group);
    char *point = digits + m.start, decimal = (char)(table ? table->mark : '.');
    bool is_shown = table && table->is_shown;
    if (m.decimal == EITHER_MARK && *point != decimal) {
        if (!is_shown)
            return refusal_of_either_mark(*point, table);
        if (!may_group)
            return "this mark separates thousands, so leave it out of an expression";
        m.groups = 1;
    } else if (is_shown && is_one_of(m.decimal, ".,") && m.decimal != decimal) {
        return decimal == ',' ? "this table has shown the comma as its decimal mark, so use that "
                                "in all its numbers"
                              : "this table has shown the point as its decimal mark, so use that "
                                "in all its numbers";
    }
    for (; m.groups > 0 && (table || *point != '.'); m.groups--, point += 4)
        *point = '_';
    if (table && *point == ',' && is_digit(point[1]))
        *point = '.';
    if (may_group && *point == '.')
        join_decimals(point);
    return NULL;
}

const char *pasted_settle(char *copy, const entry *e, const char **at) {
    *at = e->kind == ENTRY_URL_TEXT ? settle_pluses(copy, e->names != NULL) : NULL;
    if (*at)
        return "in a URL or form this + could be a plus or a space, so write %2B to add, or leave "
               "it out to join the digits";
    *at = copy;
    if (e->table && is_date(copy))
        return "it looks like a date, which is what a spreadsheet makes of a fraction, so format "
               "that column as text and enter it again";
    if (e->table && is_bracketed_amount(copy))
        return "in a spreadsheet these brackets could mean a negative number or just the number, "
               "so write a minus sign or leave them out";
    bool may_group = !has_operator(copy);
    for (char *c = strpbrk(copy, DIGITS ".,"); c; c = strpbrk(c, DIGITS ".,"), may_group = false) {
        *at = c + strspn(c, DIGITS);
        const char *refusal = settle_marks(c, e->table, may_group);
        if (refusal)
            return refusal;
        c += strspn(c, DIGITS ".,_");
    }
    return NULL;
}

char pasted_decimal_mark(span cell, buffer *scratch) {
    scratch->length = 0;
    pasted_copy(scratch, &(entry){.value = cell}, SIZE_MAX);
    const char *copy = buffer_text(scratch);
    bool may_group = !has_operator(copy);
    char found = NO_MARK;
    for (const char *c = strpbrk(copy, DIGITS ".,"); c;
         c = strpbrk(c, DIGITS ".,"), may_group = false) {
        marking m = marking_of(c, may_group);
        if (is_one_of(m.decimal, ".,"))
            return m.decimal;
        found = (char)(found ? found : m.decimal);
        c += strspn(c, DIGITS ".,_");
    }
    return found;
}

/* Whether the `groups` that follow `mark` could as well be numbers of their own. A no-break or thin
 * space joins, and so does all that a table did not take for its separator. */
static bool could_be_list(const char *mark, size_t groups, const entry *e) {
    for (size_t i = 0; i < groups; i++)
        if (mark[4 * i + 1] == '0')
            return false;
    if (*mark == ' ')
        return span_find(e->value, " ") && (!e->table || e->table->has_one_column);
    return *mark == ',' && !e->table;
}

const char *pasted_doubt(const char *copy, const entry *e, bool is_whole) {
    const char *digits = copy + strspn(copy, SPACES "+-");
    marking m = marking_of(digits, true);
    size_t groups = m.decimal == EITHER_MARK ? 1 : m.groups;
    const char *mark = digits + m.start, *end = mark + 4 * groups;
    if (groups == 0 || end[strspn(end, SPACES)] != '\0')
        return NULL;
    if (m.groups > 0)
        return could_be_list(mark, groups, e)
                   ? "it could be one number or a list, so leave out what stands between the "
                     "digits of one number; " BATCH_ADVICE
                   : NULL;
    if (!is_whole || e->kind == ENTRY_JSON_NUMBER || (e->table && e->table->is_shown))
        return NULL;
    return *mark == ',' ? "its comma could separate thousands or decimals, so write 12,000 as "
                          "12000 or as 12; " BATCH_ADVICE
                        : "its point could separate thousands or decimals, so write 12.000 as "
                          "12000 or as 12";
}
