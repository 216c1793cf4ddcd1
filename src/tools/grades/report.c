#include "report.h"

#include "tools/grades/class_list/vocabulary.h"

#include "yagu/base/memory.h"
#include "yagu/base/number.h"
#include "yagu/base/text.h"

#include <stdlib.h>
#include <string.h>

int report_add_subject(Report *report, const char *name, Scale scale) {
    int added = report->subject_count++;
    report->subjects[added] = (Subject){memory_copy_text(name), .scale = scale};
    for (size_t i = 0; i < report->count; i++) {
        Student *student = &report->students[i];
        size_t room = (size_t)added;
        student->scores = memory_grow(student->scores, &room, room + 1, sizeof(Score));
        student->scores[added] = SCORE_MISSING;
    }
    return added;
}

void report_remove_subject(Report *report, int subject) {
    size_t after = (size_t)(--report->subject_count - subject);
    free(report->subjects[subject].name);
    memmove(&report->subjects[subject], &report->subjects[subject + 1], after * sizeof(Subject));
    for (size_t i = 0; i < report->count; i++) {
        Score *score = &report->students[i].scores[subject];
        memmove(score, score + 1, after * sizeof *score);
    }
}

bool report_fits_maximum(const Report *report, int subject, Score maximum) {
    for (size_t i = 0; i < report->count; i++) {
        if (report->students[i].scores[subject] > score_ceiling(maximum)) {
            return false;
        }
    }
    return true;
}

bool report_has_weights(const Report *report) {
    bool has_weights = false;
    for (int i = 0; i < report->subject_count; i++) {
        has_weights |= report->subjects[i].scale.weight != NO_WEIGHT;
    }
    return has_weights;
}

int report_find_subject(const Report *report, const char *name) {
    Phrase key = vocabulary_subject_key(name);
    for (int i = 0; i < report->subject_count; i++) {
        if (strcmp(vocabulary_subject_key(report->subjects[i].name).text, key.text) == 0) {
            return i;
        }
    }
    return -1;
}

Student *report_add_student(Report *report, const char *name) {
    report->students =
        memory_grow(report->students, &report->capacity, report->count + 1, sizeof(Student));
    Student *student = &report->students[report->count++];
    *student = (Student){
        .name = memory_copy_text(name),
        .own_number = NO_NUMBER,
        .scores = memory_new((size_t)report->subject_count, sizeof(Score)),
    };
    for (int i = 0; i < report->subject_count; i++) {
        student->scores[i] = SCORE_MISSING;
    }
    return student;
}

void report_remove_student(Report *report, size_t index) {
    Student *student = &report->students[index];
    free(student->name);
    free(student->id);
    free(student->group);
    free(student->scores);
    report->count--;
    memmove(student, student + 1, (report->count - index) * sizeof *student);
}

void report_free(Report *report) {
    while (report->count > 0) {
        report_remove_student(report, report->count - 1);
    }
    for (int i = 0; i < report->subject_count; i++) {
        free(report->subjects[i].name);
    }
    free(report->students);
    *report = (Report){0};
}

void report_set_text(char **field, const char *text) {
    free(*field);
    *field = *text != '\0' ? memory_copy_text(text) : NULL;
}

enum { ESCAPE = 0x1B, CONTROL_SEQUENCE_INTRODUCER = 0x9B };

/* What follows the escape sequence at `text`, which may have come along from a terminal. */
static const char *after_colour_code(const char *text) {
    const char *at = text;
    CodePoint first = text_decode(&at);
    if (first == ESCAPE && (*at == '[' || *at == '(')) {
        at++;
    } else if (first != CONTROL_SEQUENCE_INTRODUCER) {
        return text;
    }
    at += strspn(at, "0123456789:;<=>?");
    return *at >= '@' && *at <= '~' ? at + 1 : text;
}

/* A control character leaves a replacement mark, and whatever else is invisible goes. */
static bool is_kept(CodePoint code_point) {
    enum { LAST_CONTROL = 0x9F };
    return code_point <= LAST_CONTROL || text_is_visible(code_point);
}

void report_add_name(Buffer *buffer, const char *text) {
    Buffer kept = {0};
    /* Spaces and joiners count only between other characters. */
    int spaces = 0;
    CodePoint joiner = 0;
    while (*text != '\0') {
        const char *after = after_colour_code(text);
        if (after != text) {
            text = after;
            continue;
        }
        CodePoint code_point = text_decode(&text);
        if (text_is_space(code_point)) {
            spaces++;
        } else if (text_is_joiner(code_point)) {
            joiner = code_point;
        } else if (is_kept(code_point)) {
            buffer_repeat(&kept, " ", kept.length > 0 ? spaces : 0);
            if (joiner != 0 && spaces == 0 && kept.length > 0) {
                text_add_code_point(&kept, joiner);
            }
            text_add_code_point(&kept,
                                text_is_visible(code_point) ? code_point : CODE_POINT_INVALID);
            spaces = joiner = 0;
        }
    }
    text_add_composed(buffer, buffer_text(&kept));
    buffer_free(&kept);
}

bool report_name_fits(const char *name) {
    for (int i = 0; i < REPORT_MAX_NAME; i++) {
        text_decode(&name);
    }
    return *name == '\0';
}

bool report_parse_number(const char *text, int *number) {
    /* Nearly every one is plain digits, and folding costs far more than reading them. */
    Phrase folded =
        text[strspn(text, DIGITS)] == '\0' ? phrase("%s", text) : text_fold(text + (*text == '\''));
    const char *end = folded.text;
    double value = vocabulary_read_number(&end) / SCORE_UNIT;
    const char *comma = strchr(folded.text, ',');
    if (comma != NULL && strspn(comma + 1, DIGITS) == 3) { /* it marks thousands */
        return number_parse(folded.text, 0, REPORT_MAX_NUMBER, number) == NUMBER_OK;
    }
    bool is_whole = value >= 0 && value <= REPORT_MAX_NUMBER && value - (int)value <= 0 &&
                    (*end == '\0' || strcmp(end, "번") == 0);
    *number = is_whole ? (int)value : *number;
    return is_whole;
}
