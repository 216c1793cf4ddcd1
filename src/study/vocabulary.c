#include "vocabulary.h"

#include "yagu/base/text.h"
#include "yagu/study/report.h"

#include <string.h>

/* Each list is words between spaces, written as `squeezed` leaves them. */
static const char names[] =
    " 이름 성명 성함 학생 학생명 학생이름 학생성명 수강생 name names student "
    "students studentname fullname pupil pupilname firstname givenname ";
static const char family_names[] = " 성 성씨 lastname surname familyname ";
static const char sexes[] = " 남 여 녀 남자 여자 남성 여성 m f ";
static const char numbers[] =
    " 번호 학번 연번 순번 번 순 출석번호 학생번호 수험번호 반/번호 좌석 아이디 nr № index "
    "unnamed0 s/n sn seq serial roll seat studentid studentno studentnumber idnumber rollno "
    "rollnumber ";
/* A heading that ends in one of these is a number too: "Class No", "학생ID". */
static const char number_words[] = " id no num number # ";
static const char ignored[] =
    " 계 합 합산 총합 총계 학점 평점 평어 성취도 백분위 과목수 학년 반 학급 분반 조 모둠 학과 "
    "학교 학기 성별 나이 생년월일 날짜 연락처 전화 이메일 주소 담임 비고 메모 특기사항 결석 "
    "지각 결과 합격여부 grade grades letter lettergrade gradeletter finalgrade gpa overall "
    "percent percentage percentile % place position result class section group year term "
    "homeroom school teacher gender sex age birthday dob date phone email emailaddress address "
    "note notes memo comment comments remark remarks absences ";
/* A heading with one of these in it is not a subject either: "국어 석차", "Total score". */
static const char ignored_parts[] =
    " 총점 합계 합산 평균 석차 등수 등위 순위 등급 번호 편차 일수 수강자 ";
static const char ignored_words[] =
    " total totals sum average averages avg mean rank ranks ranking id ";
static const char summaries[] =
    " 계 합 소계 총합 평균점 평균값 반평균 총평균 전체 최고 최저 최대 최소 최댓값 최솟값 최대값 "
    "최소값 분산 subtotal grandtotal sum mean classaverage classavg classmean classtotal "
    "subjectaverage averagescore overall maximum minimum highest lowest sd standarddeviation "
    "count maxscore minscore maxpoints pointspossible ";
/* A label with one of these in it is a summary too: "3반 평균", "Class median". */
static const char summary_parts[] =
    " 평균 합계 총계 총점 최고점 최저점 중앙값 편차 만점 배점 인원 응시 비율 ";
static const char summary_words[] =
    " total totals average averages avg median stdev stddev deviation weight weighting ";
static const char missing[] =
    " - -- – — − ㅡ . n/a na #n/a nan null none absent abs missing 결 결시 "
    "결석 미응시 미제출 없음 ";
static const char *const starter_spellings[STARTER_SUBJECT_COUNT] = {
    " 국어 korean kor ",
    " 영어 english eng ",
    " 수학 math maths mathematics ",
};
static const char separators[] = " _-.:*";

static bool is_listed(const char *list, const char *word, size_t length) {
    for (const char *at = list + 1; *at != '\0';) {
        size_t size = strcspn(at, " ");
        if (size == length && memcmp(at, word, length) == 0) {
            return true;
        }
        at += size + 1;
    }
    return false;
}

static bool has(const char *list, const char *word) {
    return is_listed(list, word, strlen(word));
}

static bool is_letter(unsigned char byte) {
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

/* Korean headings are often spread out, as in "성 명". */
static Phrase squeezed(const char *folded, const char *dropped) {
    Phrase result = {""};
    for (size_t length = 0; *folded != '\0'; folded++) {
        if (strchr(dropped, *folded) == NULL) {
            result.text[length++] = *folded;
        }
    }
    return result;
}

/* Folded, and without a remark in brackets such as "총점 (300)". */
static Phrase main_words(const char *text) {
    Phrase folded = text_fold(text);
    size_t length = strcspn(folded.text, "([");
    if (length > 0) {
        folded.text[length] = '\0';
    }
    return folded;
}

/* "TotalScore", "학생ID" and "ID#" with spaces between their words. */
static Phrase words_apart(const char *text) {
    Buffer apart = {0};
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++) {
        bool changes_script =
            (at[0] >= 0x80 && is_letter(at[1])) || (is_letter(at[0]) && at[1] >= 0xE0);
        bool changes_case = at[0] >= 'a' && at[0] <= 'z' && at[1] >= 'A' && at[1] <= 'Z';
        buffer_addf(&apart, "%c%s", *at, changes_script || changes_case || at[1] == '#' ? " " : "");
    }
    return phrase_take(&apart);
}

/* Returns the last of `words` that is in `list`, or NULL. */
static const char *find_word(const char *list, const char *words) {
    const char *found = NULL;
    for (const char *at = words; *at != '\0'; at += strspn(at, separators)) {
        size_t length = strcspn(at, separators);
        found = is_listed(list, at, length) ? at : found;
        at += length;
    }
    return found;
}

static bool ends_in_word(const char *list, const char *words) {
    const char *found = find_word(list, words);
    const char *after = found != NULL ? found + strcspn(found, separators) : NULL;
    return after != NULL && after[strspn(after, separators)] == '\0';
}

/* Korean runs its words together, so they are looked for anywhere. */
static bool has_part(const char *list, const char *key) {
    for (const char *part = list + 1; *part != '\0'; part += strcspn(part, " ") + 1) {
        if (memmem(key, strlen(key), part, strcspn(part, " ")) != NULL) {
            return true;
        }
    }
    return false;
}

ColumnRole vocabulary_column_role(const char *heading) {
    Phrase apart = words_apart(heading);
    Phrase words = main_words(apart.text);
    Phrase key = squeezed(words.text, separators);
    if (words.text[0] == '\0') {
        return COLUMN_UNNAMED;
    }
    if (has(names, key.text)) {
        return COLUMN_NAME;
    }
    if (has(family_names, key.text)) {
        return COLUMN_FAMILY_NAME;
    }
    if (has(numbers, key.text) || ends_in_word(number_words, words.text)) {
        return COLUMN_NUMBER;
    }
    bool is_ignored = has(ignored, key.text) || has_part(ignored_parts, key.text) ||
                      find_word(ignored_words, text_fold(apart.text).text) != NULL;
    return is_ignored ? COLUMN_IGNORED : COLUMN_SUBJECT;
}

bool vocabulary_may_be_sex(const char *heading, const char *cell) {
    return strcmp(heading, "성") == 0 && has(sexes, text_fold(cell).text);
}

Phrase vocabulary_subject_key(const char *name) {
    Phrase key = squeezed(text_fold(name).text, " ");
    for (int i = 0; i < STARTER_SUBJECT_COUNT; i++) {
        if (has(starter_spellings[i], key.text)) {
            return phrase("%s", starter_subjects[i]);
        }
    }
    return key;
}

RowLabel vocabulary_row_label(const char *cell) {
    enum { KOREAN_NAME_BYTES = 9 };
    Phrase words = main_words(cell);
    Phrase key = squeezed(words.text, " _-.:*()[]<>");
    if (has(summaries, key.text) || has(summary_parts, key.text) ||
        find_word(summary_words, words.text) != NULL) {
        return LABEL_SUMMARY;
    }
    if (has_part(summary_parts, key.text)) { /* 이인원 and 김만점 are people */
        return strlen(key.text) == KOREAN_NAME_BYTES ? LABEL_SUMMARY_OR_NAME : LABEL_SUMMARY;
    }
    return has(" max min ", key.text) ? LABEL_SUMMARY_OR_NAME : LABEL_NONE;
}

bool vocabulary_means_missing(const char *folded) {
    return *folded == '\0' || has(missing, folded);
}

bool vocabulary_needs_guard(const char *text) {
    text += strspn(text, "'");
    CodePoint first = text_fold_code_point(text_decode(&text));
    return first == '=' || first == '+' || first == '-' || first == '@';
}
