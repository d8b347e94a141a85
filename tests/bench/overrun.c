/* Gives each costly request a short deadline. Prints the most CPU time that one went on after it,
 * in milliseconds: of those that show no input of failed rows, and of those that do. The argument
 * is a seed. */
#include "bench/cpu_time.h"
#include "core/costly.h"

#include <stdio.h>
#include <stdlib.h>

static bool is_late(void *deadline) {
    return cpu_seconds() > *(double *)deadline;
}

int main(int argc, char **argv) {
    unsigned seed = argc > 1 ? (unsigned)strtoul(argv[1], NULL, 10) : 1;
    double worst[2] = {0, 0};
    for (size_t i = 0; i < costly_count(); i++) {
        costly_request r;
        costly_make(&r, i, (unsigned)rand_r(&seed), true);
        double deadline = cpu_seconds() + 0.001 * (rand_r(&seed) % 30);
        costly_run(&r, &(turn){{is_late, NULL, &deadline}, .can_factor = true});
        double overrun = cpu_seconds() - deadline;
        bool shows_input =
            (r.rows > 1 || r.body.length > 0) && !strstr(r.target.data, "format=text");
        worst[shows_input] = overrun > worst[shows_input] ? overrun : worst[shows_input];
        costly_free(&r);
    }
    printf("[%f,%f]\n", worst[0] * 1e3, worst[1] * 1e3);
    return 0;
}
