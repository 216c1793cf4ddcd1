#include "command.h"
#include "options.h"

#include "yagu/base/i18n.h"
#include "yagu/base/text.h"

#include <string.h>

enum { PAGE_WIDTH = 79, TERM_WIDTH = 22, INDENT = 2 };

static void add_wrapped(Buffer *page, const char *text, int indent) {
    for (bool first = true; *text != '\0'; first = false) {
        text += strncmp(text, "# ", 2) == 0 ? 2 : 0;
        const char *line = text;
        size_t length = text_wrap_line(&text, PAGE_WIDTH - indent);
        buffer_linef(page, "%*s%.*s", first ? 0 : indent, "", (int)length, line);
    }
}

static void add_entry(Buffer *page, const char *term, const char *meaning) {
    buffer_repeat(page, " ", INDENT);
    text_add_padded(page, term, TERM_WIDTH, ALIGN_LEFT);
    if (text_width(term) >= TERM_WIDTH) {
        buffer_addf(page, "\n%*s", INDENT + TERM_WIDTH, "");
    }
    add_wrapped(page, meaning, INDENT + TERM_WIDTH);
}

static void add_option(Buffer *page, const Field *option) {
    Buffer meaning = {0};
    buffer_add(&meaning, tr(option->note != NULL ? option->note : option->label));
    if (option->initial != NULL && option->when_absent == NULL && option->kind != FIELD_SWITCH &&
        option->question == NULL) {
        buffer_addf(&meaning, " (%s)", phrase(tr("default: %s"), option->initial).text);
    }
    for (int i = 0; i < field_choice_count(option); i++) {
        if (option->choices[i].note != NULL) {
            buffer_addf(&meaning, "\n%s: %s", option->choices[i].value,
                        tr(option->choices[i].note));
        }
    }
    add_entry(page, option_usage(option).text, buffer_text(&meaning));
    buffer_free(&meaning);
}

static void add_options(Buffer *page, const char *heading, Fields options) {
    bool first = true;
    for (size_t i = 0; i < options.count; i++) {
        if (field_is_option(&options.items[i])) {
            if (first) {
                buffer_linef(page, "\n%s", heading);
            }
            first = false;
            add_option(page, &options.items[i]);
        }
    }
}

static void add_overview(Buffer *page) {
    buffer_linef(page, "%s yagu [COMMAND] [OPTION...]\n", tr("Usage:"));
    add_wrapped(page,
                tr("Number baseball, with a coach and an arcade. Without a command, yagu plays "
                   "baseball. 'yagu COMMAND --help' describes a command."),
                0);
    buffer_linef(page, "\n%s", tr("Commands:"));
    for (size_t i = 0; i < command_count(); i++) {
        add_entry(page, command_at(i).name, tr(command_at(i).summary));
    }
    add_options(page, tr("Options for baseball:"), registry_baseball()->words->fields);
}

static void add_command(Buffer *page, const Command *command) {
    buffer_linef(page, "%s yagu %s [OPTION...]%s%s\n", tr("Usage:"), command->name,
                 command->operands != NULL ? " " : "",
                 command->operands != NULL ? command->operands : "");
    add_wrapped(page, tr(command->summary), 0);
    if (command->details != NULL) {
        buffer_add(page, "\n");
        add_wrapped(page, tr(command->details), 0);
    }
    if (command->game != NULL) {
        Buffer rules = {0};
        words_add_rules(command->game->words, &(Setup){0}, &rules);
        buffer_add(page, "\n");
        add_wrapped(page, rules.data, 0);
        buffer_free(&rules);
    }
    add_options(page, tr("Options:"), command->options);
}

void help_print(const App *app, const Command *command) {
    Buffer page = {0};
    if (command == NULL) {
        add_overview(&page);
    } else {
        add_command(&page, command);
    }
    add_options(&page, tr("General options:"), general_options);
    buffer_linef(&page, "\n%s",
                 tr("Exit status: 0 done, 1 could not do it, 2 bad usage or input."));
    print_text(app, &page);
}
