/* Gives each costly request a short deadline. Prints the most CPU time that one went on after it,
 * in milliseconds: of those that show no input of failed rows, and of those that do. The argument
 * is a seed. */
#include "bench/cpu_time.h"
#include "core/costly.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    double deadline, early;
} timer;

static bool is_late(void *data) {
    const timer *t = data;
    return cpu_seconds() > t->deadline - t->early;
}

static microseconds stop_early(void *data, microseconds early) {
    timer *t = data;
    t->early = (double)early / SECOND;
    return (microseconds)((t->deadline - cpu_seconds()) * SECOND);
}

int main(int argc, char **argv) {
    unsigned seed = argc > 1 ? (unsigned)strtoul(argv[1], NULL, 10) : 1;
    double worst[2] = {0, 0};
    for (size_t i = 0; i < costly_count(); i++) {
        costly_request r;
        costly_make(&r, i, (unsigned)rand_r(&seed), true);
        timer t = {cpu_seconds() + 0.001 * (rand_r(&seed) % 30), 0};
        costly_run(&r, &(turn){{is_late, NULL, &t}, .can_factor = true, .stop_early = stop_early});
        double overrun = cpu_seconds() - t.deadline;
        bool shows_input =
            (r.rows > 1 || r.body.length > 0) && !strstr(r.target.data, "format=text");
        worst[shows_input] = overrun > worst[shows_input] ? overrun : worst[shows_input];
        costly_free(&r);
    }
    printf("[%f,%f]\n", worst[0] * 1e3, worst[1] * 1e3);
    return 0;
}
