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
static const char *settle_pluses(char *text) {
    bool is_expression = strpbrk(text, "^*!(") != NULL;
    for (char *gap = strpbrk(text, SPACES); gap; gap = strpbrk(gap, SPACES)) {
        size_t length = strspn(gap, SPACES);
        char *plus = memchr(gap, PLUS_OR_SPACE, length), *next = gap + length;
        bool joins =
            gap > text && is_one_of(gap[-1], DIGITS ".)!") && is_one_of(*next, DIGITS ".(fF");
        if (plus && joins && (!is_expression || (next[0] == '0' && is_digit(next[1]))))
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

/* Whether `mark`, which stands before each of several `groups` or of one, can only separate
 * thousands. `after` is the character that follows the last. */
static bool separates_thousands(char mark, size_t groups, char after, entry_kind kind) {
    if (mark == ' ')
        return true;
    if (after == mark) /* before a group of another length */
        return false;
    if (mark == '.' && !is_cell(kind))
        return false;
    return groups > 1 || is_one_of(after, ".,");
}

/* Makes the marks between a number's groups into _, and its decimal comma into a point. False if
 * its one mark could be either, and the kind of entry does not say which. */
static bool settle_marks(char *digits, entry_kind kind, bool may_group) {
    char *point = digits + strspn(digits, DIGITS), mark = *point;
    /* Groups that stay apart each come here in turn, so counting them all would be quadratic. */
    size_t groups = count_groups(digits, point, may_group ? SIZE_MAX : 2);
    char after = point[4 * groups], decimal_mark = kind == ENTRY_SEMICOLON_CELL ? ',' : '.';
    bool is_scientific = point - digits == 1 && is_one_of(after, "eE");
    bool is_lone_mark = groups == 1 && mark != ' ' && !is_one_of(after, ".,"); /* as in 1,234 */
    if (is_lone_mark && !is_scientific && mark != decimal_mark)
        return false;
    if (may_group && separates_thousands(mark, groups, after, kind))
        for (; groups > 0; groups--, point += 4)
            *point = '_';
    if (is_cell(kind) && *point == ',' && is_digit(point[1]))
        *point = '.';
    if (may_group && *point == '.')
        join_decimals(point);
    return true;
}

const char *pasted_settle(char *copy, entry_kind kind, const char **at) {
    *at = kind == ENTRY_URL_TEXT ? settle_pluses(copy) : NULL;
    if (*at)
        return "in a URL or form this + could be a plus or a space, so write %2B to add, or leave "
               "it out to join the digits";
    *at = copy;
    if (is_cell(kind) && is_date(copy))
        return "it looks like a date, which is what a spreadsheet makes of a fraction, so format "
               "that column as text and enter it again";
    if (is_cell(kind) && is_bracketed_amount(copy))
        return "in a spreadsheet these brackets could mean a negative number or just the number, "
               "so write a minus sign or leave them out";
    bool may_group = !has_operator(copy);
    for (char *c = strpbrk(copy, DIGITS ".,"); c; c = strpbrk(c, DIGITS ".,"), may_group = false) {
        *at = c + strspn(c, DIGITS);
        if (!settle_marks(c, kind, may_group))
            return **at == ','
                       ? "this comma could separate thousands or decimals, so leave it out or "
                         "write a point"
                       : "in a table with semicolons this point could separate thousands or "
                         "decimals, so leave it out or write a comma";
        c += strspn(c, DIGITS ".,_");
    }
    return NULL;
}

bool could_be_list(span text) {
    text = span_trim(text);
    span_skip_all(&text, "+-");
    size_t groups = 0;
    do {
        if (span_starts(text, "0") || span_take_digits(&text).length == 0)
            return false;
        groups++;
    } while (span_skip(&text, ","));
    return groups > 1 && text.length == 0;
}
