#include "cli/command.h"
#include "cli/options.h"
#include "factor/client.h"
#include "gridsolve/version.h"
#include "http/server.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

/* Beside this program, which is found by the path that it was started with: /proc may be absent. */
static void locate_factor_program(char path[PATH_MAX + sizeof FACTOR_PROGRAM]) {
    const char *self = (const char *)getauxval(AT_EXECFN);
    char *name = self && realpath(self, path) ? strrchr(path, '/') + 1 : path;
    memcpy(name, FACTOR_PROGRAM, sizeof FACTOR_PROGRAM);
}

static int finish_printing(void) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_SUCCESS;
    perror("gridsolve: cannot write the output");
    return EXIT_FAILURE;
}

/* A socket would otherwise take the number of a closed stream, and get what is written to that.
 * These can be neither read nor written. */
static void hold_closed_streams(void) {
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/", O_PATH);
}

int main(int argc, char **argv) {
    hold_closed_streams();
    char factor_program[PATH_MAX + sizeof FACTOR_PROGRAM];
    settings s = {.factor_program = factor_program};
    task asked = argc > 0 ? options_read(&s, argv) : BAD_OPTION;
    const operation *route = NULL;
    if ((asked == ANSWER || asked == SHOW_HELP) && argv[1] && !(route = command_find(argv[1])))
        return EXIT_BAD_OPTION;
    locate_factor_program(factor_program);
    switch (asked) {
    case SERVE:
        return server_run(&s);
    case ANSWER:
        return command_run(route, argv + 2, &s);
    case CHECK_HEALTH:
        return server_check_health(&s);
    case SHOW_HELP:
        if (route)
            help_describe_route(route);
        else
            options_print_help();
        return finish_printing();
    case SHOW_VERSION:
        puts("gridsolve " GS_VERSION);
        return finish_printing();
    case BAD_OPTION:
        break;
    }
    return EXIT_BAD_OPTION;
}
