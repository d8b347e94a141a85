/* Tables, multipart forms, and the shorter spellings of JSON. */
#include "http/client.h"

#include <iconv.h>
#include <stdlib.h>

#define CSV "text/csv"
#define SHARES "/nmover?format=text"
/* A walk of no length ends where it starts, so the reply shows how x and y were read. */
#define ECHO "/walk?d=0&format=text&fields=exact"
#define MULTIPART "multipart/form-data; boundary=b"
#define PART(attributes, text)                                                                     \
    "--b\r\nContent-Disposition: form-data; " attributes "\r\n\r\n" text "\r\n"

typedef struct {
    const char *target, *body, *reply;
} example;

static void expect_replies(const example *examples, size_t count) {
    start_server("");
    for (const example *e = examples; e < examples + count; e++) {
        const char *got = post(e->target, FORM, e->body)->body;
        expect(strcmp(got, e->reply) == 0, "%s with %s: %s", e->target, e->body, got);
    }
}

static response *post_encoded(const char *target, const char *text, const char *encoding) {
    size_t unread = strlen(text), size = 2 * unread, room = size;
    char *in = text_of("%s", text), *bytes = kept(size), *out = bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    ck_assert_uint_eq(iconv(converter, &in, &unread, &out, &room), 0);
    iconv_close(converter);
    return send_request((request){"POST", target, {NULL}, bytes, size - room});
}

static const char *written_cell(const char *text, char separator) {
    if (*text && !strpbrk(text, separator == ' ' ? "\"\r\n\t" : "\"\r\n") &&
        !strchr(text, separator) && random_between(0, 3))
        return text_of(random_between(0, 3) ? "%s" : " %s ", text);
    const char *cell = "\"";
    for (; *text; text++)
        cell = text_of(*text == '"' ? "%s\"%c" : "%s%c", cell, *text);
    return text_of("%s\"", cell);
}

static const char *written_row(const char **cells, size_t count, size_t first, char separator) {
    const char *row = written_cell(cells[first % count], separator);
    for (size_t i = 1; i < count; i++)
        row =
            text_of("%s%c%s", row, separator, written_cell(cells[(first + i) % count], separator));
    return row;
}

/* Sets three cells with that decimal mark, and returns the same question as JSON. */
static const char *random_walk(const char **cells, char mark) {
    const char *numbers[3];
    for (size_t i = 0; i < 3; i++) {
        long whole = random_between(-5000, 5000), cents = random_between(0, 99);
        numbers[i] = text_of("%ld.%02ld", whole, cents);
        cells[i] = text_of("%ld%c%02ld", whole, mark, cents);
    }
    return text_of("{\"x\":%s,\"y\":%s,\"d\":%s}", numbers[0], numbers[1], numbers[2]);
}

TEST(every_dialect_is_read_back) {
    static const char SEPARATORS[] = {',', ';', '\t', ' '};
    static const char *const ENDS[] = {"\n", "\r\n", "\r"};
    static const char *const ENCODINGS[][2] = {
        {"UTF-8", ""}, {"UTF-8", "\uFEFF"}, {"UTF-16LE", "\uFEFF"}, {"UTF-16BE", "\uFEFF"}};
    static const char *const NOTES[] = {"",     "plain",   "Café – 5 €", "a,b;c\td",    "\"",
                                        "\"\"", "5\" \\n", "x",          "two\r\nlines"};
    start_server("");
    for (int round = 0; round < 400; round++) {
        char separator = PICK(SEPARATORS);
        const char *end = PICK(ENDS), *const *encoding = PICK(ENCODINGS), *table = encoding[1];
        const char *names[] = {"x", "Y", "d", separator == ' ' ? "id" : "note"}, *cells[5][4];
        size_t first = (size_t)random_between(0, 3), rows = (size_t)random_between(1, 5);
        if (!random_between(0, 3))
            table = text_of("%ssep=%c%s", table, separator, end);
        for (long titles = random_between(-9, 9); titles > 0; titles--)
            table = text_of("%sWalks for d up to 100%s", table, end);
        table = text_of("%s%s%s", table, written_row(names, 4, first, separator), end);
        const char *clean = "";
        for (size_t i = 0; i < rows; i++) {
            clean = text_of("%s%s", clean, random_walk(cells[i], round % 2 ? '.' : ','));
            cells[i][3] = PICK(NOTES);
            if (!random_between(0, 4))
                table = text_of("%s%c%s", table, separator, end);
            table = text_of("%s%s%s", table, written_row(cells[i], 4, first, separator),
                            i + 1 < rows || random_between(0, 1) ? end : "");
        }
        response *got = post_encoded("/walk", table, encoding[0]),
                 *wanted = post("/walk", LINES, clean);
        for (size_t i = 0; i <= rows; i++) {
            const char *exact = text_of("%zu.exact", i);
            bool same = strcmp(field_of(got, exact), field_of(wanted, exact)) == 0;
            for (size_t j = 0; i < rows && j < 4; j++)
                same &= !strcmp(field_of(got, text_of("%zu.input.%s", i, names[j])), cells[i][j]);
            expect(same && got->status == 200, "%s in %s: %s", table, encoding[0], got->body);
        }
    }
}

TEST(files_as_programs_save_them) {
    static const char *const FILES[] = {
        /* Excel in the United States, in Germany, and in France */
        "\uFEFFx,y,\r\n\"1,234.50\",-2.5E-01,\r\n,,\r\n",
        "Tabelle 1;;\r\n;;\r\n;X;Y\r\n;1.234,50;-0,25\r\n",
        "x;y\r\n1\u202F234,5;-2,50E-01\r\n",
        /* LibreOffice in Germany, and Google Sheets in Sweden */
        "\"x\",\"y\"\n\"1234,5\",\"-0,25\"\n",
        "x\ty\r\n1\u00A0234,50\t\u22120,25",
        /* R's write.csv, write.csv2 and write.table; pandas; NumPy's savetxt */
        "\"\",\"x\",\"y\"\n\"1\",1234.5,-0.25\n",
        "\"\";\"x\";\"y\"\n\"1\";1234,5;-0,25\n",
        "\"x\" \"y\"\n1234.5 -0.25\n",
        ",x,y\n0,1234.5,-0.25\n",
        "1.234500000000000000e+03 -2.500000000000000000e-01\n",
    };
    start_server("");
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        const char *got = post(ECHO, CSV, FILES[i])->body;
        expect(strcmp(got, "1234.5 -0.25\n") == 0, "%s: %s", FILES[i], got);
    }
}

TEST(headers_and_separators) {
    static const example EXAMPLES[] = {
        {SHARES, "10\n5\n", "1/2\n1\n"},
        {SHARES, "10\n", "1/2\n"},
        {SHARES, "n\n", ""},
        {SHARES, "Shares for n up to 100\nN\n10\n", "1/2\n"},
        {SHARES, "a\nb\nc\nd\ne\nf\ng\nh\n0\nn\n10\n", "1/2\n"},
        {SHARES, "n\n1,000,000\n1 000 000\n", "1/64\n1/64\n"},
        {SHARES, "n,a\n10,,, \n5\n", "1/2\n1\n"},
        {SHARES, "a,b;n\n1,2;10\n", "1/2\n"},
        {SHARES, "a;b\tn\n1;2\t10\n", "1/2\n"},
        {SHARES, "\"a;b\",n\n1,10\n", "1/2\n"},
        {SHARES, "sep=|\na;b|n\n1|10\n", "1/2\n"},
        {SHARES, "# a comment\nn\n10\n", "1/2\n"},
        {SHARES, "n,size\n10,\"5\" nail\n", "1/2\n"},
        {SHARES, "\r\n&n=10\r\n", "1/2\n"},
        {ECHO, "  1   2 \n3\t4\n", "1 2\n3 4\n"},
        {ECHO "&x=7", "1\n2\n", "7 1\n7 2\n"},
        {"/piece?format=text", "piece\n(1,2)\n1,3\n", "1\n1/2\n"},
        {"/nmover?fields=fraction", "10\n", "[{\"input\":{\"n\":\"10\"},\"fraction\":\"1/2\"}]\n"},
        {SHARES "&fields=input.2,input.4,input.a,input.A", "n,,a,a,A\n1,p,q,r,s\n", "p r q s\n"},
        {"/nmover?format=csv&fields=input", "2,3,,03,n\n",
         "input.1,input.2,input.3,input.03,input.n,error\r\n"},
    };
    expect_replies(EXAMPLES, COUNT_OF(EXAMPLES));
    expect_field(post("/nmover", CSV, text_of("%sn\n10\n", repeated("a\n", 10))),
                 "10.error.parameter", "n");
    static const char *const TYPES[] = {"", "text/plain", "application/vnd.ms-excel", FORM};
    for (size_t i = 0; i < COUNT_OF(TYPES); i++)
        expect_body(post(SHARES, TYPES[i], "n\n10\n"), "1/2");
}

TEST(decimal_marks) {
    static const example EXAMPLES[] = {
        {ECHO, "x\ty\n81,42\t0,125\n1.234,5\t42.234\n", "81.42 0.125\n1234.5 42234\n"},
        {ECHO, "x;y\n42,234;0.125\n1,234,567;1,234.5\n", "42234 0.125\n1234567 1234.5\n"},
        {ECHO, "x\ty\n42,234\t234,12\n", "42.234 234.12\n"},
        {ECHO, "x;y\n-39.234;-234.3\n", "-39.234 -234.3\n"},
        {ECHO, "1,5\t12.000\n", "1.5 12000\n"},
        {ECHO, "x\ty\ta\n12.000\t1\t1,5\n", "12 1\n"},
        {SHARES, "n\n1.000.000\n1.000\n2.000\n", "1/64\n1/8\n1/16\n"},
        {ECHO, "x,y\n1/2,(1-3)\n", "0.5 -2\n"},
    };
    expect_replies(EXAMPLES, COUNT_OF(EXAMPLES));
}

TEST(a_doubtful_row_fails_alone) {
    static const char *const TABLES[][2] = {
        {"x;y\n42.234;1\n1;2", "thousands"}, {"x\ty\n42,234\t1\n1\t2", "thousands"},
        {"x,y\n1/2/2024,1\n1,2", "date"},    {"x,y\n2024-01-02,1\n1,2", "date"},
        {"x,y\n(23),1\n1,2", "negative"},    {"x;y\n(1\u00A0234,50);1\n1;2", "negative"},
        {"x,y\n1..3,1\n1,2", "range"},       {"x,y\n1,5,2\n1,2", "more cells"},
        {"x,y\n1\n1,2", "y is required"},    {"x,y,a\n3,4,\"so\n5,6,a 5\" nail\n1,2,", "quote"},
    };
    start_server("");
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        response *r = post("/walk?d=0", CSV, TABLES[i][0]);
        expect(strstr(field_of(r, "0.error.detail"), TABLES[i][1]) && *field_of(r, "0.input.x") &&
                   strcmp(field_of(r, "1.y"), "2") == 0,
               "%s: %s", TABLES[i][0], r->body);
    }
    ck_assert(strstr(post(SHARES, CSV, "n,a\n1,\"b\n2,c\n")->body, "never closed"));
}

TEST(a_wrong_table_fails_the_request) {
    start_server("");
    expect_problem(post(SHARES, CSV, "n,N\n1,2\n"), 400, "invalid_parameter", "n", "twice");
    expect_problem(post(SHARES "&n=1", CSV, "n\n1\n"), 400, "invalid_parameter", "n", "twice");
    expect_problem(post(ECHO, CSV, "x,z\n1,2\n"), 400, "missing_parameter", "y", "column");
    expect_problem(post(SHARES "&n=1", CSV, "1\n"), 400, "invalid_parameter", "", "header");
    expect_problem(post(ECHO "&y=1..2", CSV, "1\n"), 400, "invalid_parameter", "y", "range");
    expect_problem(post(SHARES, CSV, "n,\"a\n1\n"), 400, "invalid_parameter", "", "quote");
    expect_problem(post(SHARES, CSV, "123"), 400, "unknown_parameter", "123", "--data-binary");
    expect_problem(post_encoded(SHARES, "n\n1\n", "UTF-16LE"), 400, "invalid_parameter", "",
                   "byte-order mark");
    expect_problem(post(SHARES, FORM, "```json\n[\n10\n]\n```\n"), 400, "invalid_json", "",
                   "fence");
    expect_problem(post(SHARES, FORM, "// N\n{\"n\":10}\n"), 400, "invalid_json", "", "comment");
}

TEST(sizes_are_judged_first) {
    start_server("");
    const char *rows = repeated("1\n", 100000);
    ck_assert_str_eq(post(SHARES, CSV, rows)->body, rows);
    expect_problem(post(SHARES, CSV, text_of("%s1", rows)), 413, "too_large", "", "rows");
    expect_problem(post(SHARES, CSV, text_of("n%s\n", repeated(",", 16384))), 413, "too_large", "",
                   "columns");
    const char *headers[] = {repeated(",", 1000), repeated("\1", 200)};
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        expect_field(post("/nmover", CSV, text_of("n,%s\n%s", headers[i], rows)), "code",
                     "limit_exceeded");
    expect_field(post("/nmover", CSV, text_of("n%s\n1\n", repeated(",a", 16383))), "0.input.16384",
                 "");
    ck_assert_int_eq(metric("buffered_bytes"), 0);
}

TEST(shorter_json) {
    static const example EXAMPLES[] = {
        {SHARES, "[10, \"5\", [2]]", "1/2\n1\n1/2\n"},
        {ECHO "&x=1", "[2, {\"y\":3}]", "1 2\n1 3\n"},
        {SHARES "&fields=id,n", "{\"n\":[10],\"id\":[\"a\"]}", "a 10\n"},
    };
    expect_replies(EXAMPLES, COUNT_OF(EXAMPLES));
    expect_field(post("/walk", JSON, "[1]"), "0.error.code", "invalid_parameter");
    expect_problem(post(SHARES, JSON, "{\"n\":[1,2]}"), 400, "invalid_parameter", "n", "array");
    expect_problem(post(SHARES, JSON, "{\"n\":{\"0\":10}}"), 400, "invalid_parameter", "n",
                   "orient=\"records\"");
    expect_problem(post(SHARES, JSON, "[{\"n\":NaN}]"), 400, "invalid_json", "", "null");
    expect_body(get(SHARES "&amp;n=10&_=1&fbclid=a&gclid=b&utm_source=c"), "1/2");
}

TEST(multipart_forms) {
    static const char *const FORMS[] = {
        PART("name=\"n\"", "10") "--b--\r\n",
        "preamble\n--b\ncontent-disposition: form-data; name=n\n\n10\n--b--\nepilogue",
        PART("name=\"n\"", "10") PART("name=\"f\"; filename=\"\"", "") "--b--",
        PART("name=\"n\"", "") PART("name=\"f\"; filename=\"a;b.csv\"", "n\r\n10") "--b--",
        PART("name=\"f\"; filename*=UTF-8''a", "n,a\n10,\"\n--bc\n\"") "--b--",
        PART("filename=\"blob\"; name=\"f\"", "[10]") "--b--",
    };
    start_server("");
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        expect_body(post(SHARES, MULTIPART, FORMS[i]), "1/2");
    expect_body(post(SHARES, "multipart/form-data", FORMS[0]), "1/2");
    expect_body(post(SHARES, "Multipart/Form-Data; charset=utf-8; boundary=\"b\"", FORMS[0]),
                "1/2");
    ck_assert(strstr(field_of(post(SHARES, FORM, FORMS[0]), "detail"), "Content-Type"));

    static const char *const BROKEN[][2] = {
        {"n=10", "boundary is not in it"},
        {PART("name=\"n\"", "10"), "ends before"},
        {PART("size=2", "10") "--b--", "no name"},
        {PART("filename=a", "1") PART("filename=b", "2") "--b--", "one file"},
    };
    for (size_t i = 0; i < COUNT_OF(BROKEN); i++)
        expect_problem(post(SHARES, MULTIPART, BROKEN[i][0]), 400, "invalid_parameter", "",
                       BROKEN[i][1]);
}
