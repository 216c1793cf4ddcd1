#include "yagu/study/class_list.h"

#include "header.h"
#include "sheet.h"
#include "survey.h"

#include <stdlib.h>

/* The row in which the text stops. */
static size_t last_row(Decoded decoded) {
    const char *end = decoded.text + decoded.length;
    size_t row = 1;
    for (const char *at = decoded.text; at < end;) {
        at = sheet_next_line(at, end);
        row += at[-1] == '\n' || at[-1] == '\r';
    }
    return row;
}

bool class_list_open(ClassList *list, const char *bytes, size_t length, ListFault *fault) {
    static const ListCause causes[] = {
        [DECODE_OK] = LIST_OK,
        [DECODE_NO_MEMORY] = LIST_TOO_BIG,
        [DECODE_WORKBOOK] = LIST_WORKBOOK,
        [DECODE_NOT_TEXT] = LIST_NOT_TEXT,
        [DECODE_BAD_ENCODING] = LIST_BAD_ENCODING,
    };
    *list = (ClassList){0};
    *fault = (ListFault){.cause = length > CLASS_LIST_MAX_BYTES
                                      ? LIST_TOO_BIG
                                      : causes[encoding_decode(bytes, length, &list->decoded)]};
    if (fault->cause == LIST_BAD_ENCODING) {
        fault->row = last_row(list->decoded);
    }
    if (fault->cause != LIST_OK || !header_read(list, fault)) {
        return false;
    }
    survey_columns(list);
    return true;
}

void class_list_close(ClassList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->columns[i].heading);
        free(list->columns[i].sample);
    }
    free(list->decoded.owned);
    *list = (ClassList){0};
}
