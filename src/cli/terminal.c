#include "cli/terminal.h"

#include "text/unicode.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { CHUNK_BYTES = 64 << 10, MOST_UNWRITTEN_BYTES = 64 << 10 };
#define TICK (100 * MILLISECOND)
#define CLEAR_LINE "\r\033[K"

static volatile sig_atomic_t progress_is_shown;

static void clear_progress(void) {
    if (progress_is_shown && write(STDERR_FILENO, CLEAR_LINE, sizeof CLEAR_LINE - 1) > 0)
        progress_is_shown = false;
}

/* The factoring process needs no signal, since it has asked the kernel to kill it when we end. */
static void end_by_signal(int number) {
    clear_progress();
    signal(number, SIG_DFL);
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, number);
    pthread_sigmask(SIG_UNBLOCK, &held, NULL);
    raise(number);
    _Exit(128 + number); /* as process 1, to which the default action does nothing */
}

static void end_cleanly_on(int number) {
    /* A shell ignores Ctrl-C for a job in the background. */
    if (signal(number, end_by_signal) == SIG_IGN && number != SIGPIPE)
        signal(number, SIG_IGN);
}

void terminal_open(terminal *t) {
    *t = (terminal){.started = clock_roughly(),
                    .shows_output = isatty(STDOUT_FILENO),
                    .shows_progress = isatty(STDERR_FILENO)};
    t->next_tick = t->started + TICK;
    end_cleanly_on(SIGINT);
    end_cleanly_on(SIGTERM);
    end_cleanly_on(SIGPIPE);
}

static _Noreturn void give_up(void) {
    int error = errno;
    clear_progress();
    errno = error;
    perror("gridsolve: cannot write the output");
    _Exit(EXIT_FAILURE);
}

static void write_all(span text) {
    while (text.length > 0) {
        ssize_t count = write(STDOUT_FILENO, text.data, text.length);
        if (count >= 0)
            text = span_after(text, (size_t)count);
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            give_up();
    }
}

/* Whether a terminal would obey the character, and not just show it or move on. */
static bool is_command(uint32_t character, span after) {
    if (character == '\t' || character == '\n' || (character == '\r' && span_starts(after, "\n")))
        return false;
    return is_control_character(character);
}

/* Writes to a terminal, with JSON's escape in place of each character that it would obey. */
static void show(span text) {
    if (text.length > 0)
        clear_progress();
    for (span rest = text; rest.length > 0;) {
        span before = span_between(text.data, rest.data);
        uint32_t character = utf8_take(&rest);
        if (!is_command(character, rest))
            continue;
        char escape[sizeof "\\u0000"];
        snprintf(escape, sizeof escape, "\\u%04x", (uint8_t)character);
        write_all(before);
        write_all(span_of(escape));
        text = rest;
    }
    write_all(text);
}

static void flush(terminal *t) {
    span text = {buffer_span(&t->output).data + t->written, t->ready - t->written};
    if (t->shows_output)
        show(text);
    else
        write_all(text);
    t->written = t->ready;
}

void terminal_release(terminal *t) {
    t->ready = t->output.length;
    if (t->ready < MOST_UNWRITTEN_BYTES)
        return;
    flush(t);
    t->output.length = t->written = t->ready = 0;
}

void terminal_warn(terminal *t, const char *warning) {
    flush(t);
    clear_progress();
    fprintf(stderr, "gridsolve: warning: %s\n", warning);
}

/* Waits for `input`, and returns whether it is ready. Ends the program if its output has closed. */
static bool watch(int input, int milliseconds) {
    struct pollfd ends[] = {{.fd = input, .events = POLLIN}, {.fd = STDOUT_FILENO}};
    poll(ends, 2, milliseconds);
    if (ends[1].revents & (POLLERR | POLLHUP))
        raise(SIGPIPE);
    return ends[0].revents != 0 || ends[1].revents != 0;
}

void terminal_tick(terminal *t) {
    microseconds now = clock_roughly();
    if (now < t->next_tick)
        return;
    t->next_tick = now + TICK;
    flush(t);
    watch(-1, 0);
    if (!t->shows_progress || now - t->started < SECOND)
        return;
    char done[sizeof "18446744073709551615 rows done, "] = "";
    if (t->rows > 0)
        snprintf(done, sizeof done, "%zu row%s done, ", t->rows, t->rows > 1 ? "s" : "");
    progress_is_shown = true;
    fprintf(stderr, CLEAR_LINE "%s%s%.1f s", done,
            t->is_factoring ? "factoring, "
            : t->rows       ? ""
                            : "working, ",
            (double)(now - t->started) / SECOND);
}

/* Waits until standard input is ready. Its writer may be waiting too, for the output so far. */
static void await_input(terminal *t) {
    if (watch(STDIN_FILENO, 0))
        return;
    flush(t);
    clear_progress();
    microseconds before = clock_roughly();
    watch(STDIN_FILENO, -1);
    t->started += clock_roughly() - before; /* waiting is not work */
}

outcome terminal_supply(buffer *bytes, size_t most, void *data, work *w) {
    most = most < CHUNK_BYTES ? most : CHUNK_BYTES;
    char *room = buffer_room(bytes, most);
    if (!room)
        return work_after_writing(w, bytes->state);
    ssize_t count = -1;
    do {
        await_input(data);
        count = read(STDIN_FILENO, room, most);
    } while (count < 0 && (errno == EINTR || errno == EAGAIN));
    if (count < 0)
        return work_refuse(w, INVALID_PARAMETER, NULL, "cannot read the input: %s",
                           strerror(errno)); /* NOLINT(concurrency-mt-unsafe): one thread */
    bytes->length += (size_t)count;
    return count > 0 ? OK : DONE;
}

void terminal_close(terminal *t) {
    flush(t);
    clear_progress();
    buffer_free(&t->output);
}
