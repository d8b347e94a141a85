/* What both test programs share. */
#ifndef SUPPORT_HARNESS_H
#define SUPPORT_HARNESS_H

#include <check.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

#include <gmp.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Like ck_assert_msg, with GMP's formats. It costs nothing when it holds, which long loops need. */
#define expect(condition, ...)                                                                     \
    ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, #condition, text_of(__VA_ARGS__)))
_Noreturn void fail_at(const char *file, int line, const char *condition, const char *message);

/* Defines a test and adds it to the suite that is named after its file. A slow one runs only with
 * CK_INCLUDE_TAGS=slow. */
#define TEST(name) TAGGED_TEST(name, NULL)
#define SLOW_TEST(name) TAGGED_TEST(name, "slow")
#define TAGGED_TEST(name, tag)                                                                     \
    static void name##_body(void);                                                                 \
    START_TEST(name) {                                                                             \
        name##_body();                                                                             \
    }                                                                                              \
    END_TEST                                                                                       \
    __attribute__((constructor)) static void name##_add(void) {                                    \
        add_test(__FILE__, name, tag);                                                             \
    }                                                                                              \
    static void name##_body(void)
void add_test(const char *file, const TTest *test, const char *tag);

/* Each program defines this. It runs after every test that has passed so far. */
void after_test(void);

/* Memory that lasts until the test ends, and formatted text in it. */
void *kept(size_t size);
char *text_of(const char *format, ...);
char *repeated(const char *part, size_t times);
char *stream_text(FILE *stream);
char *file_text(const char *path);

/* The rows of a file in tests/cases, as fields. The list ends with NULL. */
char ***published_cases(const char *name, size_t expected_rows);

/* Seeded from SEED, anew for each test. */
extern gmp_randstate_t random_state;
long random_between(long low, long high);
#define PICK(array) (array)[random_between(0, COUNT_OF(array) - 1)]
void random_integer(mpz_t value, unsigned long max_bits);
void random_prime(mpz_t prime, unsigned long bits, unsigned long residue_mod_4);

#endif
