#include "http/client.h"

#include <unistd.h>

enum { ROUNDS = 10, REQUESTS_A_ROUND = 100000 };

/* Returns how many requests it sent. */
static int send_mix(void) {
    const char *needs_pari = text_of("/nmover?n=%s", semiprime(35, 1));
    int sent = 0;
    for (long i = 0; i < 24; i++, sent += 8) {
        long n = random_between(1, 100000);
        response *good[] = {
            get(text_of("/walk?x=%ld/7&y=3&d=1e%ld", n, i)),
            get(text_of("/nmover?n=%ld", n * n * n)),
            get(text_of("/nmover/moves?n=%ld", n)),
            get(text_of("/nmover/route?n=%ld&x=%ld&y=9", i + 1, n)),
            post("/coverage", JSON, text_of("[{\"n\":%ld,\"x\":1},{\"n\":0}]", n / 20 + 1)),
            finish_reply(open_get("/healthz"))};
        for (size_t k = 0; k < COUNT_OF(good); k++)
            expect(good[k]->status == 200, "%s", good[k]->body);
        expect(post("/walk", JSON, "{\"x\":")->status == 400 && get("/nope")->status == 404,
               "errors");
    }
    const char *rare[] = {"/nmover.svg?n=5&x=7&y=3",
                          "/walk.svg?x=1&y=2&d=3",
                          "/coverage.svg?n=8&x=4",
                          "/coverage/board.svg?square=d4",
                          "/metrics",
                          "/",
                          needs_pari};
    for (size_t k = 0; k < COUNT_OF(rare); k++)
        expect(get(rare[k])->status == 200, "%s", rare[k]);
    close(open_get(needs_pari));
    return sent + (int)COUNT_OF(rare) + 1;
}

SLOW_TEST(memory_and_descriptors_are_flat_over_a_million_requests) {
    start_server("--workers 1");
    long first_memory = 0, first_descriptors = 0;
    for (int round = 1; round <= ROUNDS; round++) {
        for (int sent = 0; sent < REQUESTS_A_ROUND;)
            sent += send_mix();
        /* The last client has hung up without waiting, so it may not even have been accepted. */
        eventually(metric("connections") == 1 &&
                   (round == 1 || server_descriptors() <= first_descriptors));
        long memory = server_memory("VmRSS"), descriptors = server_descriptors();
        printf("after %d requests: %ld KiB, %ld descriptors\n", round * REQUESTS_A_ROUND, memory,
               descriptors);
        fflush(stdout);
        first_memory = round == 1 ? memory : first_memory;
        first_descriptors = round == 1 ? descriptors : first_descriptors;
        ck_assert_int_le(memory, first_memory + 1024);
    }
}
