/* Gives each costly request a short deadline. Prints the most CPU time that one went on after it,
 * in milliseconds, and then that request. The argument is a seed. */
#include "bench/cpu_time.h"
#include "core/costly.h"

#include <stdio.h>
#include <stdlib.h>

static bool is_late(void *deadline) {
    return cpu_seconds() > *(double *)deadline;
}

int main(int argc, char **argv) {
    unsigned seed = argc > 1 ? (unsigned)strtoul(argv[1], NULL, 10) : 1;
    double worst = 0;
    char worst_target[160] = "";
    for (size_t i = 0; i < costly_count(); i++) {
        costly_request r;
        costly_make(&r, i, (unsigned)rand_r(&seed));
        double deadline = cpu_seconds() + 0.001 * (rand_r(&seed) % 30);
        costly_run(&r, is_late, &deadline);
        double overrun = cpu_seconds() - deadline;
        if (overrun > worst) {
            worst = overrun;
            snprintf(worst_target, sizeof worst_target, "%s", r.target.data);
        }
        costly_free(&r);
    }
    printf("%f %s\n", worst * 1e3, worst_target);
    return 0;
}
