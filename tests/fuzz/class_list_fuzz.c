#include "fuzz.h"

#include "yagu/study/class_list.h"

static Buffer exported(Report *report) {
    static const ListHeadings headings = {"No.",     "ID",     "Name", "Total",
                                          "Average", "Letter", "Rank", "Maximum"};
    Buffer file = {0};
    report_rank(report);
    class_list_write(report, (SortOrder){0}, &headings, &file);
    report_free(report);
    return file;
}

static bool read_list(const char *bytes, size_t length, Report *report) {
    static ListNotes notes;
    ClassList list;
    notes.fault_count = 1;
    bool is_read = class_list_open(&list, bytes, length, &notes.faults[0]) &&
                   class_list_read(&list, report, &notes);
    class_list_close(&list);
    for (size_t i = 0; i < notes.fault_count && i < CLASS_LIST_KEPT_FAULTS; i++) {
        require_safe_to_show(notes.faults[i].heading.text);
        require_safe_to_show(notes.faults[i].cell.text);
    }
    return is_read;
}

/* Whatever imports must export to a file that imports as the same report. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    free(fuzz_text(data, 0));
    Report report = {0};
    if (!read_list((const char *)data, size, &report)) {
        return 0;
    }
    Buffer first = exported(&report);
    require(read_list(first.data, first.length, &report));
    Buffer second = exported(&report);
    require(strcmp(first.data, second.data) == 0);
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
