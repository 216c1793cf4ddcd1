#include "gradebook_change.h"

#include "yagu/base/i18n.h"
#include "yagu/base/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

/* The first `length` bytes of `start`, and then `rest`. */
static Path joined(const char *start, size_t length, const char *rest) {
    Path path;
    return snprintf(path.text, PATH_MAX, "%.*s%s", (int)length, start, rest) < PATH_MAX
               ? path
               : (Path){""};
}

Path gradebook_typed_path(const char *typed) {
    typed += strspn(typed, " ");
    size_t length = strlen(typed);
    while (length > 0 && typed[length - 1] == ' ') {
        length--;
    }
    if (length >= 2 && strchr("'\"", typed[0]) != NULL && typed[length - 1] == typed[0]) {
        typed++;
        length -= 2;
    }
    Path path = joined(typed, length, "");
    const char *home = getenv("HOME");
    if (home != NULL && strncmp(path.text, "~/", 2) == 0) {
        return joined(home, PATH_MAX, path.text + 1);
    }
    return is_standard(path.text) ? (Path){"./-"} : path; /* the terminal is in use */
}

static Phrase shown_path(const char *path) {
    Buffer clean = {0};
    text_add_clean(&clean, path);
    return phrase_take(&clean);
}

/* Tells of `errno`. */
static bool fail_on_file(Gradebook *book, const char *path, bool is_writing) {
    const char *cause = errno == ENOENT   ? tr("there is no such file or folder")
                        : errno == EACCES ? tr("permission was denied")
                        : errno == EISDIR ? tr("it is a folder")
                                          : strerror(errno);
    return gradebook_fail(
        book, phrase(is_writing ? tr("Cannot write %s: %s.") : tr("Cannot read %s: %s."),
                     shown_path(path).text, cause)
                  .text);
}

static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (size_t)(slash + 1 - path) : 0;
}

/* Where a path leads through its links, even if nothing is there yet. */
static Path destination_of(const char *path) {
    enum { MOST_LINKS = 40 };
    Path place = joined(path, PATH_MAX, "");
    Path link = {""};
    for (int i = 0; i < MOST_LINKS && readlink(place.text, link.text, PATH_MAX - 1) > 0; i++) {
        place = joined(place.text, link.text[0] == '/' ? 0 : folder_length(place.text), link.text);
        link = (Path){""};
    }
    return place;
}

static bool is_same_file(const char *path, const char *other) {
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

/* One file, or one name in one folder for a file that is yet to be made. */
static bool is_same_place(const char *a, const char *b) {
    return is_same_file(a, b) || (strcasecmp(a + folder_length(a), b + folder_length(b)) == 0 &&
                                  is_same_file(joined(a, folder_length(a), ".").text,
                                               joined(b, folder_length(b), ".").text));
}

/* Even reading one is harmful: closing any descriptor of a file drops SQLite's locks on it. */
static bool check_not_ours(Gradebook *book, const char *path) {
    static const char *const endings[] = {"", "-wal", "-shm", "-journal"};
    const char *folder = store_folder(book->app->store);
    Path named = destination_of(path);
    Path own = destination_of(joined(folder, PATH_MAX, "/yagu.db").text);
    Path practice = destination_of(joined(folder, PATH_MAX, "/practice.db").text);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (is_same_place(named.text, joined(own.text, PATH_MAX, endings[i]).text) ||
            is_same_place(named.text, joined(practice.text, PATH_MAX, endings[i]).text)) {
            return gradebook_refuse(book, tr("That file is yagu's own database."));
        }
    }
    return true;
}

/* Reads one byte past the limit at most. Pages that the file does not fill are never touched. */
char *gradebook_read_file(Gradebook *book, const char *path, size_t *length) {
    if (!check_not_ours(book, is_standard(path) ? "/dev/stdin" : path)) {
        return NULL;
    }
    FILE *file = is_standard(path) ? stdin : fopen(path, "rb");
    char *bytes = file != NULL ? malloc(CLASS_LIST_MAX_BYTES + 1) : NULL;
    *length = bytes != NULL ? fread(bytes, 1, CLASS_LIST_MAX_BYTES + 1, file) : 0;
    if (bytes == NULL || ferror(file)) {
        fail_on_file(book, path, false);
        free(bytes);
        bytes = NULL;
    }
    if (file != NULL && file != stdin) {
        fclose(file);
    }
    return bytes;
}

static bool write_and_close(FILE *file, const Buffer *contents) {
    if (file == NULL) {
        return false;
    }
    bool is_written = fwrite(contents->data, 1, contents->length, file) == contents->length;
    if (file == stdout) {
        return fflush(file) == 0 && is_written;
    }
    /* Or a power cut could leave the name on an empty file. A pipe or a device cannot be synced. */
    is_written = is_written && fflush(file) == 0 &&
                 (fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP);
    return fclose(file) == 0 && is_written;
}

/* A file gets its name only once it is whole. */
static bool replace_file(const char *path, mode_t mode, const Buffer *contents) {
    Path target = destination_of(path);
    Path draft = joined(target.text, folder_length(target.text), ".yagu-XXXXXX");
    int descriptor = mkstemp(draft.text);
    if (descriptor < 0) {
        return false;
    }
    fchmod(descriptor, mode); /* a memory stick may know no modes */
    if (write_and_close(fdopen(descriptor, "wb"), contents) &&
        rename(draft.text, target.text) == 0) {
        return true;
    }
    int error = errno;
    unlink(draft.text);
    errno = error;
    return false;
}

static bool write_file(const char *path, const Buffer *contents) {
    if (is_standard(path) || is_same_file(path, "/dev/stdout")) {
        return write_and_close(stdout, contents);
    }
    mode_t mask = umask(S_IRWXG | S_IRWXO);
    umask(mask);
    struct stat old;
    if (stat(path, &old) != 0) {
        return errno == ENOENT && replace_file(path, 0666 & ~mask, contents);
    }
    return S_ISREG(old.st_mode)
               ? access(path, W_OK) == 0 && replace_file(path, old.st_mode, contents)
               : write_and_close(fopen(path, "wb"), contents);
}

bool gradebook_would_overwrite(const char *path) {
    struct stat old;
    return !is_standard(path) && stat(path, &old) == 0 && S_ISREG(old.st_mode);
}

bool gradebook_export(Gradebook *book, const char *path) {
    if (!check_not_ours(book, is_standard(path) ? "/dev/stdout" : path)) {
        return false;
    }
    const char *extension = strrchr(path, '.');
    if (extension != NULL && strncasecmp(extension, ".xls", strlen(".xls")) == 0) {
        return gradebook_refuse(book, tr("An export is CSV. Give it a name that ends in .csv."));
    }
    gradebook_refresh(book);
    if (!gradebook_is_whole(book)) { /* or an empty report would replace a good file */
        return gradebook_fail(book, app_failure(book->app).text);
    }
    Buffer file = {0};
    class_list_write(&book->report, book->order, &file);
    size_t count = book->report.count;
    buffer_clear(&book->message);
    if (!is_standard(path)) {
        buffer_addf(&book->message,
                    tr_n("Wrote %zu student to %s.", "Wrote %zu students to %s.", (long)count),
                    count, shown_path(path).text);
    }
    bool is_written = write_file(path, &file) || fail_on_file(book, path, true);
    buffer_free(&file);
    return is_written;
}
