/* The real program, started for one test on a free loopback port. After the test it is stopped with
 * SIGTERM and has to exit 0, which is also how a sanitizer's report fails the test. */
#ifndef HTTP_PROCESS_H
#define HTTP_PROCESS_H

#include "support/harness.h"

#include <sys/types.h>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED true
#else
#define SANITIZED false
#endif

extern pid_t server_pid;
extern int server_port;

/* A path in the build folder, and a new empty folder there that goes when the test ends. */
char *built(const char *name);
char *scratch_folder(void);

/* Both take shell words. The first puts `options` after the program, with --port 0. */
void start_server(const char *options);
void start_command(const char *command);

/* Waits for the server to end, and returns its wait status. */
int await_exit(void);

/* Runs a shell command, and returns its exit status and all that it printed. */
int run_command(const char *command, char **output);

/* The same with a terminal as its standard output, for a few lines. Returns what that shows, and
 * then what went to standard error. */
char *run_on_terminal(const char *command);

/* Fills `children`, which has room for 16, and returns how many there are, zombies included. */
size_t server_children(pid_t *children);

/* The letter for running, stopped, zombie and so on, or 0 if there is no such process. */
char process_state(pid_t pid);

/* From /proc: a line of `status` in KiB, such as "VmHWM"; open descriptors; CPU time. */
long server_memory(const char *line);
long server_descriptors(void);
long server_cpu_ticks(void);

void pause_for(double seconds);

/* Polls for up to a minute, so that a busy machine fails no test. */
#define eventually(condition)                                                                      \
    for (int tries = 0; !(condition); pause_for(0.01))                                             \
    expect(++tries < 6000, "%s", "never: " #condition)

#endif
