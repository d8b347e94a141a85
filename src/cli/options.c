#include "cli/options.h"

#include "question/problem.h"
#include "system/settings.h"

#include <ctype.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_THREADS = 1024, DAY_SECONDS = 86400 };

typedef enum { TEXT, ORIGIN, WHOLE, SECONDS, SWITCH } value_type;

typedef struct {
    const char *flag, *variable, *placeholder;
    value_type type;
    size_t offset;
    double min, max;
    const char *fallback; /* NULL for the number of CPUs */
    const char *help;
} option;

#define AT(entry) offsetof(settings, entry)
static const option OPTIONS[] = {
    {"--host", "GRIDSOLVE_HOST", "ADDRESS", TEXT, AT(host), 0, 0, "127.0.0.1",
     "address to listen on; if unset, ::1 too"},
    {"--port", "GRIDSOLVE_PORT", "NUMBER", WHOLE, AT(port), 0, 65535, "8080",
     "port; 0 picks a free one"},
    {"--threads", "GRIDSOLVE_THREADS", "NUMBER", WHOLE, AT(threads), 1, MAX_THREADS, NULL,
     "network threads"},
    {"--workers", "GRIDSOLVE_WORKERS", "NUMBER", WHOLE, AT(workers), 1, MAX_THREADS, NULL,
     "long jobs, and factoring processes, at once"},
    {"--time-limit", "GRIDSOLVE_TIME_LIMIT", "SECONDS", SECONDS, AT(time_limit), 0.001, DAY_SECONDS,
     "10", "for one request's work, queueing included"},
    {"--client-timeout", "GRIDSOLVE_CLIENT_TIMEOUT", "SECONDS", WHOLE, AT(client_timeout), 1,
     DAY_SECONDS, "10", "before an idle or slow client is cut off"},
    {"--drain", "GRIDSOLVE_DRAIN", "SECONDS", SECONDS, AT(drain), 0, DAY_SECONDS, "0",
     "serve on after SIGTERM, with /healthz at 503"},
    {"--cors-origin", "GRIDSOLVE_CORS_ORIGIN", "ORIGIN", ORIGIN, AT(cors_origin), 0, 0, "*",
     "who may read replies; a list with commas"},
    {"--access-log", "GRIDSOLVE_ACCESS_LOG", "", SWITCH, AT(access_log), 0, 0, "off",
     "one JSON line a request on standard error"},
};
#undef AT

enum { OPTION_COUNT = sizeof OPTIONS / sizeof *OPTIONS };

/* An option's value, and the flag or variable that it came from. */
typedef struct {
    const char *text, *source;
} choice;

void options_print_help(void) {
    puts("Usage: gridsolve ROUTE [VALUE]... [NAME=VALUE]... [--time-limit SECONDS]\n"
         "       gridsolve [OPTION]...\n"
         "Gives exact answers about the square grid. gridsolve ROUTE --help says what a route "
         "takes.\n");
    help_list_routes();
    puts("\nWith no ROUTE it serves them all over HTTP, and takes these options:\n");
    for (const option *o = OPTIONS; o < OPTIONS + OPTION_COUNT; o++)
        printf("  %s %-*s %s (%s)\n", o->flag, 24 - (int)strlen(o->flag), o->placeholder, o->help,
               o->fallback ? o->fallback : "CPUs");
    puts("\nEach of those is also a variable, like GRIDSOLVE_TIME_LIMIT, and PORT works too.\n"
         "The flag wins.\n\n"
         "  --healthcheck             ask the running server's /healthz; exit 0 or 1\n"
         "  --help                    show this\n"
         "  --version                 show the version");
}

static bool refuse(choice c, const char *expectation) {
    fprintf(stderr, "gridsolve: %s must be %s; got \"%s\"\n", c.source, expectation,
            excerpt_of(span_of(c.text)).text);
    return false;
}

/* The text goes into a header or a message as it is. */
static bool set_text(const char **value, choice c) {
    size_t length = 0;
    while (c.text[length] > ' ' && c.text[length] < 0x7F)
        length++;
    *value = c.text;
    return (length > 0 && length <= MAX_SETTING_BYTES && !c.text[length]) ||
           refuse(c, "one short word of ASCII");
}

/* A browser compares it letter for letter with its own, which has no path. */
static bool is_origin(span text) {
    span host = text, scheme = span_cut(&host, ':');
    if (!span_skip(&host, "//"))
        return span_skip(&text, "null") && text.length == 0;
    return scheme.length > 0 && host.length > 0 && !memchr(host.data, '/', host.length);
}

/* Copies a list of origins as a browser spells them: in lower case, and without a default port. */
static void spell_origins(char *out, span list) {
    while (list.length > 0) {
        span origin = span_cut(&list, ',');
        char *start = out;
        for (size_t i = 0; i < origin.length; i++)
            *out++ = (char)tolower((unsigned char)origin.data[i]);
        *out = '\0';
        char *port = strrchr(start, ':');
        if (port && ((span_starts(span_of(start), "http:") && strcmp(port, ":80") == 0) ||
                     (span_starts(span_of(start), "https:") && strcmp(port, ":443") == 0)))
            out = port;
        *out++ = list.length > 0 ? ',' : '\0';
    }
}

static bool set_origins(char *value, choice c) {
    span rest = span_of(c.text);
    bool sound = rest.length > 0 && c.text[rest.length - 1] != ',' && !strchr(c.text, ' ');
    while (sound && rest.length > 0)
        sound = is_origin(span_cut(&rest, ','));
    if (!sound && strcmp(c.text, "*") != 0)
        return refuse(
            c, "*, one origin like https://example.org, or several with commas and no spaces");
    const char *text = NULL;
    if (!set_text(&text, c))
        return false;
    spell_origins(value, span_of(text));
    return true;
}

/* docker --env-file keeps quotes, and browsers know no wildcard but a lone star. */
static void warn_of_unmatchable_origin(const char *origins) {
    if (strcmp(origins, "*") != 0 && strpbrk(origins, "*\"'"))
        fprintf(stderr,
                "gridsolve: warning: no browser can match an origin with quotes or * in it, and "
                "--cors-origin is %s; write each one in full, like https://app.example.org\n",
                excerpt_of(span_of(origins)).text);
}

static bool set_switch(bool *value, choice c) {
    static const char *const WORDS[] = {"off", "on", "0", "1", "false", "true", "no", "yes"};
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++) {
        *value = i % 2;
        if (strcasecmp(c.text, WORDS[i]) == 0)
            return true;
    }
    return refuse(c, "on or off");
}

static bool set_number(void *value, const option *o, choice c) {
    char *end = NULL;
    double number = strtod(c.text, &end);
    bool plain = !c.text[strspn(c.text, o->type == WHOLE ? "0123456789" : "0123456789.e-")];
    if (!plain || end == c.text || *end || number < o->min || number > o->max) {
        char expectation[64];
        snprintf(expectation, sizeof expectation, "%s from %g to %g",
                 o->type == WHOLE ? "a whole number" : "a number of seconds", o->min, o->max);
        return refuse(c, expectation);
    }
    if (o->type == WHOLE)
        *(unsigned *)value = (unsigned)number;
    else
        *(microseconds *)value = (microseconds)(number * SECOND);
    return true;
}

static choice from_variable(const char *name) {
    const char *text = getenv(name); /* NOLINT(concurrency-mt-unsafe): no thread yet */
    return (choice){text && *text ? text : NULL, name};
}

static choice from_environment(const option *o) {
    choice c = from_variable(o->variable);
    if (o->offset != offsetof(settings, port))
        return c;
    /* Kubernetes sets GRIDSOLVE_PORT=tcp://... for a Service called gridsolve. */
    if (!c.text || strstr(c.text, "://"))
        c = from_variable("PORT");
    return (choice){c.text && !strstr(c.text, "://") ? c.text : NULL, c.source};
}

static bool apply(settings *s, const option *o, choice c) {
    void *value = (char *)s + o->offset;
    c = c.text ? c : from_environment(o);
    if (o->offset == offsetof(settings, host))
        s->also_ipv6_loopback = !c.text;
    c.text = c.text ? c.text : o->fallback;
    if (!c.text) {
        *(unsigned *)value = cpus_available("");
        return true;
    }
    if (o->type == TEXT || o->type == ORIGIN)
        return o->type == TEXT ? set_text(value, c) : set_origins(value, c);
    return o->type == SWITCH ? set_switch(value, c) : set_number(value, o, c);
}

/* Reads "--flag value" or "--flag=value". Returns how many words that was, or 0. */
static int read_flag(choice *choices, char **words, bool has_route) {
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        const option *o = &OPTIONS[i];
        span rest = span_of(words[0]);
        if (!span_skip(&rest, o->flag) || (rest.length > 0 && rest.data[0] != '='))
            continue;
        bool takes_next = rest.length == 0 && o->type != SWITCH;
        choices[i] = (choice){takes_next ? words[1] : rest.length ? rest.data + 1 : "on", o->flag};
        if (choices[i].text)
            return 1 + takes_next;
        fprintf(stderr, "gridsolve: %s needs a value: %s\n", o->flag, o->placeholder);
        return 0;
    }
    fprintf(stderr, "gridsolve: unknown option \"%s\"; %s\n", excerpt_of(span_of(words[0])).text,
            has_route ? "write a parameter as NAME=VALUE, with no dashes"
                      : "--help lists the options");
    return 0;
}

static bool apply_to_command(settings *s, const choice *choices, bool checks_health) {
    const char *misplaced = checks_health ? "--healthcheck" : NULL;
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (choices[i].text && OPTIONS[i].offset != offsetof(settings, time_limit))
            misplaced = OPTIONS[i].flag;
        else if (choices[i].text && !apply(s, &OPTIONS[i], choices[i]))
            return false;
    }
    if (misplaced)
        fprintf(stderr, "gridsolve: %s is for the server, which runs when no route is given\n",
                misplaced);
    return !misplaced;
}

/* After the route, -5 is a value. */
static bool is_option(const char *word, bool has_route) {
    return word[0] == '-' && (!has_route || word[1] == '-' || strcmp(word, "-h") == 0);
}

task options_read(settings *s, char **argv) {
    choice choices[OPTION_COUNT] = {{NULL, NULL}};
    task asked = SERVE;
    char **kept = argv + 1;
    bool has_options = true;
    for (char **word = argv + 1; *word;) {
        int used = 1;
        if (!has_options || !is_option(*word, kept > argv + 1))
            *kept++ = *word;
        else if (strcmp(*word, "--") == 0)
            has_options = false;
        else if (strcmp(*word, "--help") == 0 || strcmp(*word, "-h") == 0)
            asked = SHOW_HELP;
        else if (strcmp(*word, "--version") == 0)
            return SHOW_VERSION;
        else if (strcmp(*word, "--healthcheck") == 0)
            asked = CHECK_HEALTH;
        else
            used = read_flag(choices, word, kept > argv + 1);
        if (used == 0)
            return BAD_OPTION;
        if (asked == SHOW_HELP)
            break;
        word += used;
    }
    *kept = NULL;
    if (asked == SHOW_HELP)
        return asked;
    if (argv[1])
        return apply_to_command(s, choices, asked == CHECK_HEALTH) ? ANSWER : BAD_OPTION;
    for (size_t i = 0; i < OPTION_COUNT; i++)
        if (!apply(s, &OPTIONS[i], choices[i]))
            return BAD_OPTION;
    if (asked == SERVE)
        warn_of_unmatchable_origin(s->cors_origin);
    return asked;
}
