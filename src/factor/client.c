/* Talks to gridsolve-factor over a socket pair, which is its standard input and output. While it
 * waits for an answer, the client polls the context. A process that is too slow or answers wrongly
 * is killed, and the next question starts a new one. */
#include "factor/client.h"

#include "factor/protocol.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STOP_CHECK_MS = 10 };

/* Starts the process on `its_end` of the socket pair, and returns 0 or an errno. It inherits our
 * blocked SIGINT and SIGTERM, so that a signal to the whole group lets it finish the requests that
 * the server has accepted. */
static int spawn(factor_client *client, int its_end) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    char *arguments[] = {client->program, NULL};
    for (int fd = STDIN_FILENO; fd <= STDOUT_FILENO && !error; fd++)
        error = posix_spawn_file_actions_adddup2(&actions, its_end, fd);
    if (!error)
        error = posix_spawn(&client->pid, client->program, &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static bool start(factor_client *client) {
    int ends[2], error = 0;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0) {
        error = spawn(client, ends[1]);
        client->socket = ends[0];
        close(ends[1]);
        if (error)
            close(ends[0]);
    } else {
        error = errno;
    }
    if (error) {
        client->pid = 0;
        snprintf(client->failure, sizeof client->failure,
                 "the factoring process could not be started: %s%s",
                 strerror(error), /* NOLINT(concurrency-mt-unsafe): constant for a real errno */
                 error == ENOENT ? "; " FACTOR_PROGRAM " has to be beside gridsolve" : "");
        return false;
    }
    client->starts++;
    return true;
}

static void forget(factor_client *client) {
    close(client->socket);
    client->pid = 0;
}

/* Kills the process, waits for it, and returns its wait status. */
static int end_process(factor_client *client) {
    int status = 0;
    kill(client->pid, SIGKILL);
    waitpid(client->pid, &status, 0);
    forget(client);
    return status;
}

void factor_client_stop(factor_client *client) {
    if (client->pid)
        end_process(client);
}

void factor_client_reap(factor_client *client) {
    if (client->pid && waitpid(client->pid, NULL, WNOHANG) != 0)
        forget(client);
}

static gs_status report_death(factor_client *client) {
    int status = end_process(client);
    snprintf(client->failure, sizeof client->failure,
             "the factoring process died %s %d; try again, and a new one is started",
             WIFSIGNALED(status) ? "of signal" : "with exit status",
             WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
    return GS_FACTORING_FAILED;
}

/* Reads until a line ends or `line` is full. */
static gs_status receive_line(char *line, factor_client *client, const gs_context *context) {
    size_t length = 0;
    while (length < LINE_BYTES - 1 && (length == 0 || line[length - 1] != '\n')) {
        if (gs_should_stop(context)) {
            end_process(client);
            return GS_STOPPED;
        }
        if (poll(&(struct pollfd){.fd = client->socket, .events = POLLIN}, 1, STOP_CHECK_MS) <= 0)
            continue;
        ssize_t count = recv(client->socket, line + length, LINE_BYTES - 1 - length, 0);
        if (count <= 0)
            return report_death(client);
        length += (size_t)count;
    }
    line[length] = '\0';
    return GS_OK;
}

gs_status factor_client_find_prime(mpz_t prime, factor_client *client, const mpz_t composite,
                                   const gs_context *context) {
    char line[LINE_BYTES];
    int length = gmp_snprintf(line, sizeof line, "%Zd\n", composite);
    if (length >= LINE_BYTES)
        return GS_INVALID;
    factor_client_reap(client);
    if (!client->pid && !start(client))
        return GS_FACTORING_FAILED;
    if (send(client->socket, line, (size_t)length, MSG_NOSIGNAL) != length)
        return report_death(client);

    gs_status status = receive_line(line, client, context);
    /* A process that is out of step would answer every later question wrongly too. */
    if (status == GS_OK &&
        (mpz_set_str(prime, line, 10) != 0 || !mpz_divisible_p(composite, prime))) {
        end_process(client);
        return GS_WRONG_FACTOR;
    }
    return status;
}
