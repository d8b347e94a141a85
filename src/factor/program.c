/* gridsolve-factor: reads one composite a line, in decimal, and writes one prime factor of it.
 *
 * PARI runs here and not in the server so that it can be killed at a deadline and capped in memory,
 * and so that the server does not link GPL code. Any error ends the process. */
#include "factor/protocol.h"

#include <pari/pari.h>

#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    FIRST_STACK_BYTES = 8 << 20,
    MAX_STACK_BYTES = 192 << 20,
    MAX_MEMORY_BYTES = 256 << 20,
    PRIME_TABLE_LIMIT = 1 << 19,
    NICENESS = 10 /* the server comes first, but a busy one does not stop us altogether */
};

static void lower_limit(unsigned resource, rlim_t value) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && limit.rlim_cur > value)
        setrlimit(resource, &(struct rlimit){value, value});
}

/* Lowers this process's priority and limits, and asks to die with the server. Returns false if the
 * server was gone already. */
static bool confine(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpriority(PRIO_PROCESS, 0, NICENESS);
    lower_limit(RLIMIT_AS, MAX_MEMORY_BYTES);
    lower_limit(RLIMIT_CORE, 0);
    struct pollfd input = {.fd = STDIN_FILENO};
    return poll(&input, 1, 0) == 0;
}

/* The ignore functions discard PARI's warnings, which would land in the server's log. */
static void ignore_character(char c) {
    (void)c;
}

static void ignore_text(const char *text) {
    (void)text;
}

static void ignore_flush(void) {
}

/* Returns the first prime factor that PARI finds. The server has to have removed the small primes,
 * since with them ifac_start may never finish. */
static GEN first_prime(GEN composite) {
    GEN prime = NULL, progress = ifac_start(icopy(composite), 0);
    long exponent = 0;
    ifac_next(&progress, &prime, &exponent);
    return prime;
}

int main(int argc, char **argv) {
    if (argc > 1 || isatty(STDIN_FILENO)) {
        fprintf(stderr, "%s is started by gridsolve, and is not for direct use\n", argv[0]);
        return 2;
    }
    if (!confine())
        return 1;
    static PariOUT silence = {ignore_character, ignore_text, ignore_flush};
    pari_init_opts(FIRST_STACK_BYTES, PRIME_TABLE_LIMIT, INIT_JMPm | INIT_DFTm | INIT_noIMTm);
    paristack_setsize(FIRST_STACK_BYTES, MAX_STACK_BYTES);
    pariErr = &silence;

    pari_sp empty = avma;
    for (char line[LINE_BYTES]; fgets(line, sizeof line, stdin);) {
        setrand(gen_1); /* so that the prime does not depend on earlier lines */
        pari_printf("%Ps\n", first_prime(strtoi(line)));
        pari_flush();
        set_avma(empty);
        parivstack_reset();
    }
    return 0;
}
