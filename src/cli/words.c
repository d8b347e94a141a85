#include "cli/words.h"

#include "question/input/reader.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 64 << 10 };

static bool is_standard_input(FILE *file) {
    struct stat own, input;
    return fstat(fileno(file), &own) == 0 && fstat(STDIN_FILENO, &input) == 0 &&
           own.st_dev == input.st_dev && own.st_ino == input.st_ino;
}

/* Appends the rest of `file`. Returns 0, or an errno. */
static int read_all(buffer *bytes, FILE *file) {
    for (char *room; !feof(file); bytes->length += fread(room, 1, CHUNK_BYTES, file)) {
        if (ferror(file))
            return errno;
        if (bytes->length > MAX_FILE_BYTES)
            return EFBIG;
        room = buffer_room(bytes, CHUNK_BYTES);
        if (!room)
            return ENOMEM;
    }
    return 0;
}

/* `path` is - for standard input. */
static outcome read_file(buffer *text, const char **input_use, const char *name, const char *path,
                         work *w) {
    bool is_dash = strcmp(path, "-") == 0;
    FILE *file = is_dash ? stdin : fopen(path, "re");
    int error = file ? 0 : errno;
    if (is_dash && *input_use)
        return work_refuse(w, INVALID_PARAMETER, name,
                           "standard input cannot be both %s and %s; name a file for one of them",
                           *input_use, name);
    if (file && is_standard_input(file))
        *input_use = name;
    buffer bytes = {.data = NULL};
    if (file)
        error = read_all(&bytes, file);
    if (file && !is_dash)
        fclose(file);
    outcome read = error ? FAILED : reader_decode(text, buffer_span(&bytes), name, w);
    buffer_free(&bytes);
    if (read == OK && span_trim(buffer_span(text)).length > 0)
        return OK;
    problem cause = {.detail = "it is empty"};
    if (error == EFBIG)
        problem_set(&cause, LIMIT_EXCEEDED, NULL, "it has over %d MiB", MAX_FILE_BYTES >> 20);
    else if (error)
        problem_set(&cause, INVALID_PARAMETER, NULL, "%s",
                    strerror(error)); /* NOLINT(concurrency-mt-unsafe): one thread */
    else if (read != OK)
        cause = w->problem;
    /* The end of a long path says most. */
    span shown = span_of(path);
    if (shown.length > EXCERPT_CHARACTERS && strrchr(path, '/'))
        shown = span_of(strrchr(path, '/') + 1);
    return work_refuse(w, INVALID_PARAMETER, name, "cannot read %s from %s: %s", name,
                       is_dash ? "standard input" : excerpt_of(shown).text, cause.detail);
}

static void add_named(arguments *a, const char **input_use, const char *word, work *w) {
    entry e = {.value = span_of(word), .kind = ENTRY_TEXT};
    e.name = span_cut(&e.value, '=');
    const argument *slot = arguments_find(a, e.name);
    buffer text = {.data = NULL};
    if (a->state == OK && slot && slot->rule->type->may_be_file && span_starts(e.value, "@")) {
        a->state = read_file(&text, input_use, slot->rule->name, e.value.data + 1, w);
        e.value = buffer_span(&text);
    }
    bool was_sound = a->state == OK;
    arguments_add(a, &e, w);
    if (was_sound && a->state == FAILED && arguments_take_cases(a) && slot != &a->slots[THE_CASE] &&
        span_has_any(e.value, " \t=,;:"))
        problem_add_advice(&w->problem, "if this is a case, write case= before it");
    buffer_free(&text);
}

/* Whether the word is NAME=VALUE. A lone = can be a mark on a map. n = 8 can start a case, and so
 * can n=8 if another = follows, since no number holds one. */
static bool is_named(arguments *a, const char *word) {
    span value = span_of(word), name = span_cut(&value, '=');
    const argument *slot = arguments_find(a, name);
    return word[strcspn(word, " =")] == '=' && strcmp(word, "=") != 0 &&
           !(slot && is_asked_in_case(slot->rule) && span_find(value, "="));
}

/* The named ones go first, since bare values fill the required parameters that are left. */
outcome words_read(arguments *a, const char **input_use, char **words, work *w) {
    *input_use = NULL;
    for (char **word = words; *word; word++)
        if (is_named(a, *word))
            add_named(a, input_use, *word, w);
    for (char **word = words; *word && a->state == OK; word++) {
        const parameter *left[MAX_PARAMETERS];
        if (is_named(a, *word))
            continue;
        if (arguments_left(left, a) == 0)
            return work_refuse(w, INVALID_PARAMETER, NULL,
                               "no required parameter is left for \"%s\"; give an optional one as "
                               "NAME=VALUE, and put a value with spaces in quotes",
                               excerpt_of(span_of(*word)).text);
        arguments_add(a, &(entry){span_of(left[0]->name), span_of(*word), .kind = ENTRY_TEXT}, w);
    }
    return a->state;
}
