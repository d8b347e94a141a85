/* The same bytes mean the same in a body and on standard input. */
#include "http/client.h"

#include <fcntl.h>
#include <iconv.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define BYTES(literal)                                                                             \
    (bytes) {                                                                                      \
        literal, sizeof(literal) - 1                                                               \
    }

typedef struct {
    const char *data;
    size_t length;
} bytes;

typedef struct {
    int status;
    const char *output, *errors;
} run;

static int scratch_file(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
}

/* Each piece is written once the command has taken the one before. */
static run run_in_pieces(const char *format, bytes input, bool is_split) {
    static const char *output, *errors;
    if (!output) {
        output = text_of("%s/output", scratch_folder());
        errors = text_of("%s-errors", output);
    }
    int ends[2], status = 0;
    ck_assert_int_eq(pipe2(ends, O_CLOEXEC), 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[0], STDIN_FILENO);
        dup2(scratch_file(output), STDOUT_FILENO);
        dup2(scratch_file(errors), STDERR_FILENO);
        execl(built("gridsolve"), "gridsolve", "nmover", format, NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[0]);
    signal(SIGPIPE, SIG_IGN);
    for (size_t sent = 0; sent < input.length;) {
        size_t most = input.length - sent,
               count = !is_split ? most
                                 : (size_t)random_between(
                                       1, random_between(0, 1) && most > 3 ? 3 : (long)most);
        if (write(ends[1], input.data + sent, count) < 0)
            break;
        sent += count;
        for (int unread = 1, tries = 0; unread > 0 && tries < 200; tries++)
            if (ioctl(ends[1], FIONREAD, &unread) == 0 && unread > 0)
                pause_for(0.0001);
    }
    close(ends[1]);
    waitpid(child, &status, 0);
    return (run){WEXITSTATUS(status), file_text(output), file_text(errors)};
}

static const char *shown(bytes input) {
    const char *text = "";
    for (size_t i = 0; i < input.length && i < 300; i++)
        text = text_of(input.data[i] < ' ' ? "%s\\x%02x" : "%s%c", text, input.data[i] & 0xFF);
    return text;
}

static response *expect_alike(const char *format, bytes input) {
    response *r = send_request((request){"POST",
                                         text_of("/nmover?%s", format),
                                         {"Content-Type: text/plain"},
                                         input.data,
                                         input.length});
    run done = run_in_pieces(format, input, true);
    bool has_failed_row = strtol(header_of(r, "Failed-Items"), NULL, 10) > 0;
    expect(r->status == 200 ? done.status == has_failed_row && strcmp(done.output, r->body) == 0
                            : done.status == 2 && strstr(done.errors, field_of(r, "detail")),
           "%s: the server gave %s, and the command %d, %s%s", shown(input), r->body, done.status,
           done.output, done.errors);
    return r;
}

static bytes encoded(const char *text, const char *encoding) {
    size_t unread = strlen(text), size = 2 * unread, room = size;
    char *in = text_of("%s", text), *data = kept(size), *out = data;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    ck_assert_uint_eq(iconv(converter, &in, &unread, &out, &room), 0);
    iconv_close(converter);
    return (bytes){data, size - room};
}

static const char *random_json(void) {
    static const char *const FIRSTS[] = {"{\"n\":5}",       " {\"n\":\n10}",   "{\"n\":0}",
                                         "[4,\n{\"n\":9}]", "// a\n{\"n\":5}", "```json\n{}"};
    static const char *const VALUES[] = {"{\"n\":10}", "{\n\"n\":4,\"id\":\"Zoë 𝄞\"}",
                                         "6",          "\"2^3\"",
                                         "[5,10]",     "[2]",
                                         "[]",         "null",
                                         "{\"m\":1}",  "{\"n\":9}",
                                         "{\"n\":",    "x"};
    static const char *const GAPS[] = {"\n", "\n", "\r\n", "\n\n ", " ", ""};
    const char *text = FIRSTS[random_between(0, 1) ? 0 : random_between(0, COUNT_OF(FIRSTS) - 1)];
    for (long more = random_between(0, 4); more > 0; more--)
        text = text_of("%s%s%s", text, PICK(GAPS), PICK(VALUES));
    return text_of("%s%s", text, random_between(0, 1) ? "\n" : "");
}

static const char *random_table(bool may_mix) {
    static const char *const TOPS[] = {
        "n,a",        "Shares\n\nN,a", "# n,a", "# n, the piece\nn,a",
        "sep=,\nn,a", "n,\"a\nb\"",    "7",     "n,n",
        "0",          "a,b \"c",       "7;1,5"};
    static const char *const ROWS[] = {"10,Zoë€",    "5",     "n",        "1.000;2.0",
                                       "",           ",",     "0,𝄞",      "4,\"two\r\nlines\"",
                                       "9,\"\"\"\"", "1,2,3", "2,\"open", "8,Zo\xEB\x80",
                                       "25,\x81"};
    static const char *const ENDS[] = {"\n", "\r\n", "\r"};
    const char *end = PICK(ENDS), *text = PICK(TOPS);
    for (long rows = random_between(1, 14); rows > 0; rows--)
        text = text_of("%s%s%s", text, end,
                       ROWS[random_between(0, COUNT_OF(ROWS) - (may_mix ? 1 : 3))]);
    return text;
}

TEST(random_input_in_random_pieces) {
    static const char *const FORMATS[] = {"format=json", "format=json", "format=jsonl",
                                          "format=csv", "format=text"};
    static const char *const ENCODINGS[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    start_server("");
    int answered = 0, rounds = SANITIZED ? 100 : 600;
    for (int round = 0; round < rounds; round++) {
        bool is_marked = random_between(0, 1), is_json = random_between(0, 1);
        const char *text = is_json ? random_json() : random_table(!is_marked);
        bytes input = is_marked ? encoded(text_of("\uFEFF%s", text), PICK(ENCODINGS))
                                : (bytes){text, strlen(text)};
        const char *format = PICK(FORMATS);
        run whole = run_in_pieces(format, input, false), split = run_in_pieces(format, input, true);
        expect(whole.status == split.status && !strcmp(whole.output, split.output) &&
                   !strcmp(whole.errors, split.errors),
               "%s with %s gave %s%s, and in pieces %s%s", shown(input), format, whole.output,
               whole.errors, split.output, split.errors);
        /* In the other formats, the command cannot wait to see whether one object stays alone. */
        answered += expect_alike(is_json ? "format=json" : format, input)->status == 200;
    }
    ck_assert(answered > rounds / 3 && answered < rounds);
}

static void expect_reading(bytes input, const char *reply) {
    ck_assert_str_eq(expect_alike("format=text", input)->body, reply);
}

TEST(what_the_bytes_mean) {
    start_server("");
    expect_reading(BYTES("{\"n\":5}\n{\"n\":\n10}"), "1\n1/2\n");
    expect_reading(BYTES("{\"n\":5}\n10\n\"4\"\n[9,8]\n"), "1\n1/2\n1/4\n1/9\n1/8\n");
    ck_assert(strstr(expect_alike("format=text", BYTES("4\n10\n# n\n9\n"))->body, "1/4\n1/2\n# "));
    ck_assert(strstr(post("/walk?format=text", FORM, "# d, in metres\n1,1,2\n")->body, "\n-1 1\n"));
    expect_problem(post("/walk", FORM, "# x,y\n1,1\n"), 400, "missing_parameter", "d", "column");
    expect_reading(BYTES("Shares\n# n\n10\n"), "1/2\n");
    expect_problem(expect_alike("format=text", BYTES("{\"n\":5} 10\n4")), 400, "invalid_json", "",
                   "after the end");
    expect_reading(BYTES("#n\n10\n"), "1/2\n");
    expect_problem(expect_alike("format=text", BYTES("n,a\r\n\r\r\n10,\x81\n")), 400,
                   "invalid_parameter", "", "line 4 of the table is not valid UTF-8");
    expect_problem(expect_alike("format=text", BYTES("{\"n\":5}\n{\"id\":\"\xE9\"}\n")), 400,
                   "invalid_json", "", "line 2, column 8: the text is not valid UTF-8");
    ck_assert_str_eq(post("/walk?format=text", FORM, "# d x y\n3 1 0\n")->body, "-1 1\n");
    expect_field(post("/walk?x=1", FORM, "# x,y,d\n7,0,3\n"), "0.input.# x", "7");
    expect_field(expect_alike("format=json", BYTES("# n, the piece\nn,a\n10,b\n")), "0.input.a",
                 "b");
    expect_problem(expect_alike("format=text", BYTES("{\"n\":5} 6\n")), 400, "invalid_json", "",
                   "after the end");
    expect_problem(expect_alike("format=text", BYTES("// a\n{\"n\":5}\n")), 400, "invalid_json", "",
                   "comment");
    expect_problem(expect_alike("format=text", BYTES("\xFF\xFEn\0\n\0005\0\0\xD8\n\0")), 400,
                   "invalid_parameter", "", "UTF-16");
    expect_problem(expect_alike("format=text", BYTES("\xFF\xFEn\0\n\0005\0\0\xD8")), 400,
                   "invalid_parameter", "", "UTF-16");

    const char *mixed = text_of("n,a\n10,Zoë\n%s4,Zo\xEB\n", repeated("5,a\n", 40000));
    expect_problem(expect_alike("format=json", (bytes){mixed, strlen(mixed)}), 400,
                   "invalid_parameter", "", "line 40003 ");
}

TEST(slips_in_json_are_named_both_ways) {
    static const char *const CASES[][2] = {
        {"/* a */\n{\"n\":5}\n", "comment"}, {"# a\n[5]\n", "comment"},
        {"{\"n\":\u00A05}", "no-break"},     {"{\"n\":Infinity}", "finite"},
        {"{\u201Dn\":5}", "curly"},          {"{\u2018n\":5}", "curly"},
        {"{\"n\":+5}", "no such number"},    {"{\"n\":.5}", "no such number"},
        {"{\"n\":\"\\", "escape"},           {"{\"n", "ends too early"},
        {"{\"n\":5, 6}", "double quotes"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        expect_problem(expect_alike("format=json", (bytes){CASES[i][0], strlen(CASES[i][0])}), 400,
                       "invalid_json", "", CASES[i][1]);
    ck_assert(strstr(expect_alike("format=text", BYTES("{\"n\":1E+1}\ntrue\nfalse\n"))->body,
                     "1/2\n# a question must be"));
    ck_assert_str_eq(post("/nmover?format=text", "application/jsonlines", "10\n")->body, "1/2\n");
    ck_assert_str_eq(post("/nmover?format=text", "application/ld+json", "{\"n\":10}")->body,
                     "1/2\n");
}

TEST(a_reply_that_could_never_fit_is_not_busy) {
    start_server("--time-limit 100");
    const char *row = text_of("0,%s\n", repeated("x", 100000));
    response *r = post(text_of("/nmover?format=csv&fields=input.a%s", repeated(",input.a", 99)),
                       FORM, text_of("n,a%s\n%s", repeated(",", 60), repeated(row, 20)));
    ck_assert_str_eq(header_of(r, "Failed-Items"), "20");
    ck_assert(r->status == 200 && r->length < 128 << 20 && !strstr(r->body, "try again"));
}

static response *post_in(const char *charset, const char *cell) {
    return post("/nmover", text_of("text/csv; charset=%s", charset), text_of("n,a\n10,%s", cell));
}

TEST(a_table_is_read_in_its_declared_charset_or_refused) {
    static const char *const READ[][3] = {{"windows-1251", "\xC8\xE2\xE0\xED", "Иван"},
                                          {"\"Windows-1250\"", "\xA3\xF3\x64\x9F", "Łódź"},
                                          {"windows-1252", "\xEB\x80", "ë€"},
                                          {"windows-1255", "\xE0\xE1", "אב"},
                                          {"shift_jis", "\x8C\x6A\x94\x6E", "桂馬"},
                                          {"ISO-8859-1", "\xEB", "ë"},
                                          {"utf8", "ë", "ë"}};
    static const char *const REFUSED[][3] = {
        {"utf-8", "\xEB\x80", "line 2 of the table is not valid UTF-8"},
        {"us-ascii", "ë", "line 2 of the table is not valid us-ascii"},
        {"windows-1252", "\x81", "line 2"},
        {"shift_jis", "\x8C", "line 2"},
        {"cp1251//IGNORE", "a", "unknown"},
        {"!", "a", "unknown"},
        {"no-such", "a", "\"no-such\" is unknown"}};
    start_server("");
    for (size_t i = 0; i < COUNT_OF(READ); i++)
        expect_field(post_in(READ[i][0], READ[i][1]), "0.input.a", READ[i][2]);
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++)
        expect_problem(post_in(REFUSED[i][0], REFUSED[i][1]), 400, "invalid_parameter", "",
                       REFUSED[i][2]);
    expect_field(post("/nmover", "text/csv; charset=cp1251", "\uFEFFn,a\n10,ë"), "0.input.a", "ë");
    char *output = NULL;
    run_command(
        text_of(
            "printf 'n,a\\n10,\\310\\342' | iconv -f cp1251 -t utf-8 | '%s' nmover fields=input.a",
            built("gridsolve")),
        &output);
    ck_assert_str_eq(output, "Ив\n");
}

TEST(a_part_called_file_needs_no_file_name) {
    const char *form = "--b\r\nContent-Disposition: form-data; name=file\r\n\r\n%s\r\n--b--\r\n";
    start_server("");
    expect_field(post("/nmover", "multipart/form-data; boundary=b", text_of(form, "n\n5\n10")),
                 "1.fraction", "1/2");
    expect_field(
        post("/nmover?n=10", "multipart/form-data; boundary=b",
             "--b\r\nContent-Disposition: form-data; name=\"_charset_\"\r\n\r\nUTF-8\r\n--b--\r\n"),
        "fraction", "1/2");
    expect_field(post("/nmover?n=4", "multipart/form-data; boundary=b", text_of(form, "")),
                 "fraction", "1/4");
}

TEST(a_picture_takes_one_question_by_post) {
    start_server("");
    const char *wanted = get("/coverage.svg?n=8&x=4&theme=dark")->body;
    ck_assert_str_eq(post("/coverage.svg", JSON, "{\"n\":8,\"x\":4,\"theme\":\"dark\"}")->body,
                     wanted);
    ck_assert_str_eq(post("/coverage.svg?theme=dark", FORM, "n=8&x=4")->body, wanted);
    expect_problem(post("/coverage.svg", JSON, "[{\"n\":8,\"x\":4}]"), 400, "invalid_parameter", "",
                   "one question");
    expect_problem(post("/coverage.svg", FORM, "n,x\n8,4\n"), 400, "invalid_parameter", "",
                   "one question");
}
