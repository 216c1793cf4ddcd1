#include "sharing.h"

#include "yagu/base/memory.h"
#include "yagu/base/text.h"
#include "yagu/frame/words/tiles.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

#define OPENER "yagu #"

Phrase sharing_line(const DayResult *result) {
    Buffer line = {0};
    Buffer tiles = {0};
    bool is_korean = i18n_language() == LANGUAGE_KOREAN;
    for (DayItem item = 0; item < DAY_ITEMS; item++) {
        ItemResult its = result->items[item];
        int points = item_points(result, item);
        tiles_add(&tiles, !its.is_done            ? TILE_WHITE
                          : points == ITEM_POINTS ? TILE_GREEN
                          : points > 0            ? TILE_YELLOW
                                                  : TILE_RED);
        buffer_join(&line, " · ", day_items[item].shared_as[is_korean]);
        buffer_addf(&line, " %s", item_figure(result, item).text);
        buffer_add(&line, !its.is_done || !its.helped ? "" : is_korean ? " (도움)" : " (help)");
        buffer_add(&line, !its.is_done || !its.is_late ? "" : is_korean ? " (늦음)" : " (late)");
    }
    return phrase(OPENER "%d %s %s", result->day - DAY_ZERO, phrase_take(&tiles).text,
                  phrase_take(&line).text);
}

/* Chats turn the squares into words and a terminal may break the line, so the gaps are loose. */
#define ITEM(label) "(" label ") +([0-9]{1,3}|x|-)(/3)?( +\\((help|도움)\\))?( +\\((late|늦음)\\))?"
#define GAP "[^0-9a-z]+"
static const char result_pattern[] = "^" OPENER "([0-9]{1,6})[^0-9]+" ITEM("daily|숫자")
    GAP ITEM("puzzle|퍼즐") GAP ITEM("choice|선택");
enum { FIRST_ITEM = 2, FIGURE = 1, OUT_OF, HELP, LATE = 5, ITEM_GROUPS = 7 };
enum { GROUPS = FIRST_ITEM + DAY_ITEMS * ITEM_GROUPS };

/* How a message begins, with its sender as the first group. Each is tried on the text from the
 * start of a line up to the result. The last has no time, and is only for a chat with no other. */
#define TIME "[0-9][:.][0-9][0-9][:.0-9]*"
#define IN_BRACKETS "\\[[^]\n]*" TIME "[^]\n]*\\]"
#define TIME_CELL "^\"?[-0-9./ T]*" TIME "[ APM\"]*[,;\t]"
static const char *const headers[] = {
    "^\\[([^\n]+)\\] " IN_BRACKETS "[ \n]",            /* KakaoTalk on Windows, and copied */
    "^" IN_BRACKETS " ?([^:\n]+):[ \n]",               /* WhatsApp on iOS and the web */
    "^[^:\n]*" TIME "[^,:\n]*, ([^:\n]+) :[ \n]",      /* KakaoTalk on a phone */
    "^[0-9][^:\n]*" TIME "[^-:\n]* - ([^:\n]+):[ \n]", /* WhatsApp on Android */
    TIME_CELL "\"([^\"\n]+)\"",                        /* KakaoTalk's CSV */
    TIME_CELL "([^\",;\t\n]+)[,;\t]",                  /* the same from a spreadsheet; LINE */
    "^[A-Z][a-z]+ [0-9]+, [0-9]+ +" TIME "[^\n]*\n([^\n]+)\n", /* iMessage, exported */
    "^\\[[0-9][^]\n]*[0-9] " TIME "[^]\n]*\\] ([^\n]+)\n",     /* Discord, exported */
    "^([^\n]+)\n? — [^\n]*" TIME "[^\n]*\n",                   /* Discord, copied */
    "^([^\n]*[^,\n]),? " IN_BRACKETS "(\n|$)",                 /* Slack, Telegram */
    "^([^:\n]+)\n?(:[^ \n]+:)?  [^\n]*" TIME "( [AP]M)?\n",    /* Slack, copied */
    "^([^: \t\n][^:\t\n]*):[ \n]", /* iMessage, copied; and "Ann: " as people type it */
};
enum { HEADERS = COUNT_OF(headers), UNTIMED = HEADERS - 1, LONGEST_MESSAGE = 2000 };

static regex_t result_regex;
static regex_t header_regexes[HEADERS];

static void compile_once(void) {
    static bool is_done;
    for (size_t i = 0; i < HEADERS && !is_done; i++) {
        regcomp(&header_regexes[i], headers[i], REG_EXTENDED);
    }
    is_done = is_done || regcomp(&result_regex, result_pattern, REG_EXTENDED | REG_ICASE) == 0;
}

typedef struct {
    const char *last; /* where the last result stands, and below who sent it */
    Name sender;
    bool has_times;
} Reader;

/* One kind of line break, space and hyphen; nothing invisible; no blank line or space at an end. */
static Buffer plain_text(const char *text) {
    enum { EM_DASH = 0x2014 };
    Buffer plain = {0};
    buffer_add(&plain, "\n");
    while (*text != '\0') {
        if (strncmp(text, "\033[", 2) == 0) { /* a terminal's colours */
            text += 2 + strspn(text + 2, "0123456789;");
            text += *text == 'm';
            continue;
        }
        bool is_break = *text == '\n' || *text == '\r';
        bool is_tab = *text == '\t';
        CodePoint next = text_fold_code_point(text_decode(&text));
        while (is_break && (plain.data[plain.length - 1] == ' ')) {
            plain.data[--plain.length] = '\0';
        }
        if (is_break || is_tab) {
            buffer_add(&plain, is_tab ? "\t" : plain.data[plain.length - 1] != '\n' ? "\n" : "");
        } else if (next != CODE_POINT_INVALID && (text_is_visible(next) || text_is_joiner(next))) {
            text_add_code_point(&plain, text_is_dash(next) && next != EM_DASH ? '-' : next);
        }
    }
    Buffer composed = {0};
    text_add_composed(&composed, plain.data);
    buffer_free(&plain);
    return composed;
}

static Phrase excerpt(const char *from, const char *to) {
    return phrase("%.*s", to - from < PHRASE_SIZE ? (int)(to - from) : PHRASE_SIZE, from);
}

static bool read_result(const char *at, Day today, DayResult *result) {
    const char *next = strstr(at + 1, OPENER);
    Phrase line = excerpt(at, next != NULL ? next : at + strlen(at));
    for (char *end = line.text; (end = strpbrk(end, "\n\t")) != NULL;) {
        *end = ' ';
    }
    regmatch_t groups[GROUPS];
    if (regexec(&result_regex, line.text, GROUPS, groups, 0) != 0) {
        return false;
    }
    result->day = DAY_ZERO + (int)strtol(line.text + groups[1].rm_so, NULL, 10);
    for (DayItem item = 0; item < DAY_ITEMS; item++) {
        const regmatch_t *its = &groups[FIRST_ITEM + item * ITEM_GROUPS];
        const char *figure = line.text + its[FIGURE].rm_so;
        bool is_done = *figure != '-';
        result->items[item] =
            (ItemResult){is_done, is_done, is_done ? (int)strtol(figure, NULL, 10) : 0,
                         its[HELP].rm_so >= 0, .is_late = its[LATE].rm_so >= 0};
    }
    /* Where the sender lives, it may be tomorrow. */
    return result->day > DAY_ZERO && result->day <= today + 1 &&
           result->items[DAY_CHOICE].figure <= ITEM_POINTS;
}

/* Looks back from the result to `floor` for the nearest of the headers from `first` to `last`. */
static bool find_header(Reader *reader, const char *floor, const char *at, int first, int last) {
    for (const char *line = at; line > floor; line--) {
        for (int i = first; i <= last && line[-1] == '\n'; i++) {
            Phrase start = excerpt(line, at);
            regmatch_t groups[2];
            if (regexec(&header_regexes[i], start.text, COUNT_OF(groups), groups, 0) != 0) {
                continue;
            }
            start.text[groups[1].rm_eo] = '\0';
            const char *name = start.text + groups[1].rm_so;
            name += strspn(name, "~ "); /* WhatsApp's mark for someone who is not a contact */
            if (*name != '\0') {
                reader->sender = (Name){""};
                answer_name(name, NAME_SIZE, &reader->sender);
                return true;
            }
        }
    }
    return false;
}

/* Messages in a row from one sender share a header. Nobody has two results for a day, though. */
static void find_sender(Reader *reader, const char *at, bool repeats_day) {
    bool is_far = at - reader->last > LONGEST_MESSAGE;
    const char *floor = is_far ? at - LONGEST_MESSAGE : reader->last;
    if (find_header(reader, floor, at, 0, UNTIMED - 1)) {
        reader->has_times = true;
    } else if ((reader->has_times || !find_header(reader, floor, at, UNTIMED, UNTIMED)) &&
               (is_far || repeats_day)) {
        reader->sender = (Name){""};
    }
    reader->last = at;
}

/* As a reply or a reaction quotes the message that it answers. */
static bool is_quoted(const char *text, const char *at) {
    static const char *const marks[] = {"\n> ", " > ", " \"", "“", "‘"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        size_t length = strlen(marks[i]);
        found = found || (at >= text + length && strncmp(at - length, marks[i], length) == 0);
    }
    return found;
}

Chat sharing_read(const char *text, Day today) {
    static const char *const own_names[] = {"me", "you", "나", "회원님", NULL};
    compile_once();
    Buffer plain = plain_text(text);
    Reader reader = {.last = plain.data};
    Chat chat = {0};
    size_t capacity = 0;
    Day last_day = 0;
    for (const char *at = plain.data; (at = strstr(at + 1, OPENER)) != NULL;) {
        DayResult result = {0};
        if (is_quoted(plain.data, at)) {
            continue;
        }
        bool is_read = read_result(at, today, &result);
        find_sender(&reader, at, result.day == last_day);
        last_day = result.day;
        result.name = reader.sender;
        chat.unread += !is_read;
        if (is_read && !answer_is_among(result.name.text, own_names)) {
            chat.results = memory_grow(chat.results, &capacity, chat.count + 1, sizeof result);
            chat.results[chat.count++] = result;
        }
    }
    buffer_free(&plain);
    return chat;
}

Phrase chat_words(const Chat *chat) {
    int count = (int)chat->count;
    Phrase found =
        count > 0 ? phrase(tr_n("Found %d result.", "Found %d results.", count), count)
                  : phrase("%s", tr("No friend's result was found. One begins with 'yagu #'."));
    Phrase unread = phrase(tr("Left out as cut short or impossible: %d."), chat->unread);
    return chat->unread > 0 ? phrase("%s %s", found.text, unread.text) : found;
}
