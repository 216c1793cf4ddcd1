#include "fuzz.h"

#include "yagu/study/class_list.h"

static Buffer exported(Report *report) {
    static const ListHeadings headings = {"No", "Name", "Total", "Average", "Grade", "Rank"};
    Buffer file = {0};
    report_rank(report);
    class_list_write(report, &headings, &file);
    report_free(report);
    return file;
}

/* Whatever imports must export to a file that imports as the same report. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    free(fuzz_text(data, 0));
    Report report = {0};
    ListNotes notes = {0};
    ListFault fault = {0};
    if (!class_list_read((const char *)data, size, &report, &notes, &fault)) {
        require_safe_to_show(fault.heading.text);
        require_safe_to_show(fault.cell.text);
        return 0;
    }
    Buffer first = exported(&report);
    require(class_list_read(first.data, first.length, &report, &notes, &fault));
    Buffer second = exported(&report);
    require(strcmp(first.data, second.data) == 0);
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
