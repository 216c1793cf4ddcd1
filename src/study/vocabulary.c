#include "vocabulary.h"

#include "yagu/base/text.h"
#include "yagu/study/report.h"

#include <string.h>

/* Each list is words between spaces, written as `squeezed` leaves them. */
static const char names[] =
    " 이름 성명 성함 학생 학생명 학생이름 학생성명 수강생 name names student "
    "students studentname fullname pupil pupilname firstname givenname ";
static const char family_names[] = " 성 lastname surname familyname ";
static const char numbers[] =
    " 번호 학번 연번 순번 번 순 출석번호 학생번호 수험번호 반/번호 id no nr "
    "num number # № index unnamed0 studentid studentno studentnumber "
    "idnumber rollno rollnumber ";
static const char ignored[] =
    " 계 합 총합 총계 학점 평점 평어 성취도 백분위 과목수 학년 반 학급 분반 조 모둠 학과 학교 학기 "
    "성별 "
    "나이 생년월일 날짜 연락처 전화 이메일 주소 담임 비고 메모 특기사항 결석 지각 결과 합격여부 "
    "grade grades letter lettergrade finalgrade gpa percent percentage percentile % place position "
    "result class section group year term homeroom school teacher gender sex age birthday dob date "
    "phone email emailaddress address note notes memo comment comments remark remarks absences ";
/* A heading with one of these in it is not a subject either: "국어 석차", "Total score". */
static const char ignored_parts[] = " 총점 합계 평균 석차 등수 순위 등급 번호 편차 ";
static const char ignored_words[] = " total sum average avg mean rank ranking id ";
static const char summaries[] =
    " 계 합 합계 총계 소계 총합 총점 평균 평균점 평균점수 반평균 학급평균 학년평균 과목평균 "
    "과목별평균 "
    "전체평균 총평균 전체 최고 최고점 최고점수 최저 최저점 최저점수 최대 최소 최댓값 최솟값 최대값 "
    "최소값 "
    "중앙값 표준편차 분산 만점 배점 인원 응시자수 응시인원 total totals subtotal grandtotal sum "
    "average "
    "averages avg mean classaverage classavg classmean classtotal subjectaverage averagescore "
    "overall median maximum minimum highest lowest stdev stddev standarddeviation count maxscore "
    "minscore maxpoints pointspossible ";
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

static bool has_ignored_part(const char *words, const char *key) {
    for (const char *at = words; *at != '\0'; at += strspn(at, separators)) {
        size_t length = strcspn(at, separators);
        if (is_listed(ignored_words, at, length)) {
            return true;
        }
        at += length;
    }
    for (const char *part = ignored_parts + 1; *part != '\0'; part += strcspn(part, " ") + 1) {
        if (strstr(key, phrase("%.*s", (int)strcspn(part, " "), part).text) != NULL) {
            return true;
        }
    }
    return false;
}

ColumnRole vocabulary_column_role(const char *heading) {
    Phrase words = main_words(heading);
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
    if (has(numbers, key.text)) {
        return COLUMN_NUMBER;
    }
    bool is_ignored = has(ignored, key.text) || has_ignored_part(text_fold(heading).text, key.text);
    return is_ignored ? COLUMN_IGNORED : COLUMN_SUBJECT;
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
    Phrase key = squeezed(main_words(cell).text, " _-.:*()[]<>");
    if (has(summaries, key.text)) {
        return LABEL_SUMMARY;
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
