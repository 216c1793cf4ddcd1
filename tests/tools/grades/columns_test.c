/* What each column of a class list is taken for. */
#include "lists.h"
#include "yagu/base/i18n.h"

static const char *const readings[][2] = {
    /* Numbers and IDs */
    {"연번,번호,학번,이름,음악\n1,4,020104,가,90\n2,９번,'020109,나,80\n3,12.0,,다,70\n",
     "음악|4 <020104> 가:90|9 <020109> 나:80|12 다:70"},
    {"No,Name,Art\nS-01,Al,1\nS-02,Bo,2\n", "Art|<S-01> Al:1|<S-02> Bo:2"},
    {"번호,학번,이름,음악\n1.2E+01,\"30,201\",가,90\n3,30203.0,나,80\n",
     "음악|12 <30201> 가:90|3 <30203> 나:80"},
    /* Maximums */
    {"이름,지필,수행\n\033[1m만점 기준\033[0m,60점 만점,\n가,58,39\n", "지필/60 수행|가:58:39"},
    {"이름,지필,수행\n만점,6O,40\n가,58,39\n", "refused"},
    {"이름,지필(60),수행 (40점 만점),Quiz /12.5,Lab [out of 200]\n가,58,39,12,150\n",
     "지필(60)/60 수행 (40점 만점)/40 Quiz /12.5/12.5 Lab [out of 200]/200|가:58:39:12:150"},
    {"번호,이름,지필,수행\n,만점,60,40\n1,가,58,39\n", "지필/60 수행/40|1 가:58:39"},
    {"번호,이름,지필,수행\n1,가,58,39\n배점,,60,40\n", "지필/60 수행/40|1 가:58:39"},
    {"name,art,law\nAl,58,39\nMaximum,58,39\n", "art law|Al:58:39"},
    {"name,art,law\nMax,58,39\nAl,5,3\n", "art law|Max:58:39|Al:5:3"},
    {"이름,사회(3),과학(4),미술(2)\n가,90,0,\n나,85,77,\n",
     "사회(3) 과학(4) 미술(2)|가:90:0:|나:85:77:"},
    {"이름,지필,수행\n배점,60,40\n가,95,90\n", "지필 수행|가:95:90"},
    {"name,Test 3/10,Essay (2026)\nAl,9,80\n", "Test 3/10 Essay (2026)|Al:9:80"},
    {"이름,지필,출석\n가,80,19\n", "지필|가:80"},
    {"이름,지필(90),출석(10)\n가,80,9\n", "지필(90)/90 출석(10)/10|가:80:9"},
    {"Name,Quiz\nPoints,#DIV/0!\nAl,10\n", "refused"},
    {"Lab Max,Name,Lab\n15,Al,9\n```\n", "Lab/15|Al:9"},
    {"Name,Quiz\nPoints,10\nAl,10\n", "Quiz/10|Al:10"},
    {"Name,Quiz,Extra\nPoints Possible,10,0\nAl,10,2\n", "Quiz/10 Extra/0|Al:10:2"},
    {"Name,Lab,Lab Max Points,Essay,Essay - Weight\nAl,9,15,80,20\n", "Lab/15 Essay*20|Al:9:80"},
    {"Name,Score,Out of\nAl,9,15\nBo,8,15\n", "Score/15|Al:9|Bo:8"},
    {"Name,Lab out of 20,Oral 25 pts,쪽지 10점 만점\nAl,9,9,9\n",
     "Lab out of 20/20 Oral 25 pts/25 쪽지 10점 만점/10|Al:9:9:9"},
    {"Name,Quiz /80\nAl,75%\nBo,18 / 20\n", "Quiz /80/80|Al:60|Bo:72"},
    {"Name,Quiz\nAl,18 / 20\nBo,17\n", "Quiz/20|Al:18|Bo:17"},
    {"이름,지필,수행\n반영비율,60%,40%\n만점,100,20\n가,58,19\n", "지필*60 수행/20*40|가:58:19"},
    /* Told by their values */
    {"Student,ID,Lab (7),Current Score,Final Score,Synced\n  Points Possible,,50,(read only),(read "
     "only),\n"
     "\"Roe, Jo\",12,45,90,45,1700000000\n",
     "Lab (7)/50|<12> Roe, Jo:45"},
    {"name,art,seen,said\nAl,1,2026-03-02 09:15,tries hard\nBo,2,2026-03-02 09:20,\n",
     "art|Al:1|Bo:2"},
    {"name,art,law,both,mid\nAl,90,81,171,85.5\nBo,70,73,143,71.5\n", "art law|Al:90:81|Bo:70:73"},
    {"name,all,art,law\nAl,118,60,58\nBo,20,,20\nCy,41,20,21\n",
     "art law|Al:60:58|Bo::20|Cy:20:21"},
    {"name,a,b,c,x\nAl,90,85,77,84\nBo,70,71,71,70.67\nCy,50,60,61,57\n",
     "a b c|Al:90:85:77|Bo:70:71:71|Cy:50:60:61"},
    /* What adds up by chance is still a subject. */
    {"name,a,b,c\nAl,90,80,85\n", "a b c|Al:90:80:85"},
    {"name,a,b,c\nAl,68,68,68\nBo,9,9,9\nCy,70,70,70\n", "a b c|Al:68:68:68|Bo:9:9:9|Cy:70:70:70"},
    {"이름,국어,영어,수학\n가,20,30,50\n나,40,50,90\n", "국어 영어 수학|가:20:30:50|나:40:50:90"},
    /* Absences and bonus marks */
    {"이름,a,b,c,d,e\n가,병결,EX,결시(병),인정 결석,Excused\n나,104,95+3,120,면제,(결)\n",
     "a b c d e|가:::::|나:104:98:120::"},
    /* Headers in two rows */
    {"번호,성명,사회,,과학,,\n\n,,지필,수행,지필,수행,계\n1,가,90,85,77,66,143\n",
     "사회 지필 사회 수행 과학 지필 과학 수행|1 가:90:85:77:66"},
    {",,사회,,과학,\n번호,성명,지필,수행,지필,수행\n1,가,90,85,77,66\n",
     "사회 지필 사회 수행 과학 지필 과학 수행|1 가:90:85:77:66"},
    {"번호,성명,사회,사회\n번호,성명,지필,수행\n1,가,90,85\n", "사회 지필 사회 수행|1 가:90:85"},
    {"번호,이름,점수,,\n,,국어,영어,수학\n1,가,1,2,3\n", "국어 영어 수학|1 가:1:2:3"},
    {"이름,지필,수행\n,(60),(40)\n가,58,39\n", "지필 (60)/60 수행 (40)/40|가:58:39"},
    /* Names */
    {"name,art\n\033[1;31mAl\033[0m,1\n\u200Dعلی\u200Cرضا\u200B\u200C,2\n",
     "art|Al:1|علی\u200Cرضا:2"},
};

TEST_EACH(columns_are_told_by_heading_and_by_value, COUNT_OF(readings)) {
    ck_assert_str_eq(list_line(readings[_i][0], true).text, readings[_i][1]);
}

TEST(a_guess_can_be_overruled) {
    static const char file[] = "이름,별명,출석,국어,\n가,봄,60,90,70\n";
    static ClassList list;
    ck_assert(class_list_open(&list, file, strlen(file), NULL));
    class_list_set_role(&list, (size_t)class_list_find_column(&list, "출 석"), COLUMN_SUBJECT);
    class_list_set_role(&list, (size_t)class_list_find_column(&list, "korean"), COLUMN_SKIPPED);
    class_list_set_role(&list, (size_t)class_list_find_column(&list, "2"), COLUMN_NAME);
    class_list_set_role(&list, (size_t)class_list_find_column(&list, "e"), COLUMN_SUBJECT);
    ck_assert_int_eq(class_list_find_column(&list, "6"), -1);
    Report report = {0};
    ck_assert(class_list_read(&list, &(Report){0}, &report));
    ck_assert_str_eq(report_line(&report, true).text, "출석 E|봄:60:70");
    report_free(&report);
    class_list_close(&list);
}

TEST(all_problems_are_found_at_once) {
    static const struct {
        ListCause cause;
        size_t row;
    } expected[] = {{LIST_NOT_A_SCORE, 2},
                    {LIST_SCORE_OUT_OF_RANGE, 2},
                    {LIST_UNCLOSED_QUOTE, 3},
                    {LIST_NAME_MISSING, 4},
                    {LIST_SCORE_OUT_OF_RANGE, 6}};
    list_line("이름,국어,쪽지(30)\n가,9O,37\n\"나\"다,1,1\n,1,1\n라,1,1\n마,121,1\n", false);
    ck_assert_uint_eq(notes.problem_count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        ck_assert_int_eq(notes.problems[i].cause, expected[i].cause);
        ck_assert_uint_eq(notes.problems[i].row, expected[i].row);
    }
}

static const char *const awkward_subjects[] = {"출석",      "Total",  "이름",
                                               "Quiz (30)", "Korean", "art"};

TEST_EACH(an_export_keeps_subjects_that_would_be_guessed_wrongly, 2 * COUNT_OF(awkward_subjects)) {
    i18n_use(LANGUAGE_KOREAN);
    Report report = {.basis = RANK_BY_AVERAGE};
    report_add_subject(&report, awkward_subjects[_i / 2], SCALE_USUAL);
    report_add_subject(&report, "수학", SCALE_USUAL);
    if (_i % 2 == 1) {
        Student *student = report_add_student(&report, "가");
        student->own_number = 7;
        student->scores[0] = 29 * SCORE_UNIT;
        report_set_text(&student->id, "=01");
    }
    report_rank(&report);
    Buffer file = {0};
    class_list_write(&report, (SortOrder){0}, &file);
    ck_assert((strstr(file.data, "만점") == NULL) ==
              (strcmp(awkward_subjects[_i / 2], "art") == 0 && _i % 2 == 0));
    Report again = list_report(file.data, file.length);
    ck_assert_str_eq(report_line(&again, true).text, report_line(&report, true).text);
    ck_assert_uint_eq(notes.problem_count, 0);

    report_free(&again);
    report_free(&report);
    buffer_free(&file);
}
