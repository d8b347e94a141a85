/* The peer for /coverage: GMP computes F(n) F(n + 1) and prints it. The CPU seconds of one such
 * round go to standard error. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <gmp.h>

enum { ROUNDS = 5 };

int main(int argc, char **argv) {
    if (argc != 2)
        return 2;
    mpz_t larger, smaller;
    mpz_inits(larger, smaller, NULL);
    clock_t start = clock();
    for (int round = 0; round < ROUNDS; round++) {
        mpz_fib2_ui(larger, smaller, strtoul(argv[1], NULL, 10) + 1);
        mpz_mul(larger, larger, smaller);
        mpz_out_str(stdout, 10, larger);
        putchar('\n');
    }
    fprintf(stderr, "%f\n", (double)(clock() - start) / CLOCKS_PER_SEC / ROUNDS);
    mpz_clears(larger, smaller, NULL);
    return 0;
}
