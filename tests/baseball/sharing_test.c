/* Results in chats, as each program exports or copies them. */
#include "baseball/today/sharing.h"
#include "support/test.h"

#include <stdlib.h>

enum { TODAY = DAY_ZERO + 1096 };

#define FIRST "yagu #1095 🟩🟨🟥 Daily 4 · Puzzle 2 · Choice 0/3"
#define SECOND "yagu #1096 🟥⬜🟩 숫자 X · 퍼즐 - · 선택 3/3"
#define BOTH(first, second) first " 1095 4 2 0/3; " second " 1096 X - 3/3"

static Phrase found_in(const char *text) {
    Chat chat = sharing_read(text, TODAY);
    Buffer found = {0};
    for (size_t i = 0; i < chat.count; i++) {
        const DayResult *result = &chat.results[i];
        buffer_join(&found, "; ", result->name.text[0] != '\0' ? result->name.text : "?");
        buffer_addf(&found, " %d", result->day - DAY_ZERO);
        for (DayItem item = 0; item < DAY_ITEMS; item++) {
            buffer_addf(&found, " %s", item_figure(result, item).text);
        }
    }
    buffer_repeat(&found, "!", chat.unread);
    free(chat.results);
    return phrase_take(&found);
}

static const struct {
    const char *chat;
    const char *found;
} chats[] = {
    /* KakaoTalk: Windows, Android, iOS, English, and macOS */
    {"야구 님과 카카오톡 대화\n저장한 날짜 : 2026-12-31 21:00:00\n\n"
     "--------------- 2026년 12월 30일 수요일 ---------------\n"
     "[민준] [오후 3:25] " FIRST "\n[[총무] 서연] [오전 9:01] 내 점수:\n" SECOND "\n3일 연속\n",
     BOTH("민준", "[총무] 서연")},
    {"2026년 12월 30일 오후 3:25\n2026년 12월 30일 오후 3:25, 민준 : " FIRST "\n"
     "2026년 12월 31일 오전 8:00, 회원님 : " SECOND "\n"
     "2026년 12월 31일 오전 9:01, 서연 : 결과 : " SECOND,
     BOTH("민준", "서연")},
    {"2026. 12. 30. 15:25, 민준 : " FIRST "\n2026. 12. 31. 09:00: 서연님이 들어왔습니다.\n"
     "2026. 12. 31. 09:01, 서연 : " SECOND,
     BOTH("민준", "서연")},
    {"Dec 30, 2026 at 3:25 PM, Ann Lee : " FIRST "\nDecember 31, 2026, 9:01 AM, Bo : " SECOND,
     BOTH("Ann Lee", "Bo")},
    {"Date,User,Message\n2026-12-30 15:25:01,\"민준\",\"" FIRST "\n2일 연속\"\n"
     "2026-12-31T09:01:59,\"서연\",\"" SECOND "\"\n",
     BOTH("민준", "서연")},
    {"2026-12-30 15:25,\"Lee, Ann\"," FIRST "\n2026-12-31 09:01;Bo;" SECOND,
     BOTH("Lee, Ann", "Bo")},
    /* WhatsApp: Android, iOS, and copied from the web */
    {"12/30/26, 3:24\u202FPM - Messages and calls are end-to-end encrypted.\n"
     "12/30/26, 3:25\u202FPM - Ann Lee: " FIRST "\n"
     "31.12.26, 09:01 – +44 7700 900123: look\nmy score:\n" SECOND,
     BOTH("Ann Lee", "+44 7700 900123")},
    {"\u200E[30/12/2026, 15:25:01] ~\u202FAnn: " FIRST "\n[31.12.2026 klo 9.01.59] Bo: " SECOND,
     BOTH("Ann", "Bo")},
    {"[15:25, 30/12/2026] Ann: " FIRST "\n[9:01 am, 31/12/2026] Jean : " SECOND,
     BOTH("Ann", "Jean")},
    /* Discord: copied, in a row, compact, and exported */
    {"Ann — Yesterday at 3:25 PM\nhello\n" FIRST "\nbo_99\n — 오늘 오전 9:01\n" SECOND,
     BOTH("Ann", "bo_99")},
    {"Ann — 12/30/2026 3:25 PM\n" FIRST "\n[9:01 AM]\n" SECOND, BOTH("Ann", "Ann")},
    {"[3:25 PM]Ann: " FIRST "\n[9:01 AM] Bo: " SECOND, BOTH("Ann", "Bo")},
    {"[12/30/2026 3:25 PM] ann\n" FIRST "\n\n\n[12/31/2026 9:01 AM] bo\n" SECOND,
     BOTH("ann", "bo")},
    /* Slack, which spells the squares out */
    {"Ann Lee\n\u00A0\u00A03:25 PM\nyagu #1095 :large_green_square::large_yellow_square:"
     ":large_red_square: Daily 4 · Puzzle 2 · Choice 0/3\n:tada:\n2\n\nBo\n:palm_tree:  09:01\n"
     "nice\n9:02\n" SECOND,
     BOTH("Ann Lee", "Bo")},
    {"Ann Lee  [3:25 PM]\n" FIRST "\nBo  9:01 AM\n" SECOND, BOTH("Ann Lee", "Bo")},
    /* iMessage: copied and exported. A reaction quotes a result. */
    {"Ann Lee:\n\tmine: \n\t" FIRST "\nBo:\n\tLoved “" FIRST "”\n\t" SECOND, BOTH("Ann Lee", "Bo")},
    {"Dec 30, 2026  3:25:01 PM (Read by you after 1 minute)\n+15558675309\n" FIRST "\n\n"
     "Dec 31, 2026  8:00:00 AM\nMe\n" SECOND "\n\nDec 31, 2026  9:01:59 AM\nBo\n" SECOND,
     BOTH("+15558675309", "Bo")},
    /* Telegram, LINE, and by hand */
    {"Ann, [30.12.2026 15:25]\n" FIRST "\n\nBo, [31.12.2026 09:01]\n" SECOND, BOTH("Ann", "Bo")},
    {"15:25\tAnn\t" FIRST "\n09:01\tBo\t" SECOND, BOTH("Ann", "Bo")},
    {"Ann: " FIRST "\nBo: well done\n> " FIRST "\n" SECOND, BOTH("Ann", "Bo")},
    {FIRST "\n" SECOND, BOTH("?", "?")},
    {"Ann: " SECOND "\n" SECOND, "Ann 1096 X - 3/3; ? 1096 X - 3/3"},
    {"Ann: yagu #1095 #ox Daily 4 . Puzzle\n2 . Choice 0/3 and puzzle 7", "Ann 1095 4 2 0/3"},
    /* Cut short, impossible, and of days to come */
    {"Ann: yagu #1095 🟩🟨🟥 Daily 4 · Puz\nBo: " SECOND, "Bo 1096 X - 3/3!"},
    {"Ann: yagu #1095 Daily 4 · Puzzle 2 · Choice 4/3", "!"},
    {"Ann: yagu #0 Daily 4 · Puzzle 2 · Choice 3/3", "!"},
    {"Ann: yagu #1097 Daily 4 · Puzzle - · Choice -\nyagu #1098 Daily 4 · Puzzle - · Choice -",
     "Ann 1097 4 - -!"},
    {"\033[31mAnn\xff: " FIRST, "Ann 1095 4 2 0/3"},
    {"", ""},
};

TEST_EACH(each_result_goes_to_its_sender_however_the_lines_end, COUNT_OF(chats)) {
    static const char *const breaks[] = {"\n", "\r\n", "\r", " \n\n"};
    for (size_t i = 0; i < COUNT_OF(breaks); i++) {
        Buffer saved = {0};
        buffer_add(&saved, i == 1 ? "\uFEFF" : "");
        for (const char *at = chats[_i].chat; *at != '\0'; at++) {
            buffer_add(&saved, *at == '\n' ? breaks[i] : (const char[]){*at, '\0'});
        }
        ck_assert_str_eq(found_in(buffer_text(&saved)).text, chats[_i].found);
        buffer_free(&saved);
    }
}

TEST(a_sender_who_is_far_above_is_not_guessed) {
    Buffer chat = {0};
    buffer_add(&chat, "Ann — 3:25 PM\n" FIRST "\nBo — 3:26 PM\n");
    buffer_repeat(&chat, "and so on\n", 500);
    buffer_add(&chat, SECOND);
    ck_assert_str_eq(found_in(chat.data).text, BOTH("Ann", "?"));
    buffer_free(&chat);
}

static const char *const lines[] = {
    "yagu #1096 🟨🟥🟨 Daily 3 (help) · Puzzle X (help) (late) · Choice 2/3 (late)",
    "yagu #1096 🟨🟥🟨 숫자 3 (도움) · 퍼즐 X (도움) (늦음) · 선택 2/3 "
    "(늦음)",
};

TEST_EACH(a_line_is_spelt_one_way_for_good_and_reads_back_whole, COUNT_OF(lines)) {
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Chat chat = sharing_read(lines[i], TODAY);
        ck_assert_uint_eq(chat.count, 1);
        i18n_use((Language)_i);
        ck_assert_str_eq(sharing_line(chat.results).text, lines[_i]);
        free(chat.results);
    }
}
