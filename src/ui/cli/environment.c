#include "environment.h"

#include "yagu/base/text.h"
#include "yagu/ui/cli/cli.h"

#include <langinfo.h>
#include <locale.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

/* The locale that POSIX gives a category: LC_ALL, else its own variable, else LANG. */
static const char *locale_name(const char *category) {
    return variable("LC_ALL")[0] != '\0'   ? variable("LC_ALL")
           : variable(category)[0] != '\0' ? variable(category)
                                           : variable("LANG");
}

static bool names_language(const char *locale, Language *language) {
    return i18n_parse_code(phrase("%.*s", (int)strcspn(locale, "_-.@:"), locale).text, language);
}

static Language preferred_language(void) {
    Language language = LANGUAGE_ENGLISH;
    const char *locale = locale_name("LC_MESSAGES");
    /* As in gettext: scripts ask for "C" to get the same words everywhere. */
    bool is_plain = strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
    for (const char *list = is_plain ? "" : variable("LANGUAGE"); *list != '\0';
         list += *list == ':') {
        if (names_language(list, &language)) {
            return language;
        }
        list += strcspn(list, ":");
    }
    names_language(locale, &language);
    return language;
}

/* Widths of Hangul need a UTF-8 locale, even when the user's is "C" or was never generated.
 * Returns whether the user's own locale shows any sign of UTF-8. */
static bool use_utf8_locale(void) {
    static const char *const fallbacks[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    if (setlocale(LC_CTYPE, "") != NULL && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(fallbacks); i++) {
        if (setlocale(LC_CTYPE, fallbacks[i]) != NULL) {
            break;
        }
    }
    return strcasestr(locale_name("LC_CTYPE"), "utf") != NULL;
}

/* The encoding that the user's locale names, if it is not UTF-8: EUC-KR, say. "C" names none, and
 * is mostly found on terminals that do show UTF-8. */
static Phrase other_encoding(void) {
    const char *name = locale_name("LC_CTYPE");
    const char *dot = strchr(name, '.');
    if (dot != NULL) {
        return strcasestr(dot, "utf") != NULL ? (Phrase){""} : text_quote(dot + 1);
    }
    bool has_territory = strchr(name, '_') != NULL;
    locale_t locale = has_territory ? newlocale(LC_CTYPE_MASK, name, (locale_t)0) : (locale_t)0;
    if (locale == (locale_t)0) {
        return (Phrase){""};
    }
    locale_t before = uselocale(locale);
    Phrase encoding = phrase("%s", nl_langinfo(CODESET));
    uselocale(before);
    freelocale(locale);
    return strcmp(encoding.text, "UTF-8") != 0 ? encoding : (Phrase){""};
}

/* Some terminals publish their colours as "FOREGROUND;BACKGROUND"; 7 and 15 are white. */
static bool has_light_background(void) {
    const char *background = strrchr(variable("COLORFGBG"), ';');
    return background != NULL && (strcmp(background, ";7") == 0 || strcmp(background, ";15") == 0);
}

static void add_data_folder(Buffer *folder, const char *chosen) {
    if (chosen != NULL && chosen[0] != '\0') {
        buffer_add(folder, chosen);
    } else if (variable("XDG_DATA_HOME")[0] == '/') { /* the standard ignores a relative one */
        buffer_addf(folder, "%s/yagu", variable("XDG_DATA_HOME"));
    } else {
        const struct passwd *user = variable("HOME")[0] == '\0' ? getpwuid(getuid()) : NULL;
        buffer_addf(folder, "%s/.local/share/yagu", user != NULL ? user->pw_dir : variable("HOME"));
    }
}

static void take_options(Settings *settings, const Arguments *arguments) {
    for (Setting setting = 0; setting_at(setting) != NULL; setting++) {
        const Field *field = &setting_at(setting)->field;
        const char *typed = arguments_value(arguments, field->key);
        const Choice *choice = typed != NULL ? field_choice(field, text_fold(typed).text) : NULL;
        if (choice != NULL && setting_at(setting)->option_note != NULL) {
            settings->values[setting] = (int)(choice - field->choices);
        }
    }
}

/* --lang is obeyed whatever the locale: the output may be going to a file. */
static Language choose_language(App *app, const Arguments *arguments) {
    Language language = (Language)app->settings.values[SETTING_LANGUAGE];
    if (arguments_value(arguments, "lang") != NULL) {
        i18n_parse_code(text_fold(arguments_value(arguments, "lang")).text, &language);
    } else if (language == LANGUAGE_KOREAN && other_encoding().text[0] != '\0') {
        language = LANGUAGE_ENGLISH;
        app->language_notice =
            phrase(tr("Korean needs UTF-8, and the locale is %s. Try LANG=ko_KR.UTF-8."),
                   other_encoding().text);
    }
    return language;
}

static void choose_settings(App *app, const Arguments *arguments) {
    enum { UNCHOSEN = -1 };
    int *values = app->settings.values;
    values[SETTING_LANGUAGE] = (int)preferred_language();
    values[SETTING_THEME] = variable("NO_COLOR")[0] != '\0' ? THEME_MONOCHROME
                            : has_light_background()        ? THEME_LIGHT
                                                            : UNCHOSEN;
    settings_load(&app->settings, app->store);
    if (arguments_have(arguments, "no-color")) {
        values[SETTING_THEME] = THEME_MONOCHROME;
    }
    app->follows_background = values[SETTING_THEME] == UNCHOSEN;
    values[SETTING_THEME] = app->follows_background ? THEME_DARK : values[SETTING_THEME];
    values[SETTING_LANGUAGE] = (int)choose_language(app, arguments);
    take_options(&app->settings, arguments);
    settings_use(&app->settings);

    bool shows_unicode = use_utf8_locale() || values[SETTING_LANGUAGE] == LANGUAGE_KOREAN;
    values[SETTING_ASCII] |= !shows_unicode || arguments_have(arguments, "ascii");
}

App cli_open_app_in_memory(void) {
    App app = app_open(NULL, random_seed_from_system(), app_system_clock);
    choose_settings(&app, &(Arguments){0});
    return app;
}

App environment_open_app(const Arguments *arguments) {
    Buffer folder = {0};
    add_data_folder(&folder, arguments_value(arguments, "data-dir"));
    const char *seed = arguments_value(arguments, "seed");
    App app = app_open(buffer_text(&folder),
                       seed != NULL ? random_seed_from_text(seed) : random_seed_from_system(),
                       app_system_clock);
    buffer_free(&folder);
    choose_settings(&app, arguments);
    return app;
}
