/* The command, as a shell and other programs use it. */
#include "http/client.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* `line` is for a shell in which `g` is the program. */
static char *expect_status(const char *line, int status) {
    char *output = NULL;
    int got = run_command(
        text_of("g() { '%s' \"$@\"; }; { %s; } </dev/null", built("gridsolve"), line), &output);
    expect(got == status, "%s: exit %d, %s", line, got, output);
    return output;
}

static void expect_output(const char *line, int status, const char *text) {
    const char *output = expect_status(line, status);
    expect(strcmp(output, text) == 0, "%s printed %s", line, output);
}

TEST(every_solver_answers_as_its_route_does) {
    start_server("");
    response *index = get("/");
    const char *help = expect_status("g --help", 0), *example = NULL;
    for (int i = 0; *(example = field_of(index, text_of("routes.%d.example", i))); i++) {
        if (!strchr(example, '?'))
            continue;
        const char *route = field_of(index, text_of("routes.%d.path", i)) + 1;
        const char *shown =
            strstr(expect_status(text_of("g %s --help", route), 0), "Example: gridsolve ");
        expect(shown && strstr(help, route), "%s", route);
        const char *line = text_of("g %.*s %s", (int)strcspn(shown + 19, "\n"), shown + 19,
                                   strstr(route, ".svg") ? "" : "format=json");
        expect_output(line, 0, get(example)->body);
    }
}

TEST(words) {
    expect_output("g nmover 1+1", 0, "1/2\n");
    expect_output("g walk -- -1 0 1 id=--help", 0, "-1 -1\n");
    expect_status("g nmover -- --help", 2);
    ck_assert(strstr(expect_status("g nmover -h", 0), "Usage: gridsolve nmover"));
    expect_output("g coverage 4 n=8", 0, "43.28\n");
    expect_output("g --time-limit 5 /walk -1 -1 -1/2", 0, "-1 -0.5\n");
    expect_output("PORT=bad GRIDSOLVE_TIME_LIMIT=0.001 g nmover/moves 2^128+1", 0, "16\n");
    expect_output("g nmover 1..100001 | tail -n 1", 0, "100001 0\n");
    ck_assert(strstr(expect_status("g nmover/route 1000000009*1000000021 1 0", 0), "<="));
}

TEST(a_wrong_question_is_one_sentence_that_suits_a_command_line) {
    static const char *const CASES[][2] = {{"g nosuch", "no route"},
                                           {"g healthz", "no route"},
                                           {"g nmover 5 --healthcheck", "for the server"},
                                           {"g nmover 5 --time-limit x", "seconds"},
                                           {"g nmover <&-", "cannot read"},
                                           {"g nmover", "n is required"},
                                           {"g nmover 0", "at least 1"},
                                           {"g nmover 1 2", "NAME=VALUE"},
                                           {"g nmover n=1 N=2", "twice"},
                                           {"g nmover 5 m=1", "unknown"},
                                           {"g nmover 5 --port 1", "for the server"},
                                           {"g nmover 9^9^9", "digits"},
                                           {"g nmover.svg 1..2", "range"},
                                           {"g nmover </", "cannot read"},
                                           {"printf 'a\\0\\n' | g nmover", "zero byte"},
                                           {"echo '[1,' | g nmover", "JSON"},
                                           {"printf '{\\n\"n\":0}' | g nmover", "at least 1"},
                                           {"printf 'n,a\\n1,\\351' | g nmover", "iconv"},
                                           {"g nmover </dev/zero", "zero byte"},
                                           {"g nmover 5 --format=json", "NAME=VALUE"},
                                           {"echo x,y | g walk", "column"},
                                           {"echo 1 | g coverage 1..2", "range"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *said = expect_status(CASES[i][0], 2);
        expect(strstr(said, "gridsolve: ") == said && strstr(said, CASES[i][1]) &&
                   strchr(said, '\n')[1] == '\0' && !strstr(said, "query") && !strstr(said, "body"),
               "%s said %s", CASES[i][0], said);
    }
}

TEST(standard_input_in_every_form) {
    static const char *const INPUTS[] = {
        "printf '10\\n9'",
        ("printf "
         "'\\357\\273\\277Title\\r\\n\\r\\nnote;n\\r\\n\"a\\r\\nb\";10\\r\\n\\303\\251;9\\r\\n'"),
        "printf '\\377\\376n\\0\\n\\0001\\0000\\0\\n\\0009\\0'",
        "printf '{\"n\":10}\\n\\n{\"n\":9}'",
        "printf '{\"n\":10} {\"n\":9}'",
        "printf '{\\n\"n\":10}\\n{\\n\"n\":9}'",
        "printf '[\\n10,\\n9]'"};
    for (size_t i = 0; i < COUNT_OF(INPUTS); i++) {
        expect_output(text_of("%s | g nmover", INPUTS[i]), 0, "1/2\n1/9\n");
        /* A byte at a time. */
        expect_output(text_of("%s | od -An -v -to1 | tr ' ' '\\n' | grep . | while read -r b; do "
                              "printf \"\\\\$b\"; sleep 0.002; done | g nmover",
                              INPUTS[i]),
                      0, "1/2\n1/9\n");
    }
    expect_output("printf 'square,width\\nh8,\\na1,1' | g coverage/board", 0, "34.38\n100.00\n");
    expect_output("{ echo '{\"n\":10}'; sleep 0.4; } | g nmover format=json fields=n", 0,
                  "{\"n\":\"10\"}\n");
    expect_output(
        "printf '{\"n\":1,\"id\":7}\\n{\"n\":2}\\n' | g nmover/moves format=csv | cut -d, -f1,2", 0,
        "id,n\n7,1\n,2\n");
    const char *late_id = "printf '{\"n\":1}\\n{\"n\":2,\"id\":7}\\n' | g nmover format=csv";
    ck_assert(strstr(expect_status(late_id, 1), "name id in fields"));
    expect_output(text_of("%s fields=id,n", late_id), 0, "id,n,error\r\n,1,\r\n7,2,\r\n");
    expect_output("echo '{\"n\":-2}' | g nmover", 1, "# n must be at least 1; got -2\n");
    expect_output("echo '{\"n\":\"4..5\"}' | g nmover", 0, "4 1/4\n5 1\n");
    expect_output("echo '{\"n\":4}' | g coverage x=3..4", 0, "3 93.33\n4 100.00\n");
    ck_assert(strstr(expect_status("printf '5\\n0\\n5\\n' | g nmover", 1), "1\n# n must be"));
    const char *cut_short =
        expect_status("printf '{\"n\":5}\\n{\"n\":5}\\n{n}\\n{\"n\":5}' | g nmover", 2);
    expect(strstr(cut_short, "1\n1\ngridsolve: invalid JSON at line 3") == cut_short, "%s",
           cut_short);
}

TEST(maps_from_files) {
    static const char *const FILES[] = {
        "S#E\\n.#.\\n...\\n", "\\357\\273\\277S#E\\r\\n.#.\\r\\n...\\r\\n\\r\\n", "S#E\\n·#·\\n···",
        "\\377\\376S\\0#\\0E\\0/\\0.\\0#\\0.\\0/\\0.\\0.\\0.\\0"};
    const char *start = text_of("cd '%s'; r() { g board/route wazir \"$@\"; }", scratch_folder());
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        expect_output(
            text_of("%s; printf '%s' >m; r S E map=@m 'walls=#' && r S E map=@- 'walls=#' <m",
                    start, FILES[i]),
            0, "6\n6\n");
    expect_output(text_of("%s; echo 'a3 c3' | r map=@m", start), 0, "6\n");
    expect_output(text_of("%s; r S E map=@/dev/stdin <m", start), 0, "6\n");
    expect_output(text_of("%s; printf 'a2\\nb1\\n' >b; r a1 c1 blocked=@b", start), 0, "-\n");
    expect_output("g board/route wazir = E map==.E/x.x walls=.", 0, "-\n");

    static const char *const WRONG[][2] = {
        {"r S E map=@absent", "absent: No such"},
        {": >e; r S E map=@e", "e: it is empty"},
        {"r S E map=@.", "directory"},
        {"r S E map=@-", "standard input: it is empty"},
        {"r S E map=@$(printf %070d 0)/far", "from far: No such"},
        {"printf 'a\\0' >z; r S E map=@z", "z: map has a zero byte"},
        {"printf 'S\\r\\n\\267' >z; r S E map=@z", "z: line 2 of map is not valid UTF-8"},
        {"r map=@- <m", "the questions"},
        {"r S E map=@- blocked=@- <m", "both map and blocked"}};
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        const char *said = expect_status(text_of("%s; %s", start, WRONG[i][0]), 2);
        expect(strstr(said, WRONG[i][1]), "%s said %s", WRONG[i][0], said);
    }
    expect_output(text_of("%s; r a3 c3 <e; { read -r _; r a3 c3; } <b; g nmover 5 <m", start), 0,
                  "2\n2\n1\n");
    ck_assert(strstr(expect_status(text_of("%s; r a3 c3 <m", start), 0),
                     "warning: standard input is a file"));
    const char *said =
        expect_status("printf 'a1 c1\\na1 d1\\n' | g board/route wazir map=..../.... walls=x", 0);
    expect(strstr(said, "gridsolve: warning: ") == said && strstr(said, "(8)\n2\n3\n"), "%s", said);
}

TEST(endless_input_is_refused_at_the_limit_of_a_file) {
    static const char *const SOURCES[] = {"tr '\\0' 1 </dev/zero", "{ echo '['; yes 1,; }",
                                          "{ echo n; echo '\"'; yes 1; }"};
    for (size_t i = 0; i < (SANITIZED ? 1 : COUNT_OF(SOURCES)); i++)
        ck_assert(strstr(expect_status(text_of("%s 2>&- | g nmover", SOURCES[i]), 2), "512 MiB"));
}

TEST(the_time_limit_holds_for_each_row) {
    const char *hard = semiprime(300, 1);
    ck_assert(
        strstr(expect_status(text_of("g nmover %s --time-limit 0.1", hard), 1), "time limit"));
    const char *output =
        expect_status(text_of("printf '%s\\n10\\n' | g nmover --time-limit=0.5", hard), 1);
    expect(output[0] == '#' && strstr(output, "\n1/2\n"), "%s", output);
}

TEST(a_closed_output_is_an_error_even_when_a_socket_is_opened) {
    ck_assert(
        strstr(expect_status(text_of("g nmover %s >&-", semiprime(45, 1)), 1), "cannot write"));
}

TEST(a_control_character_does_not_reach_the_terminal) {
    ck_assert(strstr(expect_status("g nmover \"$(printf '\\302\\2332J')\"", 2), "\"\\x9b2J\""));
}

TEST(a_cell_is_whole_in_a_pipe_and_only_text_on_a_terminal) {
    static const char *const SHOWN[][3] = {
        {"csv", "\"\033[2J\xC2\x9B\177\ré\",\r\n", "\"\\u001b[2J\\u009b\\u007f\\u000dé\",\r"},
        {"json", "\\u001b[2J\xC2\x9B\177\\ré", "\\u001b[2J\\u009b\\u007f\\ré"}};
    for (size_t i = 0; i < COUNT_OF(SHOWN); i++) {
        const char *line = text_of(
            "printf 'n,a\\n5,\"\\033[2J\\302\\233\\177\\ré\"\\n' | g nmover format=%s fields=input",
            SHOWN[i][0]);
        const char *piped = expect_status(line, 0);
        expect(strstr(piped, SHOWN[i][1]), "%s", piped);

        const char *shown = run_on_terminal(
            text_of("g() { '%s' \"$@\"; }; %s && echo succeeded", built("gridsolve"), line));
        expect(strstr(shown, SHOWN[i][2]) && strstr(shown, "succeeded"), "%s", shown);
    }
}

TEST(a_full_disk_is_an_error) {
    static const char *const WORDS[] = {"nmover 10", "--help", "nmover --help", "--version"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        ck_assert(strstr(expect_status(text_of("g %s >/dev/full", WORDS[i]), 1), "No space"));
}

/* The running command, which the test's helpers know as the server. */
typedef struct {
    int input, output, terminal; /* our ends; its standard error is the terminal */
} talk;

static talk start_talk(const char *route) {
    int input[2], output[2], terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    char name[64];
    ck_assert(pipe2(input, O_CLOEXEC) == 0 && pipe2(output, O_CLOEXEC) == 0 &&
              unlockpt(terminal) == 0 && ptsname_r(terminal, name, sizeof name) == 0);
    server_pid = fork();
    if (server_pid == 0) {
        signal(SIGINT, SIG_DFL);
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(open(name, O_WRONLY | O_NOCTTY), STDERR_FILENO);
        execl(built("gridsolve"), "gridsolve", route, NULL);
        _exit(EXIT_FAILURE);
    }
    close(input[0]);
    close(output[1]);
    return (talk){input[1], output[0], terminal};
}

static void say(talk t, const char *text) {
    ck_assert_int_eq(write(t.input, text, strlen(text)), strlen(text));
}

/* Reads until `ending` has come, or the end. */
static const char *hear(int from, const char *ending) {
    char *text = kept(1 << 16), *end = text;
    *end = '\0';
    while (!strstr(text, ending) && poll(&(struct pollfd){from, POLLIN, 0}, 1, 60000) > 0 &&
           read(from, end, 1) == 1)
        *++end = '\0';
    return text;
}

TEST(each_line_is_answered_before_the_next_with_no_thread_or_process) {
    static const char *const TALKS[][2] = {
        {"10\n", "9\n"}, {"Shares\nn\n10\n", "9\n"}, {"{\"n\":10}\n", "{\"n\":9}\n"}};
    for (size_t i = 0; i < COUNT_OF(TALKS); i++) {
        talk t = start_talk("nmover");
        pid_t children[16];
        say(t, TALKS[i][0]);
        ck_assert_str_eq(hear(t.output, "\n"), "1/2\n");
        say(t, TALKS[i][1]);
        ck_assert_str_eq(hear(t.output, "\n"), "1/9\n");
        ck_assert(server_children(children) == 0 && (SANITIZED || server_memory("Threads") == 1));
        close(t.input);
        ck_assert_int_eq(await_exit(), 0);
        ck_assert_str_eq(hear(t.terminal, "\n"), "");
    }
}

TEST(memory_does_not_grow_with_the_rows) {
    talk t = start_talk("nmover");
    long first = 0;
    for (int round = 0; round < 300; round++) {
        say(t, text_of("%s18\n", repeated("1000001\n", 1000)));
        hear(t.output, "1/18\n");
        first = round == 10 ? server_memory("VmHWM") : first;
    }
    ck_assert(SANITIZED || server_memory("VmHWM") < first + 256);
    close(t.input);
    ck_assert_int_eq(await_exit(), 0);
}

TEST(ctrl_c_and_a_closed_pipe_clear_the_progress_and_leave_no_process) {
    for (int closes = 0; closes < 2; closes++) {
        talk t = start_talk("nmover");
        pid_t children[16];
        say(t, text_of("10\n%s\n", semiprime(300, 1)));
        ck_assert_str_eq(hear(t.output, "\n"), "1/2\n");
        ck_assert(strstr(hear(t.terminal, " s"), "1 row done, factoring, "));
        ck_assert_int_eq(server_children(children), 1);
        if (closes)
            close(t.output);
        else
            kill(server_pid, SIGINT);
        int status = await_exit();
        ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == (closes ? SIGPIPE : SIGINT));
        const char *rest = hear(t.terminal, "\n");
        ck_assert_str_eq(strrchr(rest, '\r'), "\r\033[K");
        eventually(process_state(children[0]) == 0 || process_state(children[0]) == 'Z');
    }
}
