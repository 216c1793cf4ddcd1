#include "options.h"

#include "yagu/base/i18n.h"
#include "yagu/base/text.h"
#include "yagu/ui/cli/command.h"
#include "yagu/ui/feature.h"

#include <string.h>

enum { PAGE_WIDTH = 79, TERM_WIDTH = 22, GROUP_WIDTH = 10, EXAMPLE_WIDTH = 29, INDENT = 2 };

static void add_wrapped(Buffer *page, const char *text, int indent) {
    for (bool first = true; *text != '\0'; first = false) {
        text += strncmp(text, "# ", 2) == 0 ? 2 : 0;
        const char *line = text;
        size_t length = text_wrap_line(&text, PAGE_WIDTH - indent);
        buffer_linef(page, "%*s%.*s", first ? 0 : indent, "", (int)length, line);
    }
}

static void add_entry(Buffer *page, const char *term, int width, const char *meaning) {
    buffer_repeat(page, " ", INDENT);
    text_add_padded(page, term, width, ALIGN_LEFT);
    if (text_width(term) >= width) {
        buffer_addf(page, "\n%*s", INDENT + width, "");
    }
    add_wrapped(page, meaning, INDENT + width);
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
    add_entry(page, option_usage(option).text, TERM_WIDTH, buffer_text(&meaning));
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

/* NULL after the last. */
static const CommandGroup *group_after(int place) {
    const CommandGroup *next = NULL;
    for (size_t i = 0; command_at(i) != NULL; i++) {
        const CommandGroup *group = command_at(i)->group;
        next = group->place > place && (next == NULL || group->place < next->place) ? group : next;
    }
    return next;
}

static void add_groups(Buffer *page) {
    buffer_linef(page, "\n%s", tr("Commands:"));
    for (const CommandGroup *group = &play_group; group != NULL;
         group = group_after(group->place)) {
        Buffer members = {0};
        for (size_t i = 0; command_at(i) != NULL; i++) {
            if (command_at(i)->group == group) {
                buffer_join(&members, ", ", command_at(i)->name);
            }
        }
        add_entry(page, tr_in("commands", group->name), GROUP_WIDTH, buffer_text(&members));
        buffer_free(&members);
    }
}

static void add_examples(Buffer *page, const Example *examples) {
    buffer_linef(page, "\n%s", tr("Examples:"));
    for (; examples->line != NULL; examples++) {
        add_entry(page, examples->line, EXAMPLE_WIDTH, tr(examples->meaning));
    }
}

/* At most 23 lines, so that it fits 80x24 above the prompt. assets/manual/generate.py reads the
 * names of the commands from it. */
static void add_overview(Buffer *page) {
    buffer_linef(page, "%s yagu [COMMAND] [OPTION...] [--version]\n", tr("Usage:"));
    add_wrapped(page, tr(features[0]->ui->introduction), 0);
    add_groups(page);
    add_examples(page, features[0]->ui->examples);
    buffer_add(page, "\n");
    add_wrapped(page, tr(features[0]->ui->further_help), 0);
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
    buffer_linef(page, "\n%s", tr("General options:"));
    for (size_t i = 0; i < general_options().count; i++) {
        if (command_heeds(command, &general_options().items[i])) {
            add_option(page, &general_options().items[i]);
        }
    }
    buffer_linef(page, "\n%s", tr("Exit status: 0 done, 1 could not do it, 2 bad usage or input."));
}

void help_print(const App *app, const Command *command) {
    Buffer page = {0};
    if (command == NULL) {
        add_overview(&page);
    } else {
        add_command(&page, command);
    }
    print_text(app, &page);
}
