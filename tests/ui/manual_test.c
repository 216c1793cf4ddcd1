/* --help, the man page and the completions, each against the tables that the parser reads. */
#include "support/program.h"
#include "ui/cli/options.h"
#include "yagu/base/text.h"
#include "yagu/ui/cli/command.h"

#include <stdio.h>

static Buffer read_generated(const char *name) {
    return file_read(phrase("%s/%s", YAGU_MANUAL, name).text);
}

/* What bash offers for the last word of `line`, with a space on both sides of each word. */
static Phrase complete_in_bash(const char *line) {
    Phrase script =
        phrase(". '%s/yagu'; COMP_WORDS=(yagu %s); COMP_CWORD=$((${#COMP_WORDS[@]}-1))\n"
               "_yagu; printf ' %%s ' \"${COMPREPLY[*]}\"",
               YAGU_MANUAL, line);
    file_write(scratch_path("script").text, script.text, strlen(script.text));
    FILE *bash = popen(phrase("bash '%s'", scratch_path("script").text).text, "r");
    Phrase offered = {0};
    ck_assert_ptr_nonnull(fgets(offered.text, sizeof offered.text, bash));
    ck_assert_int_eq(pclose(bash), 0);
    return offered;
}

typedef void OptionCheck(const char *text, const char *command, const Field *option);

static void check_fields(const char *text, const char *command, Fields fields, OptionCheck *check) {
    for (size_t i = 0; i < fields.count; i++) {
        if (field_is_option(&fields.items[i])) {
            check(text, command, &fields.items[i]);
        }
    }
}

static void check_in_help(const char *page, const char *command, const Field *option) {
    (void)command;
    ASSERT_CONTAINS(page, phrase("\n  %s", option_usage(option).text).text);
}

TEST(help_lists_every_command_and_its_options) {
    const char *overview = run_yagu("", ARGS("--help")).out;
    const char *groups = strstr(overview, "Commands:");
    Phrase names = phrase("%.*s ", (int)(strstr(groups, "\n\n") - groups), groups);
    for (char *mark; (mark = strpbrk(names.text, ",\n")) != NULL;) {
        *mark = ' ';
    }
    for (size_t i = 0; command_at(i) != NULL; i++) {
        Command command = *command_at(i);
        const char *page = run_yagu("", ARGS(command.name, "--help")).out;
        ASSERT_CONTAINS(names.text, phrase(" %s ", command.name).text);
        check_fields(page, command.name, command.options, check_in_help);
    }
    check_fields(run_yagu("", ARGS("baseball", "--help")).out, NULL, general_options(),
                 check_in_help);
}

TEST_EACH(the_overview_fits_one_screen, 2) {
    const char *page = run_yagu("", ARGS("--help", _i == 0 ? "--lang=en" : "--lang=ko")).out;
    ASSERT_CONTAINS(page, "yagu baseball --help");
    int lines = 0;
    for (size_t length; *page != '\0'; page += length + 1, lines++) {
        length = strcspn(page, "\n");
        ck_assert_int_lt(text_width(phrase("%.*s", (int)length, page).text), 80);
    }
    ck_assert_int_le(lines, 23); /* and the prompt */
}

static const struct {
    const char *command;
    const char *option;
    bool is_listed;
} relevance[] = {
    {"solve", "--draws", false},    {"solve", "--strict", false}, {"solve", "--lang", true},
    {"dice", "--draws", true},      {"bingo", "--draws", false},  {"bingo", "--notation", false},
    {"review", "--notation", true}, {"loops", "--seed", false},   {"replay", "--plain", true},
    {"join", "--resume", true},
};

TEST_EACH(a_command_lists_the_general_options_that_matter_to_it, COUNT_OF(relevance)) {
    const char *page = run_yagu("", ARGS(relevance[_i].command, "--help")).out;
    bool is_listed = strstr(page, phrase("\n  %s ", relevance[_i].option).text) != NULL;
    ck_assert(is_listed == relevance[_i].is_listed);
}

TEST(a_general_option_that_does_not_matter_is_still_accepted) {
    Run run = run_yagu("", ARGS("solve", "--digits=2", "--draws=1", "--strict", "--resume"));
    ck_assert_int_eq(run.status, 0);
}

/* Runs `check` for the general options on the whole file, and for a command's own on the part from
 * the command's mark (the name between `before` and `after`) to the next `end`. */
static void check_file(const char *name, const char *before, const char *after, const char *end,
                       OptionCheck *check) {
    Buffer file = read_generated(name);
    check_fields(file.data, NULL, general_options(), check);
    for (size_t i = 0; command_at(i) != NULL; i++) {
        Command command = *command_at(i);
        Phrase mark = phrase("%s%s%s", before, command.name, after);
        ASSERT_CONTAINS(file.data, mark.text);
        const char *start = strstr(file.data, mark.text) + strlen(mark.text);
        const char *stop = strstr(start, end);
        Buffer part = {0};
        buffer_add_bytes(&part, start, stop != NULL ? (size_t)(stop - start) : strlen(start));
        check_fields(buffer_text(&part), command.name, command.options, check);
        buffer_free(&part);
    }
    buffer_free(&file);
}

/* A command either describes an option, or names it as one of those that are shared. */
static void check_in_man_page(const char *part, const char *command, const Field *option) {
    (void)command;
    Buffer key = {0};
    for (const char *letter = option->key; *letter != '\0'; letter++) {
        buffer_addf(&key, "%s%c", *letter == '-' ? "\\" : "", *letter);
    }
    Phrase term = phrase("\\fB\\-\\-%s\\fR", phrase_take(&key).text);
    ASSERT_CONTAINS(part, term.text);
    if (strstr(part, phrase(".TP\n%s", term.text).text) == NULL) {
        Buffer page = read_generated("yagu.1");
        ASSERT_CONTAINS(strstr(page.data, ".SH SHARED"), phrase(".TP\n%s", term.text).text);
        buffer_free(&page);
    }
}

TEST(the_man_page_has_every_command_and_option) {
    check_file("yagu.1", ".SS yagu ", "", "\n.S", check_in_man_page);
}

TEST(the_man_page_describes_a_rule_once_and_names_the_actions) {
    Buffer page = read_generated("yagu.1");
    const char *rule = strstr(page.data, "How long the secret is.");
    ck_assert_ptr_nonnull(rule);
    ck_assert_ptr_null(strstr(rule + 1, "How long the secret is."));
    ASSERT_CONTAINS(page.data, "rename\\-subject");
    buffer_free(&page);
}

static void check_in_zsh(const char *script, const char *command, const Field *option) {
    (void)command;
    ASSERT_CONTAINS(script,
                    phrase("'--%s%s[", option->key, option->kind == FIELD_SWITCH ? "" : "=").text);
}

TEST(zsh_is_told_every_command_and_option) {
    check_file("_yagu", " ", ") own=(", "\n", check_in_zsh);
}

static void check_in_fish(const char *script, const char *command, const Field *option) {
    Phrase scope = command != NULL ? phrase("-n '__yagu_runs %s'", command) : phrase("-c yagu");
    ASSERT_CONTAINS(script, phrase("%s -l %s %s", scope.text, option->key,
                                   option->kind == FIELD_SWITCH ? "-d" : "-x")
                                .text);
}

TEST(fish_is_told_every_command_and_option) {
    check_file("yagu.fish", "__yagu_command' -a ", " ", "not __yagu_command", check_in_fish);
}

static void check_in_bash(const char *offered, const char *command, const Field *option) {
    ASSERT_CONTAINS(offered, phrase(" --%s ", option->key).text);
    if (option->kind == FIELD_CHOICE) {
        Phrase values = complete_in_bash(phrase("%s --%s ''", command, option->key).text);
        for (int i = 0; i < field_choice_count(option); i++) {
            ASSERT_CONTAINS(values.text, phrase(" %s ", option->choices[i].value).text);
        }
    }
}

TEST(bash_offers_every_command_option_and_choice_and_no_other_option) {
    Phrase names = complete_in_bash("''");
    for (size_t i = 0; command_at(i) != NULL; i++) {
        Command command = *command_at(i);
        ASSERT_CONTAINS(names.text, phrase(" %s ", command.name).text);
        Phrase offered = complete_in_bash(phrase("%s --", command.name).text);
        check_fields(offered.text, command.name, command.options, check_in_bash);
        check_fields(offered.text, command.name, general_options(), check_in_bash);
        for (char *word = strtok(offered.text, " "); word != NULL; word = strtok(NULL, " ")) {
            ck_assert_msg(command_option(&command, word + 2) != NULL, "%s %s", command.name, word);
        }
    }
}

TEST(bash_follows_options_that_come_before_the_command) {
    ck_assert_str_eq(complete_in_bash("--lang ko so").text, " solve ");
    ck_assert_str_eq(complete_in_bash("--lang = ko solve --st").text, " --strategy --strict ");
    ck_assert_str_eq(complete_in_bash("--mode = d").text, " daily ");
    ck_assert_str_eq(complete_in_bash("--seed grades gr").text, " grades ");
    ck_assert_str_eq(complete_in_bash("grades ''").text, " import export report ");
}
