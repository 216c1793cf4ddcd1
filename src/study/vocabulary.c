#include "vocabulary.h"

#include "yagu/base/text.h"

#include <string.h>

const char *const starter_subjects[STARTER_SUBJECT_COUNT] = {"국어", "영어", "수학"};

/* Each list is words between spaces, written as `squeezed` leaves them. */
static const char names[] =
    " 이름 성명 성함 학생 학생명 학생이름 학생성명 수강생 name names student "
    "students studentname fullname pupil pupilname firstname givenname ";
static const char family_names[] = " 성 성씨 lastname surname familyname ";
static const char sexes[] = " 남 여 녀 남자 여자 남성 여성 m f ";
static const char ids[] =
    " 학번 학생번호 수험번호 반/번호 아이디 studentid studentno studentnumber idnumber ";
static const char numbers[] = " 번호 번 출석번호 좌석 nr № roll seat rollno rollnumber ";
static const char row_counts[] = " 연번 순번 순 index unnamed0 s/n sn seq serial ";
/* A heading that ends in one of these is a number too: "Class No". */
static const char number_words[] = " no num number # ";
static const char attendance[] = " 출석 출결 attendance ";
static const char ignored[] =
    " 계 합 합산 총합 총계 학점 평점 평어 성취도 백분위 과목수 학년 반 학급 분반 조 모둠 학과 "
    "학교 학기 성별 나이 생년월일 날짜 연락처 전화 이메일 주소 담임 비고 메모 특기사항 결석 "
    "지각 결과 합격여부 grade grades letter lettergrade gradeletter finalgrade gpa overall "
    "percent percentage percentile % place position result class section group year term "
    "homeroom school teacher gender sex age birthday dob date phone email emailaddress address "
    "note notes memo comment comments remark remarks absences currentscore currentpoints "
    "currentgrade ";
/* A heading with one of these in it is not a subject either: "국어 석차", "Total score". */
static const char ignored_parts[] =
    " 총점 합계 합산 평균 석차 등수 등위 순위 등급 번호 편차 일수 수강자 일시 타임스탬프 의견 ";
static const char ignored_words[] = " total totals sum average averages avg mean rank ranks "
                                    "ranking id timestamp downloaded unposted ";
static const char summaries[] =
    " 계 합 소계 총합 평균점 평균값 반평균 총평균 전체 최고 최저 최소 최댓값 최솟값 최대값 "
    "최소값 분산 subtotal grandtotal sum mean classaverage classavg classmean classtotal "
    "subjectaverage averagescore overall minimum highest lowest sd standarddeviation "
    "count minscore ";
static const char maximum_labels[] =
    " 배점 pointspossible possiblepoints maxpoints maximumpoints maxmarks fullmarks outof ";
static const char maximum_or_best_labels[] = " 최대 최대점수 max maximum maxscore maximumscore ";
/* A label with one of these in it is a summary too: "3반 평균", "Class median". */
static const char summary_parts[] =
    " 평균 합계 총계 총점 최고점 최저점 중앙값 편차 만점 배점 인원 응시 비율 ";
static const char summary_words[] =
    " total totals average averages avg median stdev stddev deviation weight weighting ";
static const char missing[] =
    " - -- – — − ㅡ . x n/a na #n/a nan null none absent ab abs missing ex exc excused exempt "
    "exempted sick ill inc incomplete withdrawn 없음 병가 미인정 ";
/* Korean puts the cause in front: 병결, 인정결, 질병 결시. */
static const char missing_endings[] =
    " 결 결시 결석 미응시 미제출 불참 면제 유예 전출 전입 전학 휴학 자퇴 ";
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
    if (has(ids, key.text) || ends_in_word(" id ", words.text)) {
        return COLUMN_ID;
    }
    if (has(numbers, key.text) || has(row_counts, key.text) ||
        ends_in_word(number_words, words.text)) {
        return COLUMN_NUMBER;
    }
    bool is_ignored = has(ignored, key.text) || has(attendance, key.text) ||
                      has_part(ignored_parts, key.text) ||
                      find_word(ignored_words, text_fold(apart.text).text) != NULL;
    return is_ignored ? COLUMN_SKIPPED : COLUMN_SUBJECT;
}

static bool is_one_of(const char *list, const char *text) {
    return has(list, squeezed(main_words(text).text, " _-.:*()[]<>").text);
}

bool vocabulary_counts_rows(const char *heading) {
    return is_one_of(row_counts, heading);
}

bool vocabulary_may_be_marked(const char *heading) {
    return is_one_of(attendance, heading);
}

bool vocabulary_means_scores(const char *heading) {
    return is_one_of(" 점수 성적 과목 교과 score scores marks subject subjects ", heading);
}

Phrase vocabulary_maximum_in(const char *heading) {
    Phrase key = squeezed(text_fold(heading).text, " :");
    const char *remark = NULL;
    for (const char *at = key.text; *at != '\0'; at++) {
        bool is_in_date = *at == '/' && at > key.text && at[-1] >= '0' && at[-1] <= '9';
        remark = strchr("([/", *at) != NULL && !is_in_date ? at + 1 : remark;
    }
    if (remark == NULL) {
        return (Phrase){""};
    }
    size_t before = strcspn(remark, "0123456789");
    size_t length = strspn(remark + before, "0123456789.");
    const char *unit = remark + before + length;
    size_t after = strcspn(unit, ")]");
    bool is_maximum =
        (before == 0 || is_listed(" 만점 배점 max max. maximum outof ", remark, before)) &&
        (after == 0 || is_listed(" 점 점만점 만점 % pt pts points marks ", unit, after));
    return phrase("%.*s", is_maximum ? (int)length : 0, remark + before);
}

bool vocabulary_is_export_result(const char *heading, size_t place) {
    static const char *const results[EXPORT_RESULT_COUNT] = {" 총점 total ", " 평균 average ",
                                                             " 등급 letter ", " 석차 rank "};
    return is_one_of(results[place], heading);
}

bool vocabulary_ranks_by_average(const char *heading) {
    return has(" 석차(평균) rank(average) ", vocabulary_plain_key(heading).text);
}

bool vocabulary_may_be_sex(const char *heading, const char *cell) {
    return strcmp(heading, "성") == 0 && has(sexes, text_fold(cell).text);
}

Phrase vocabulary_plain_key(const char *text) {
    return squeezed(text_fold(text).text, " ");
}

int vocabulary_starter(const char *name) {
    Phrase key = vocabulary_plain_key(name);
    for (int i = 0; i < STARTER_SUBJECT_COUNT; i++) {
        if (has(starter_spellings[i], key.text)) {
            return i;
        }
    }
    return -1;
}

Phrase vocabulary_subject_key(const char *name) {
    int starter = vocabulary_starter(name);
    return starter >= 0 ? phrase("%s", starter_subjects[starter]) : vocabulary_plain_key(name);
}

RowLabel vocabulary_row_label(const char *cell) {
    enum { KOREAN_NAME_BYTES = 9 };
    Phrase words = main_words(cell);
    Phrase key = squeezed(words.text, " _-.:*()[]<>");
    if (has(summaries, key.text) || has(maximum_labels, key.text) ||
        (has(maximum_or_best_labels, key.text) && strcmp(key.text, "max") != 0) ||
        has(summary_parts, key.text) || find_word(summary_words, words.text) != NULL) {
        return LABEL_SUMMARY;
    }
    if (has_part(summary_parts, key.text)) { /* 이인원 and 김만점 are people */
        return strlen(key.text) == KOREAN_NAME_BYTES ? LABEL_SUMMARY_OR_NAME : LABEL_SUMMARY;
    }
    return has(" max min ", key.text) ? LABEL_SUMMARY_OR_NAME : LABEL_NONE;
}

static bool has_ending(const char *list, const char *key) {
    while (*key != '\0' && !has(list, key)) {
        key++;
    }
    return *key != '\0';
}

bool vocabulary_labels_maximums(const char *cell, bool is_above_students) {
    return is_one_of(maximum_labels, cell) ||
           has_ending(" 만점 ", squeezed(main_words(cell).text, " :)]").text) ||
           (is_above_students &&
            (is_one_of(maximum_or_best_labels, cell) || has_part(" 만점 배점 ", cell)));
}

bool vocabulary_means_computed(const char *cell) {
    return is_one_of(" readonly 읽기전용 ", cell);
}

bool vocabulary_means_missing(const char *folded) {
    Phrase key = squeezed(main_words(folded).text, " ()[]");
    return *folded == '\0' || has(missing, key.text) ||
           (strpbrk(key.text, "0123456789") == NULL && has_ending(missing_endings, key.text));
}
