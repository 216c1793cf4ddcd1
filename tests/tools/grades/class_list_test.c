#include "lists.h"
#include "yagu/base/random.h"

#include <iconv.h>
#include <stdlib.h>

static ListProblem fault;

/* The whole report on one line, or "refused". */
static Phrase read_bytes(const char *bytes, size_t length) {
    Report report = list_report(bytes, length);
    fault = notes.problems[0];
    Phrase line = report_line(&report, false);
    report_free(&report);
    return line;
}

static Phrase read_text(const char *text) {
    return read_bytes(text, strlen(text));
}

#define HEADER "번호,이름,국어,영어,수학\n"
#define ROWS "1,하늘,88,92,79\n2,최똠,64.5,70,\n"
#define REPORT "국어 영어 수학|하늘:88:92:79|최똠:64.5:70:"

static const char *const same_class[] = {
    HEADER ROWS,
    "\"\",\"\"\n" HEADER "\"\",\"\",\"\"\n\u00A0\n" ROWS " ",
    HEADER "-,,-,-,-\n" ROWS,
    "\uFEFF" HEADER ROWS "\x1A",
    "번호,이름,국어,영어,수학\r\n1,하늘,88,92,79\r\n2,최똠,64.5,70,",
    "번호,이름,국어,영어,수학\r1,하늘,88,92,79\r2,최똠,64.5,70\r",
    "sep=;\n번호;이름;국어;영어;수학\n1;하늘;88;92;79\n2;최똠;64,500;70;\n",
    "번호\t이름\t국어\t영어\t수학\n1\t하늘\t88\t92\t79\n2\t최똠\t64,5\t70\t\n",
    "\"3반\" 성적, 1학기;기말\n이름\n,,,,\n\n" HEADER "\n , ,,,\n" ROWS "\n\n",
    "\"이름\",\"국어\",\"영어\",\"수학\"\n\"하늘\",\"88\",92,79\n \"최똠\" ,\"64,5\",70,\"\"\n",
    "MATH,Student ID,korean,Name,English\n79,1,88,하늘,92\n,2,64.5,최똠,70\n",
    "학년,반,성 명,국 어,영어,수학,총점(300),\"반\n석차\",비고\n1,3,하늘,88,92,79,259,1,\"a,\nb\"\n"
    "1,3,최똠,64.5,70,결시,134.5,2,\n,,,,,,0,#N/A,\n",
    "Name,Korean,English,Maths,Total "
    "score,Avg.,Grade,Rank\n하늘,88,92,79,259,86.3,B,1\n최똠,64.5,70,-\n",
    HEADER
    "１,\u1112\u1161\u1102\u1173\u11AF,８８,92점,79%\n2,\u00A0최똠\u200B,６４．５,'70,\u3000\n",
    ",이름,국어,영어,수학,,\n0,하늘,88,92,79,,\n1,최똠,64.5,70,,,,,\n",
    HEADER ROWS "3,,,,\n,평균,76.25,81,79\n합계,,152.5,162,79\n,Max,88,92,79\n※ 결시 1명\n",
    "이름,국어,영어,수학\n만점,100,100,100\n하늘,88,92,79\n최똠,64.5,70,\n작성: 담임\n",
    HEADER "1,하늘,88,92,79\n\uFEFF" HEADER "2,최똠,64.5,70,\n",
    "담임,성명,김선생,\n\n" HEADER ROWS,
    "Students,25\n" HEADER ROWS,
    HEADER ROWS ",3반 평균,1,1,1\n,응시생수,2,2,1\n,Class Median,1,1,1\n,SD,1,1,1\n",
    "이름,국어,영어,수학\n(100점 "
    "만점),100,100,100\n하늘,88,92,79\n최똠,64.5,70,\n2026. 12. 24.\n",
    HEADER "1,하늘,88,92,79\n,2학년 2반,,,\n" HEADER "1,최똠,64.5,70,\n,서울고등학교\n",
    "학생ID,Class "
    "No,ID#,S/"
    "N,이름,국어,영어,수학,TotalScore,ClassRank,Totals,합산,결석일수\n1,1,1,1,하늘,88,92,79,259,1,"
    "259,"
    "259,1\n2,2,2,2,최똠,64.5,70,,134.5,2,134.5,134.5,2\n",
    "이름,비고,국어,영어,수학\n하늘,12\" 자,88,92,79\n최똠,\"a, b\",64.5,70,\n",
    "Name,Grade,Korean,English,Math\n하늘,9,88%,92,79\n최똠,10,64.5,70 / 100,\nStd "
    "Dev,,16.6,15.6,\n",
    "성,이름,국어,영어,수학\n하,늘,88,92,79\n최,똠,64.5,70,\n",
};

TEST_EACH(every_way_of_saving_gives_the_same_report, COUNT_OF(same_class)) {
    ck_assert_str_eq(read_text(same_class[_i]).text, REPORT);
    ck_assert_uint_eq(notes.problem_count, 0);
}

static const char *const encodings[][3] = {
    {"CP949", HEADER ROWS, REPORT},
    {"UTF-16", HEADER ROWS, REPORT},
    {"UTF-16BE", "\uFEFF" HEADER ROWS, REPORT},
    {"UTF-32", HEADER ROWS, REPORT},
    {"UTF-8", "Name,Art\nJosé,90\n", "Art|José:90"},
    {"WINDOWS-1252", "Name;Art\nJosé Núñez;90\nRenée Müller;80\n",
     "Art|José Núñez:90|Renée Müller:80"},
    {"GBK", "Name,Art\n王小明,90\n李华,80\n张伟,70\n", "Art|王小明:90|李华:80|张伟:70"},
};

TEST_EACH(each_encoding_is_recognised, COUNT_OF(encodings)) {
    Phrase text = phrase("%s", encodings[_i][1]);
    char file[512];
    char *input = text.text;
    char *output = file;
    size_t left = strlen(input);
    size_t room = sizeof file;
    iconv_t converter = iconv_open(encodings[_i][0], "UTF-8");
    ck_assert_uint_eq(iconv(converter, &input, &left, &output, &room), 0);
    iconv_close(converter);
    ck_assert_str_eq(read_bytes(file, sizeof file - room).text, encodings[_i][2]);
}

TEST(other_schools_keep_their_subjects_and_names) {
    ck_assert_str_eq(read_text("Last name,First name,Science,Math\nRoe,Jo,1,2\n,Max,3,4\n").text,
                     "Science Math|Jo Roe:1:2|Max:3:4");
}

TEST(names_and_subjects_that_only_resemble_labels_are_kept) {
    ck_assert_str_eq(read_text("성,이름,Number Theory,Nose\n남,도일,1,2\n이,인원,3,4\n").text,
                     "Number Theory Nose|남도일:1:2|이인원:3:4");
    ck_assert_str_eq(read_text("name,art,law\nStudent,72,5,\nBo,1,2,\n").text,
                     "art law|Student:72:5|Bo:1:2");
}

TEST(what_is_passed_over_is_noted) {
    read_text("이름,반,국어,평균\n하늘,3,,0\n\n평균,,80,80\n");
    ck_assert_uint_eq(notes.skipped.count, 1);
    ck_assert_uint_eq(notes.skipped.first_row, 4);
    ck_assert_uint_eq(notes.missing_scores, 1);
}

static const struct {
    const char *file;
    ListCause cause;
    size_t row;
    size_t column;
} refusals[] = {
    {HEADER ROWS "3,가,1,121,1\n", LIST_SCORE_OUT_OF_RANGE, 4, 4},
    {"제목\r\n\r\n" HEADER "\r\n1,\"가\r\n나\",1,1,1\r\n2,다,9O,1,1", LIST_NOT_A_SCORE, 6, 3},
    {HEADER "1,\"가,1,1,1\n" ROWS, LIST_UNCLOSED_QUOTE, 2, 2},
    {HEADER "1,\"가,1,1,1\n2,\"나\",1,1,1\n", LIST_UNCLOSED_QUOTE, 2, 2},
    {HEADER "1,\"가,1,1,1\n2,나\",1,1,1\n", LIST_UNCLOSED_QUOTE, 2, 2},
    {"번호,\"이름,국어\n1,가,1\n", LIST_UNCLOSED_QUOTE, 1, 0},
    {HEADER "1,\"가\" 나,1,1,1\n" ROWS, LIST_UNCLOSED_QUOTE, 2, 2},
    {HEADER "1,가,72,5,68,81\n", LIST_NO_HEADING, 2, 6},
    {HEADER "1,가,72,5,68,\n" ROWS, LIST_SLIPPED_ROW, 2, 3},
    {"이름,성,국어\n홍길동,남,90\n심청,여,80\n", LIST_FAMILY_NAME_OR_SEX, 1, 2},
    {"이름,국어,,수학\n가,1,2,3\n", LIST_NO_HEADING, 2, 3},
    {HEADER "1,가,\"1,000\",1,1\n", LIST_AMBIGUOUS_COMMA, 2, 3},
    {HEADER "1,\u3164,1,1,1\n", LIST_NAME_MISSING, 2, 2},
    {HEADER "1,90,85,77\n", LIST_NAME_MISSING, 2, 2},
    {HEADER ROWS "번호,이름,수학,영어,국어\n" ROWS, LIST_NOT_A_SCORE, 4, 3},
    {HEADER ROWS "3;가;1;1;1\n", LIST_MIXED_SEPARATORS, 4, 1},
    {"이름,국어,영어\n가\t1\t1\n", LIST_MIXED_SEPARATORS, 2, 1},
    {"이름,수학,Math\n가,1,1\n", LIST_REPEATED_HEADING, 1, 3},
    {"이름,국어,이름,국어\n가,1,나,1\n", LIST_REPEATED_HEADING, 1, 3},
    {"번호,이름,석차\n1,가,1\n", LIST_NO_SUBJECTS, 1, 0},
    {"name,\x15total\nC\n", LIST_NO_SUBJECTS, 1, 0},
    {ROWS, LIST_NO_HEADER, 0, 0},
    {HEADER, LIST_NO_STUDENTS, 0, 0},
    {"", LIST_NO_STUDENTS, 0, 0},
    {"PK\x03\x04\x14", LIST_WORKBOOK, 0, 0},
    {"\xD0\xCF\x11\xE0\xA1", LIST_WORKBOOK, 0, 0},
    {"\uFEFF" HEADER ROWS "3,\xB0\xA1,1,1,1\n", LIST_BAD_ENCODING, 4, 0},
};

TEST_EACH(a_refusal_names_row_column_and_cause, COUNT_OF(refusals)) {
    ck_assert_str_eq(read_text(refusals[_i].file).text, "refused");
    ck_assert_int_eq(fault.cause, refusals[_i].cause);
    ck_assert_uint_eq(fault.row, refusals[_i].row);
    ck_assert_uint_eq(fault.column, refusals[_i].column);
}

TEST(the_limits_are_exact) {
    Buffer file = {0};
    buffer_add(&file, "id,name,art\n");
    buffer_repeat(&file, "1,a,1\n", REPORT_MAX_STUDENTS + 1);
    read_text(file.data);
    ck_assert_int_eq(fault.cause, LIST_TOO_MANY_STUDENTS);
    ck_assert_uint_eq(fault.row, REPORT_MAX_STUDENTS + 2);

    buffer_clear(&file);
    buffer_add(&file, "name");
    for (int i = 0; i <= REPORT_MAX_SUBJECTS; i++) {
        buffer_addf(&file, ",s%d", i);
    }
    read_text(file.data);
    ck_assert_int_eq(fault.cause, LIST_TOO_MANY_SUBJECTS);
    ck_assert_uint_eq(fault.column, REPORT_MAX_SUBJECTS + 2);
    buffer_free(&file);

    read_text(phrase("name,art\n%0*d,1", REPORT_MAX_NAME + 1, 0).text);
    ck_assert_int_eq(fault.cause, LIST_NAME_TOO_LONG);

    char *huge = calloc(CLASS_LIST_MAX_BYTES + 1, 1);
    read_bytes(huge, CLASS_LIST_MAX_BYTES + 1);
    ck_assert_int_eq(fault.cause, LIST_TOO_BIG);
    free(huge);
}

TEST(an_export_guards_formulas_and_reads_back_the_same) {
    static const char *const names[] = {"=1+1", "'=x", "'t Hooft", "Roe, \"Jo\"", "평균", "※ a: b"};
    Report report = {0};
    report_add_subject(&report, "@art", SCALE_USUAL);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        report_add_student(&report, names[i])->scores[0] = i < 5 ? 71234567 : SCORE_MISSING;
    }
    report_rank(&report);
    Buffer file = {0};
    class_list_write(&report, (SortOrder){0}, &file);
    ASSERT_CONTAINS(file.data, "\uFEFFNo.,Name,'@art,Total,Average,Letter,Rank\r\n"
                               "1,'=1+1,71.234567,71.234567,71.23,C,1\r\n");
    ck_assert_str_eq(read_text(file.data).text,
                     "@art|=1+1:71.234567|'=x:71.234567|'t Hooft:71.234567|Roe, \"Jo\":71.234567"
                     "|평균:71.234567|※ a: b:");
    buffer_free(&file);
    report_free(&report);
}

TEST(a_damaged_file_is_read_or_refused_with_a_cause) {
    Random random = random_from_seed(5);
    for (int round = 0; round < 500; round++) {
        char file[] = HEADER ROWS;
        static const char damage[] = "\",;\n\r\t\0\xFF 9";
        for (int i = 0; i < 3; i++) {
            file[random_between(&random, 0, sizeof file - 2)] =
                damage[random_between(&random, 0, sizeof damage - 2)];
        }
        bool is_refused = strcmp(read_bytes(file, sizeof file - 1).text, "refused") == 0;
        ck_assert(is_refused == (notes.problem_count > 0 && fault.cause < ASK_ROW));
    }
}
