#include "http/process.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t server_pid;
int server_port;
static char *scratch;

char *built(const char *name) {
    const char *folder = getenv("GRIDSOLVE_BUILD");
    return text_of("%s/%s", folder ? folder : "build", name);
}

char *scratch_folder(void) {
    if (!scratch)
        scratch = mkdtemp(built("scratch-XXXXXX"));
    return scratch;
}

void start_command(const char *command) {
    int output[2];
    ck_assert_int_eq(pipe(output), 0);
    server_pid = fork();
    if (server_pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(output[1], STDOUT_FILENO);
        for (int fd = 3; fd < 1024; fd++)
            close(fd);
        execl("/bin/sh", "sh", "-c", text_of("exec %s", command), NULL);
        _exit(127);
    }
    close(output[1]);
    char line[100] = "";
    const char *expected = "listening on http://127.0.0.1:";
    expect(read(output[0], line, sizeof line - 1) > 0 && strstr(line, expected) == line,
           "%s printed %s", command, line);
    server_port = (int)strtol(line + strlen(expected), NULL, 10);
    close(output[0]);
}

void start_server(const char *options) {
    start_command(text_of("'%s' --port 0 %s", built("gridsolve"), options));
}

int await_exit(void) {
    int status = 0;
    eventually(waitpid(server_pid, &status, WNOHANG) == server_pid);
    server_pid = 0;
    return status;
}

void after_test(void) {
    if (server_pid > 0) {
        kill(server_pid, SIGTERM);
        ck_assert_int_eq(await_exit(), 0);
    }
    if (scratch)
        ck_assert_int_eq(system(text_of("rm -r '%s'", scratch)), 0);
}

int run_command(const char *command, char **output) {
    FILE *stream = popen(text_of("{ %s\n} 2>&1", command), "r");
    *output = stream_text(stream);
    int status = pclose(stream);
    return WEXITSTATUS(status);
}

char *run_on_terminal(const char *command) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    char name[64], shown[4096] = "", *errors = NULL;
    ck_assert(unlockpt(terminal) == 0 && ptsname_r(terminal, name, sizeof name) == 0);
    run_command(text_of("{ %s\n} >%s", command, name), &errors);
    for (ssize_t length = 0, count = 1; count > 0; length += count)
        count = read(terminal, shown + length, sizeof shown - 1 - (size_t)length);
    close(terminal);
    return text_of("%s%s", shown, errors);
}

/* A field of a stat file, numbered as in proc(5), from 3. */
static const char *stat_field(const char *path, int number) {
    char *rest = strrchr(file_text(path), ')');
    for (int i = 2; i < number; i++)
        strsep(&rest, " ");
    return rest ? rest : "";
}

char process_state(pid_t pid) {
    return stat_field(text_of("/proc/%d/stat", pid), 3)[0];
}

size_t server_children(pid_t *children) {
    glob_t all;
    size_t count = 0;
    glob("/proc/[0-9]*", 0, NULL, &all);
    for (size_t i = 0; i < all.gl_pathc && count < 16; i++)
        if (strtol(stat_field(text_of("%s/stat", all.gl_pathv[i]), 4), NULL, 10) == server_pid)
            children[count++] = (pid_t)strtol(all.gl_pathv[i] + strlen("/proc/"), NULL, 10);
    globfree(&all);
    return count;
}

long server_memory(const char *line) {
    const char *found = strstr(file_text(text_of("/proc/%d/status", server_pid)), line);
    expect(found, "no %s", line);
    return strtol(found + strlen(line) + 1, NULL, 10);
}

long server_descriptors(void) {
    glob_t open;
    glob(text_of("/proc/%d/fd/*", server_pid), 0, NULL, &open);
    long count = (long)open.gl_pathc;
    globfree(&open);
    return count;
}

long server_cpu_ticks(void) {
    const char *path = text_of("/proc/%d/stat", server_pid);
    return strtol(stat_field(path, 14), NULL, 10) + strtol(stat_field(path, 15), NULL, 10);
}

void pause_for(double seconds) {
    usleep((useconds_t)(seconds * 1e6));
}
