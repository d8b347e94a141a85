/* `format` and `fields`, and that no way of asking changes an answer. */
#include "http/client.h"

#include <curl/curl.h>
#include <stdlib.h>

#define expect_csv(r, text) ck_assert_str_eq((r)->body, text "\r\n")

/* Through libcurl's own writer. `file` may be NULL. */
static const char *post_multipart(const char *path, const char *form, const char *file) {
    CURL *curl = curl_easy_init();
    curl_mime *mime = curl_mime_init(curl);
    for (char *rest = text_of("%s", form); rest;) {
        curl_mimepart *part = curl_mime_addpart(mime);
        curl_mime_name(part, strsep(&rest, "="));
        curl_mime_data(part, strsep(&rest, "&"), CURL_ZERO_TERMINATED);
    }
    if (file) {
        curl_mimepart *part = curl_mime_addpart(mime);
        curl_mime_name(part, "upload");
        curl_mime_filename(part, "my \"rows\"; 1.txt");
        curl_mime_data(part, file, CURL_ZERO_TERMINATED);
    }
    char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    curl_easy_setopt(curl, CURLOPT_URL, text_of("http://127.0.0.1:%d%s", server_port, path));
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_MIMEPOST, mime);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, stream);
    ck_assert_int_eq(curl_easy_perform(curl), CURLE_OK);
    curl_easy_cleanup(curl);
    curl_mime_free(mime);
    fclose(stream);
    const char *body = text_of("%s", bytes);
    free(bytes);
    return body;
}

/* Only rows of a range or a table have it. */
static const char *without_input(const char *reply) {
    char *text = text_of("%s", reply);
    for (char *start; (start = strstr(text, "\"input\":{"));) {
        const char *rest = strstr(start, "},") + strlen("},");
        memmove(start, rest, strlen(rest) + 1);
    }
    return text;
}

TEST(every_way_of_asking_in_every_format) {
    static const struct {
        const char *name, *type, *open, *row, *between, *close;
    } FORMATS[] = {
        {"json", JSON, "[", "{\"x\":%s,\"y\":%s}", ",", "]\n"},
        {"jsonl", LINES, "", "{\"x\":%s,\"y\":%s}\n", "", ""},
        {"csv", "text/csv; charset=utf-8", "x,y,error\r\n", "%s,%s,\r\n", "", ""},
        {"text", "text/plain; charset=utf-8", "", "%s %s\n", "", ""},
    };
    start_server("");
    for (size_t round = 0; round < 10 * COUNT_OF(FORMATS); round++) {
        size_t f = round % COUNT_OF(FORMATS);
        long x = random_between(-99, 99), y = random_between(-99, 99),
             d = random_between(-999, 999);
        const char *common = text_of("x=%ld&y=%ld&fields=x,y&format=%s", x, y, FORMATS[f].name);
        const char *target = text_of("/walk?%s", common), *rows[2];
        for (long i = 0; i < 2; i++) {
            response *plain = get(text_of("/walk?x=%ld&y=%ld&d=%ld", x, y, d + i));
            rows[i] = text_of(FORMATS[f].row, field_of(plain, "x"), field_of(plain, "y"));
        }

        const char *form = text_of("%s&d=%ld", common, d);
        const char *one =
            f == 0 ? text_of("%s\n", rows[0]) : text_of("%s%s", FORMATS[f].open, rows[0]);
        response *query = get(text_of("/walk?%s", form));
        ck_assert_str_eq(query->body, one);
        ck_assert_str_eq(header_of(query, "Content-Type"), FORMATS[f].type);
        ck_assert_str_eq(post("/walk", FORM, form)->body, one);
        ck_assert_str_eq(post(target, JSON, text_of("{\"d\":%ld}", d))->body, one);
        ck_assert_str_eq(post_multipart("/walk", form, NULL), one);

        const char *both = text_of("%s%s%s%s%s", FORMATS[f].open, rows[0], FORMATS[f].between,
                                   rows[1], FORMATS[f].close);
        response *range = get(text_of("%s&d=%ld..%ld", target, d, d + 1));
        ck_assert_str_eq(without_input(range->body), both);
        ck_assert_str_eq(header_of(range, "Content-Type"), FORMATS[f].type);
        static const char *const BODIES[] = {"[{\"d\":%ld},{\"d\":[%ld]}]", "[%ld,\"%ld\"]",
                                             "{\"d\":%ld}\n{\"d\":%ld}\n", "%ld\n%ld\n",
                                             "a;D\r\n;%ld\r\nb;%ld"};
        for (size_t i = 0; i < COUNT_OF(BODIES); i++) {
            const char *body = text_of(BODIES[i], d, d + 1);
            ck_assert_str_eq(without_input(post(target, FORM, body)->body), both);
            ck_assert_str_eq(without_input(post_multipart("/walk", common, body)), both);
        }
    }
}

TEST(main_answers) {
    static const char *const ROUTES[][2] = {
        {"/nmover?n=10", "fraction"},
        {"/nmover/why?n=90", "reason"},
        {"/nmover/moves?n=25", "move_count"},
        {"/nmover/route?n=5&x=7&y=7", "moves"},
        {"/coverage?n=8&x=4", "percent"},
        {"/piece?piece=camel", "fraction"},
        {"/piece/route?piece=zebra&x=1&y=0", "moves"},
        {"/piece/reach?piece=knight&moves=5", "exactly"},
        {"/board/route?piece=knight&from=a1&to=h8", "moves"},
        {"/board/distances?piece=bishop&from=a1", "reached"},
    };
    start_server("");
    for (size_t i = 0; i < COUNT_OF(ROUTES); i++) {
        response *json = get(ROUTES[i][0]), *text = get(text_of("%s&format=text", ROUTES[i][0]));
        bool is_number = strcmp(ROUTES[i][1], "percent") == 0; /* which cJSON spells anew */
        expect(is_number ? strtod(text->body, NULL) == strtod(field_of(json, "percent"), NULL)
                         : strcmp(text->body, text_of("%s\n", field_of(json, ROUTES[i][1]))) == 0,
               "%s: %s", ROUTES[i][0], text->body);
        ck_assert_str_eq(get(text_of("%s&format=jsonl", ROUTES[i][0]))->body, json->body);
    }
    expect_body(get("/walk?x=-23&y=-39.234&d=-234.3&digits=4&format=text"), "39.2340 -21.8960");
    expect_body(get("/nmover?n=1..2&format=text"), "1 1\n2 1/2");
    expect_body(get("/nmover/route?n=2&x=1&y=0&format=text"), "-");
    response *unproved =
        get("/nmover/route?n=5^40*13^5&x=10^60&y=1&format=text&fields=optimal,moves");
    expect(strncmp(unproved->body, "false <=", strlen("false <=")) == 0, "%s", unproved->body);
}

TEST(fields_choose_and_order) {
    start_server("");
    expect_body(get("/walk?x=1&y=2&d=0&id=a&fields=exact.y"),
                "{\"id\":\"a\",\"exact\":{\"y\":\"2\"}}");
    expect_body(get("/walk?x=1&y=2&d=0&format=text&fields=y,%20EXACT,id"), "2 1 2 -");
    expect_csv(get("/walk?x=1&y=2&d=0..0&format=csv&fields=error,exact,input.d"),
               "exact.x,exact.y,input.d,error\r\n1,2,0,");
    expect_field(post("/nmover?fields=n", JSON, "[0]"), "0.error.parameter", "n");
    expect_problem(get("/walk?x=1&y=2&d=0&fields=exac&format=csv"), 400, "invalid_parameter",
                   "fields", "exact.x, exact.y, radius");
    expect_problem(post("/nmover?fields=input.b", FORM, "n,a\n"), 400, "invalid_parameter",
                   "fields", "input.n, input.a");
    expect_problem(get(text_of("/nmover?n=1&fields=%sn", repeated("n,", 99))), 400,
                   "invalid_parameter", "fields", "once");
    expect_problem(get("/nmover?n=1&format=xml"), 400, "invalid_parameter", "format", "csv");
    expect_problem(get("/nmover?n=0&format=text"), 400, "invalid_parameter", "n", "");
    expect_problem(post("/nmover", JSON, "{\"n\":1,\"format\":\"csv\"}"), 400, "unknown_parameter",
                   "format", "all the questions");

    /* So long a search starts again on a worker, and has to forget what it had found. */
    const char *table = text_of("n%s\n10\n", repeated(",", 300));
    const char *target = text_of("/nmover?format=text&fields=%sn", repeated("input.n,", 200));
    ck_assert_str_eq(post(target, FORM, table)->body, text_of("%s10\n", repeated("10 ", 200)));
}

TEST(csv_columns_and_quoting) {
    start_server("");
    expect_csv(get("/nmover?n=10&digits=3&format=csv"),
               "n,fraction,numerator,denominator,proportion,error\r\n10,1/2,1,2,0.500,");
    expect_csv(post("/nmover?format=csv", JSON, "[5,{\"n\":0,\"id\":\"a\\\"\\nb\"}]"),
               "id,n,fraction,numerator,denominator,proportion,error\r\n,5,1,1,1,1,\r\n"
               "\"a\"\"\nb\",,,,,,\"n must be at least 1; got 0\"");
    expect_csv(
        post("/nmover?format=csv", FORM, "n;a,b;id\n5;;c\n"),
        "id,input.n,\"input.a,b\",input.id,n,fraction,numerator,denominator,proportion,error\r\n"
        "c,5,,c,5,1,1,1,1,");
    expect_csv(get("/board/route?piece=knight&from=a1&to=c2&format=csv&fields=path,squares"),
               "path,squares,error\r\n\"[[0,0],[2,1]]\",\"[\"\"a1\"\",\"\"c2\"\"]\",");
}

TEST(users_text_stays_text) {
    static const char *const IDS[][2] = {
        {"%3D1", "'=1"},
        {"%2Ba", "'+a"},
        {"-1/2", "'-1/2"},
        {"@a,b", "\"'@a,b\""},
        {"%09a", "\"'\ta\""},
        {"-", "'-"},
        {"%0Da", "\"'\ra\""},
        {"-1.5", "-1.5"},
        {"%2B7", "+7"},
        {"a=b", "a=b"},
        {"a;%3D1%2B1;b", "\"a;'=1+1;b\""},
        {"-1e-5", "-1e-5"},
        {"-1e", "'-1e"},
        {"5%2BA1;", "\"5+A1;\""},
        {"a%09@b;;-c", "\"a\t'@b;;'-c\""},
        {"1;-1;%2B2.5;", "\"1;-1;+2.5;\""},
        {"a;%22%3D1", "\"a;'\"\"=1\""},
        {"a%0D%0A%3D1", "\"a\r\n'=1\""},
        {"%3D1;%3D2", "\"'=1;'=2\""},
    };
    start_server("");
    for (size_t i = 0; i < COUNT_OF(IDS); i++)
        ck_assert_str_eq(get(text_of("/nmover?n=1&format=csv&fields=id&id=%s", IDS[i][0]))->body,
                         text_of("id,error\r\n%s,\r\n", IDS[i][1]));
    expect_csv(post("/walk?y=1&d=0&format=csv&fields=input,exact.x", FORM, "-1/3\n"),
               "input.x,exact.x,error\r\n'-1/3,-1/3,");
    const char *body = post("/nmover?format=csv", "text/csv", "n,\"a;=1\"\n\"x;=2\",b\n")->body;
    expect(strstr(body, "\"input.a;'=1\",") && !strstr(body, ";="), "%s", body);
    expect_csv(get("/walk?x=-1/3..0&y=1&d=0&format=csv&fields=input"), "input.x,error\r\n-1/3,");
    expect_body(get("/nmover?n=1&format=text&fields=id&id=a%0Ab%1B%C2%85%C3%A9"), "a b  é");
    expect_body(get("/nmover?n=1&fields=id&id=%0A%1B"), "{\"id\":\"\\n\\u001b\"}");
    response *r = post("/nmover?format=text", JSON, "[0,10]");
    expect_body(r, "# n must be at least 1; got 0\n1/2");
    ck_assert_str_eq(header_of(r, "Failed-Items"), "1");
}
