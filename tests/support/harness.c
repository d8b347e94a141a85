#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

enum { TIMEOUT_SECONDS = 300, SLOW_TIMEOUT_SECONDS = 3600, MAX_FIELDS = 8 };

gmp_randstate_t random_state;
static unsigned long seed = 1;
static SRunner *runner;

/* Reachable from here, so not reported as leaks. */
typedef struct block {
    struct block *next;
    _Alignas(16) char bytes[];
} block;
static block *volatile blocks;

void fail_at(const char *file, int line, const char *condition, const char *message) {
    _ck_assert_failed(file, line, condition, "%s, with SEED=%lu: %.2000s", condition, seed,
                      message);
    abort();
}

void *kept(size_t size) {
    block *b = calloc(1, sizeof *b + size);
    if (!b)
        abort();
    b->next = blocks;
    blocks = b;
    return b->bytes;
}

char *text_of(const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)gmp_vasprintf(&text, format, arguments) + 1;
    va_end(arguments);
    char *copy = memcpy(kept(size), text, size);
    free(text);
    return copy;
}

char *repeated(const char *part, size_t times) {
    char *text = kept(strlen(part) * times + 1), *end = text;
    while (times-- > 0)
        end = stpcpy(end, part);
    return text;
}

char *stream_text(FILE *stream) {
    char *text = NULL;
    size_t size = 0;
    char *copy = text_of("%s", getdelim(&text, &size, '\0', stream) > 0 ? text : "");
    free(text);
    return copy;
}

char *file_text(const char *path) {
    FILE *file = fopen(path, "re");
    if (!file)
        return text_of("");
    char *text = stream_text(file);
    fclose(file);
    return text;
}

char ***published_cases(const char *name, size_t expected_rows) {
    char *rest = file_text(text_of("tests/cases/%s", name));
    char ***rows = kept((expected_rows + 1) * sizeof *rows);
    strsep(&rest, "\n");
    size_t count = 0;
    for (; rest && *rest && count < expected_rows; count++) {
        char *line = strsep(&rest, "\n");
        rows[count] = kept(MAX_FIELDS * sizeof(char *));
        for (size_t i = 0; line; i++)
            rows[count][i] = strsep(&line, "\t");
    }
    expect(count == expected_rows, "%s has %zu rows", name, count);
    return rows;
}

long random_between(long low, long high) {
    return low + (long)gmp_urandomm_ui(random_state, (unsigned long)(high - low + 1));
}

void random_integer(mpz_t value, unsigned long max_bits) {
    mpz_urandomb(value, random_state, (unsigned long)random_between(1, (long)max_bits));
    if (random_between(0, 1))
        mpz_neg(value, value);
}

void random_prime(mpz_t prime, unsigned long bits, unsigned long residue_mod_4) {
    do {
        mpz_urandomb(prime, random_state, bits);
        mpz_setbit(prime, bits - 1);
        mpz_add_ui(prime, prime, residue_mod_4);
        mpz_sub_ui(prime, prime, (mpz_fdiv_ui(prime, 4) + 4 - residue_mod_4) % 4);
    } while (mpz_sizeinbase(prime, 2) != bits || !mpz_probab_prime_p(prime, 30));
}

static void before_test(void) {
    gmp_randinit_default(random_state);
    gmp_randseed_ui(random_state, seed);
}

void add_test(const char *file, const TTest *test, const char *tag) {
    static Suite *suite;
    static const char *suite_file;
    if (!runner)
        runner = srunner_create(NULL);
    if (!suite_file || strcmp(suite_file, file) != 0) {
        const char *name = strrchr(file, '/') + 1;
        suite = suite_create(text_of("%.*s", (int)strlen(name) - 2, name));
        suite_file = file;
        srunner_add_suite(runner, suite);
    }
    TCase *alone = tcase_create(test->name);
    tcase_set_tags(alone, tag);
    tcase_set_timeout(alone, tag ? SLOW_TIMEOUT_SECONDS : TIMEOUT_SECONDS);
    tcase_add_checked_fixture(alone, before_test, after_test);
    tcase_add_test(alone, test);
    suite_add_tcase(suite, alone);
}

int main(void) {
    const char *chosen = getenv("SEED"), *tags = getenv("CK_INCLUDE_TAGS");
    if (chosen)
        seed = strtoul(chosen, NULL, 10);
    srunner_run_tagged(runner, NULL, NULL, tags, tags ? NULL : "slow", CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
