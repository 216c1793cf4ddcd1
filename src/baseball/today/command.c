#include "baseball/feature.h"
#include "baseball/screens.h"
#include "line.h"
#include "screen.h"
#include "sharing.h"

#include "yagu/base/number.h"
#include "yagu/ui/cli/operands.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_CHAT_MIB = 32 };

static void open_day(Ui *ui, const Launch *launch) {
    DayResult result = store_day(ui_app(ui)->store, *(const Day *)launch->subject);
    title_screen_open(ui);
    today_open(ui, result.day, day_next_item(&result, DAY_DAILY));
}

static void talk_day(Console *console, const Launch *launch) {
    today_talk(console, *(const Day *)launch->subject);
}

static ExitStatus read_day(const Invocation *invocation, Day *day) {
    const char *typed = setup_get(&invocation->options, "day");
    Day today = day_today(invocation->app);
    int number = 0;
    *day = today;
    if (number_parse(typed + (*typed == '#'), 1, today - DAY_ZERO, &number) == NUMBER_OK) {
        *day = DAY_ZERO + number;
    } else if (*typed != '\0' &&
               !(calendar_read(text_fold(typed).text, day) && *day > DAY_ZERO && *day <= today)) {
        return complain_of_value(typed, "--day",
                                 phrase(tr("Give the number or the date of a day from %s to %s."),
                                        day_title(DAY_ZERO + 1).text, day_title(today).text)
                                     .text);
    }
    return STATUS_DONE;
}

static ExitStatus read_name(const Invocation *invocation, const char *option, Name *name) {
    const char *typed = setup_get(&invocation->options, option);
    return *typed != '\0' ? check_refusal(NULL, answer_name(typed, NAME_SIZE / 4, name))
                          : STATUS_DONE;
}

static bool count_byte(void *room) {
    return --*(long *)room >= 0;
}

/* A line that is too long for the reader is passed over. */
static ExitStatus read_file(const char *path, Buffer *text) {
    long room = LONGEST_CHAT_MIB << 20;
    LineReader reader = {strcmp(path, "-") == 0 ? stdin : fopen(path, "rb"), count_byte,
                         .context = &room};
    for (ReadStatus read; reader.file != NULL && (read = reader_next(&reader)) != READ_END;) {
        buffer_linef(text, "%s", read == READ_LINE ? reader.line : "");
    }
    ExitStatus status =
        reader.file == NULL || ferror(reader.file)
            ? complain(STATUS_BAD_INPUT, "%s: %s", text_quote(path).text, strerror(errno))
        : room < 0
            ? complain(STATUS_BAD_INPUT, tr("The chat is over %d MiB. Give only its last part."),
                       LONGEST_CHAT_MIB)
            : STATUS_DONE;
    if (reader.file != NULL && reader.file != stdin) {
        fclose(reader.file);
    }
    return status;
}

/* Unless a day was asked for, `*day` becomes the last one in the chat. */
static ExitStatus keep_chat(const Invocation *invocation, const char *text, Name sender, Day *day) {
    Day today = day_today(invocation->app);
    Chat chat = sharing_read(text, today);
    ExitStatus status =
        complain(chat.count > 0 ? STATUS_DONE : STATUS_BAD_INPUT, "%s", chat_words(&chat).text);
    for (size_t i = 0; i < chat.count; i++) {
        DayResult *result = &chat.results[i];
        result->name = result->name.text[0] != '\0' ? result->name : sender;
        *day = setup_has(&invocation->options, "day") ? *day : min_int(result->day, today);
        if (result->name.text[0] == '\0') {
            status = complain(STATUS_BAD_INPUT, tr("Say with --from NAME whose this is: %s"),
                              sharing_line(result).text);
        }
    }
    store_put_friends(invocation->app->store, chat.results, chat.count);
    free(chat.results);
    return status;
}

static json_t *day_json(const Overview *view) {
    const DayResult *result = &view->result;
    json_t *items = json_array();
    for (DayItem item = 0; item < DAY_ITEMS; item++) {
        ItemResult its = result->items[item];
        json_array_append_new(items,
                              json_pack("{ss sb sb si}", "name", day_items[item].name, "done",
                                        its.is_done, "late", its.is_done && its.is_late, "points",
                                        its.is_late ? 0 : item_points(result, item)));
    }
    return json_pack("{si ss si so}", "number", result->day - DAY_ZERO, "date",
                     calendar_write(result->day).text, "streak", view->streak.days, "items", items);
}

static ExitStatus report(const Invocation *invocation, Day day) {
    Overview view;
    overview_read(&view, invocation->app, day);
    if (check_store_was_read(invocation->app) != STATUS_DONE) {
        return STATUS_FAILED;
    }
    Buffer lines = {0};
    if (setup_has(&invocation->options, "json")) {
        json_print(day_json(&view));
    } else {
        today_add_summary(&lines, invocation->app, &view);
        today_add_calendar(&lines, &view);
        today_add_tables(&lines, &view);
    }
    print_text(invocation->app, &lines);
    return app_is_saved(invocation->app)
               ? STATUS_DONE
               : complain(STATUS_FAILED, "%s", app_failure(invocation->app).text);
}

static ExitStatus run(const Invocation *invocation) {
    static const Activity activity = {open_day, talk_day};
    const Setup *options = &invocation->options;
    Day day = 0;
    Name sender = {""};
    Name own = {""};
    if (operands_check_count(invocation, 1) != STATUS_DONE ||
        read_day(invocation, &day) != STATUS_DONE ||
        read_name(invocation, "from", &sender) != STATUS_DONE ||
        read_name(invocation, "me", &own) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }
    if (setup_has(options, "me")) {
        store_put_setting(invocation->app->store, OWN_NAME_SETTING, own.text);
    }
    if (invocation->operand_count > 0 || setup_has(options, "from")) {
        Buffer text = {0};
        ExitStatus status =
            read_file(invocation->operand_count > 0 ? invocation->operands[0] : "-", &text);
        status = status == STATUS_DONE ? keep_chat(invocation, buffer_text(&text), sender, &day)
                                       : status;
        buffer_free(&text);
        return status == STATUS_DONE ? report(invocation, day) : status;
    }
    return setup_has(options, "json") || setup_has(options, "show") || setup_has(options, "me")
               ? report(invocation, day)
               : front_end_run(invocation, &(Launch){&activity, .subject = &day});
}

static const Field options[] = {
    {"day", FIELD_TEXT, "DAY", .note = TR_LATER("An earlier day, by its number or its date.")},
    {"show", FIELD_SWITCH,
     .note = TR_LATER("Print the day, its month and the tables, and play nothing.")},
    {"from", FIELD_TEXT, "NAME",
     .note = TR_LATER("Who sent the results that have no name beside them.")},
    {"me", FIELD_TEXT, "NAME", .note = TR_LATER("Your own name in chats, which is remembered.")},
    JSON_OPTION,
};

const Command today_command = {
    .name = "today",
    .operands = "[CHAT]",
    .summary = TR_LATER("Play what is left of today's three."),
    .details =
        TR_LATER("A day has the Daily, the puzzle and a choice. With a file, or - for standard "
                 "input, it reads friends' results from that chat and prints the tables."),
    .options = FIELDS(options),
    .run = run,
    .group = &play_group,
    .traits = TRAITS_OF_TOOL | TRAIT_SETTINGS,
};
