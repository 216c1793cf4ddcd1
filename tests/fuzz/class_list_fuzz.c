#include "fuzz.h"
#include "tools/grades/class_list/class_list.h"

static Buffer exported(Report *report) {
    Buffer file = {0};
    report_rank(report);
    class_list_write(report, (SortOrder){0}, &file);
    report_free(report);
    return file;
}

/* Whether there is a report. One that `may_ask` is taken as it stands, its questions unanswered. */
static bool read_list(const char *bytes, size_t length, bool may_ask, Report *report) {
    static ClassList list;
    bool is_read = class_list_open(&list, bytes, length, may_ask ? NULL : "UTF-8") &&
                   (class_list_read(&list, &(Report){0}, report) ||
                    (may_ask && class_list_asks(&list) && report->subject_count > 0));
    for (size_t i = 0; i < list.notes.problem_count && i < CLASS_LIST_KEPT_PROBLEMS; i++) {
        require_safe_to_show(list.notes.problems[i].heading.text);
        require_safe_to_show(list.notes.problems[i].cell.text);
    }
    class_list_close(&list);
    return is_read;
}

/* Whatever imports must export to a file that imports as the same report, with no question. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    free(fuzz_text(data, 0));
    Report report = {0};
    if (!read_list((const char *)data, size, true, &report)) {
        report_free(&report);
        return 0;
    }
    Buffer first = exported(&report);
    require(read_list(first.data, first.length, false, &report));
    Buffer second = exported(&report);
    require(strcmp(first.data, second.data) == 0);
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
