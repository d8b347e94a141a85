/* Runs each "$ command" of the docs' console blocks, and compares what it prints. */
#include "http/client.h"

static const char *on_our_port(const char *command) {
    const char *address = strstr(command, "localhost:8080");
    expect(address, "%s asks no server", command);
    return text_of("%.*s127.0.0.1:%d%s", (int)(address - command), command, server_port,
                   address + strlen("localhost:8080"));
}

static void run_examples(const char *page) {
    int count = 0;
    for (const char *at = file_text(page); (at = strstr(at, "\n$ ")); count++) {
        const char *command = text_of("%.*s", (int)strcspn(at + 3, "\n"), at + 3), *expected = "";
        for (at = strchr(at + 1, '\n'); at[1] != '$' && at[1] != '`'; at = strchr(at + 1, '\n'))
            expected = text_of("%s%.*s\n", expected, (int)strcspn(at + 1, "\n"), at + 1);
        char *output = NULL;
        run_command(
            text_of("curl() { command curl -s --noproxy '*' \"$@\"; }; %s", on_our_port(command)),
            &output);
        expect(strcmp(output, expected) == 0, "%s: %s printed %s", page, command, output);
    }
    expect(count > 0, "%s has no example", page);
}

TEST(the_examples_print_what_the_docs_say) {
    start_server("");
    run_examples("README.md");
    run_examples("docs/api.md");
    run_examples("docs/pieces.md");
}
