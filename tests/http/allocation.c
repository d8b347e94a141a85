/* Each allocation of one request is made to fail in turn; see tests/faults. Leaks show when the
 * server exits under LeakSanitizer. */
#include "http/client.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static atomic_long *start_faulty_server(void) {
    const char *path = text_of("%s/counter", scratch_folder());
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    ck_assert_int_eq(ftruncate(file, sizeof(atomic_long)), 0);
    start_command(text_of("env FAULT_COUNTER='%s' '%s' --port 0 --access-log 2>'%s/log'", path,
                          built("gridsolve-faulty"), scratch_folder()));
    return mmap(NULL, sizeof(atomic_long), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
}

static response *ask(const char *target, const char *body) {
    if (body && strncmp(body, "--", 2) == 0)
        return finish_reply(
            open_with(text_of("POST %s HTTP/1.1\r\nHost: test\r\nContent-Type: "
                              "multipart/form-data\r\nContent-Length: %zu\r\n\r\n%s",
                              target, strlen(body), body)));
    return finish_reply(body ? open_post(target, body) : open_get(target));
}

static size_t count_of(const char *part, const char *text) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* In a batch, a row may carry the failure, but none may be lost. */
static bool is_clean_failure(response *r, response *right) {
    if (r->status != 200)
        return r->status == 0 || (r->status == 500 && strcmp(field_of(r, "code"), "internal") == 0);
    bool has_every_row = right->body[0] == '['
                             ? *field_of(r, "2") != '\0'
                             : count_of("\n", r->body) == count_of("\n", right->body);
    size_t failed = strtoul(header_of(r, "Failed-Items"), NULL, 10);
    return has_every_row && failed > 0 && count_of("memory", r->body) == failed;
}

static void fail_each_allocation(atomic_long *counter, const char *target, const char *body) {
    response *right = ask(target, body);
    bool changes = strcmp(target, "/metrics") == 0;
    long failing = 1;
    for (bool reached = true; reached; failing++) {
        atomic_store(counter, failing);
        response *r = ask(target, body);
        reached = atomic_exchange(counter, 0) <= 0;
        bool whole = r->status == right->status &&
                     (changes ? strstr(r->body, "\ngridsolve_buffered_bytes") != NULL
                              : strcmp(r->body, right->body) == 0);
        expect(whole || (reached && is_clean_failure(r, right)),
               "%s with allocation %ld failing: %ld %s", target, failing, r->status, r->body);
    }
    expect(failing > 3, "%s", target);
}

TEST(every_allocation_may_fail) {
    atomic_long *counter = start_faulty_server();
    response *index = get("/");
    const char *example = NULL;
    for (int i = 0; *(example = field_of(index, text_of("routes.%d.example", i))); i++)
        fail_each_allocation(counter, example, NULL);
    fail_each_allocation(counter, "/nope", NULL);
    fail_each_allocation(counter, "/nmover?n=5&id=a%00%0Ab", NULL);
    fail_each_allocation(counter, "/nmover/why?n=90&format=text&fields=factors", NULL);
    fail_each_allocation(counter, "/nmover/route?n=5045&x=100&y=1", NULL);
    fail_each_allocation(counter, "/nmover/route?n=160225&x=1&y=0", NULL);
    fail_each_allocation(counter, "/nmover/route?n=41&x=1&y=0", NULL);
    fail_each_allocation(counter, text_of("/nmover/route?n=%s&x=1&y=0", semiprime(35, 1)), NULL);
    fail_each_allocation(counter, "/nmover", "{\"n\":\"\\u0035\",\"id\":1}");
    fail_each_allocation(counter, "/nmover", "[{\"n\":1e30},{\"n\":5},{\"n\":13,\"id\":1}]");
    fail_each_allocation(counter, "/piece/route?piece=41-mover+0,2&x=1&y=0", NULL);
    fail_each_allocation(counter, "/piece/reach?piece=gnu",
                         "[{\"moves\":2},{\"moves\":90},{\"moves\":91}]");
    fail_each_allocation(counter, "/board/route?piece=rook&from=a1&to=c2&blocked=b1",
                         "{\"map\":[\"\\u002e.E\",\"3\"]}");
    fail_each_allocation(counter, "/board/route?piece=king&from=S&to=%C3%A9&walls=1,%23",
                         "{\"map\":[[\"S\",1],[0,\"\\u00e9\"]]}");
    fail_each_allocation(counter, "/board/distances?piece=king&from=a1&walls=7&map=0,1/2,3", NULL);
    fail_each_allocation(counter, "/board/paths?piece=knight&from=a1&to=d4&limit=1..3", NULL);
    ck_assert_int_eq(metric("buffered_bytes"), 0);
}

TEST(so_may_those_of_tables_and_formats) {
    atomic_long *counter = start_faulty_server();
    fail_each_allocation(counter, "/nmover?n=2^3..10&format=text", NULL);
    fail_each_allocation(counter, "/walk?x=1..3&y=1/3&d=2&fields=exact,input", NULL);
    fail_each_allocation(counter, "/nmover?n=5&fields=nope", NULL);
    fail_each_allocation(counter, "/nmover?n=5&format=csv", NULL);
    fail_each_allocation(counter, "/nmover?format=csv",
                         "[{\"n\":[5],\"id\":\"\\u0061\"},\"\\u0035\",2]");
    fail_each_allocation(counter, "/nmover?format=jsonl", "10\n2^70\n5\n");
    fail_each_allocation(counter, "/walk?d=1&format=csv",
                         "x;y;Caf\xE9;id\n1,5;\"2\";\"a\"\"\";b\n3;4\n");
    fail_each_allocation(counter, "/nmover",
                         text_of("n%s\n1\n2,\"%s\"\n3\n", repeated(",", 40), repeated("a", 5000)));
    fail_each_allocation(counter, "/nmover",
                         "--b\nContent-Disposition: form-data; name=format\n\ntext\n"
                         "--b\nContent-Disposition: form-data; filename=a\n\nn\n10\n5\n--b--");
    ck_assert_int_eq(metric("buffered_bytes"), 0);
}
