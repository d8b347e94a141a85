/* Runs each "$ command" of the docs' console blocks, and compares what it prints. */
#include "gridsolve/version.h"
#include "http/client.h"

#include <glob.h>

static const char *on_our_port(const char *command) {
    const char *address = strstr(command, "localhost:8080");
    if (!address)
        return command;
    return text_of("%.*s127.0.0.1:%d%s", (int)(address - command), command, server_port,
                   address + strlen("localhost:8080"));
}

/* CSV ends its lines with CRLF, which a page cannot show. */
static const char *without_returns(char *text) {
    char *end = text;
    for (const char *c = text; *c; c++)
        if (*c != '\r')
            *end++ = *c;
    *end = '\0';
    return text;
}

static int run_examples(const char *page) {
    int count = 0;
    for (const char *at = file_text(page); (at = strstr(at, "\n$ ")); count++) {
        const char *command = text_of("%.*s", (int)strcspn(at + 3, "\n"), at + 3), *expected = "";
        for (at = strchr(at + 1, '\n'); at[1] != '$' && at[1] != '`'; at = strchr(at + 1, '\n'))
            expected = text_of("%s%.*s\n", expected, (int)strcspn(at + 1, "\n"), at + 1);
        const char *line =
            text_of("b=$(realpath '%s'); PATH=$b:$PATH; cd '%s'; ln -sfn \"$b\" build; "
                    "curl() { command curl -s --noproxy '*' \"$@\"; }; %s",
                    built(""), scratch_folder(), on_our_port(command));
        /* The pages show what a reader would see, and a check prints less to a terminal. */
        char *output = NULL;
        if (strstr(command, "/check"))
            output = run_on_terminal(line);
        else
            run_command(line, &output);
        expect(strcmp(without_returns(output), expected) == 0, "%s: %s printed %s", page, command,
               output);
    }
    return count;
}

TEST(the_examples_print_what_the_docs_say) {
    start_server("");
    char *said = NULL;
    ck_assert_int_eq(
        run_command(text_of("s='%s/my-solution'; echo \"exec awk -f "
                            "'$PWD/tests/support/my-solution.awk'\" >\"$s\"; chmod +x \"$s\"",
                            scratch_folder()),
                    &said),
        0);
    ck_assert_int_gt(run_examples("README.md"), 0);
    glob_t pages;
    int count = 0;
    ck_assert_int_eq(glob("docs/*.md", 0, NULL, &pages), 0);
    for (size_t i = 0; i < pages.gl_pathc; i++)
        count += run_examples(pages.gl_pathv[i]);
    globfree(&pages);
    ck_assert_int_gt(count, 20);
}

TEST(every_mention_of_the_version_agrees) {
    char *printed = NULL, *mentions = NULL;
    run_command(text_of("'%s' --version", built("gridsolve")), &printed);
    ck_assert_str_eq(printed, "gridsolve " GS_VERSION "\n");
    run_command("grep -rhoE '(gridsolve[ :-]|version\"?: \"?)v?[0-9]+[.][0-9]+[.][0-9]+' README.md "
                "Dockerfile openapi.yaml docs src/web "
                ".github | grep -oE '[0-9.]+$' | sort -u",
                &mentions);
    ck_assert_str_eq(mentions, GS_VERSION "\n");
}
