#include "progress.h"

#include "yagu/base/i18n.h"
#include "yagu/base/json.h"

static const struct {
    const char *id; /* in JSON */
    const char *name;
    const char *advice;
} mistakes[MISTAKE_KINDS] = {
    [MISTAKE_MISSED_ANSWER] = {"missed_answer", TR_LATER("missing the only number left"),
                               TR_LATER("Late in a game, try to work it out before you guess.")},
    [MISTAKE_DEAD_DIGIT] = {"dead_digit", TR_LATER("using a digit that is out"),
                            TR_LATER("Cross digits off in your notes as they go.")},
    [MISTAKE_FORGOTTEN_CALL] = {"forgotten_call", TR_LATER("going against an earlier call"),
                                TR_LATER(
                                    "With few numbers left, check your guess against every call.")},
    [MISTAKE_WEAK_SPLIT] = {"weak_split", TR_LATER("guessing what tells little"),
                            TR_LATER("Look for a guess that can get many different calls.")},
    [MISTAKE_LONG_SWEEP] = {"long_sweep", TR_LATER("sweeping new digits for too long"),
                            TR_LATER("Mix in old digits, to learn which of them scored.")},
    [MISTAKE_FEW_NEW_DIGITS] = {"few_new_digits", TR_LATER("trying too few new digits"),
                                TR_LATER(
                                    "Change more at once: bring in digits you have not tried.")},
    [MISTAKE_DEAD_PLACE] = {"dead_place", TR_LATER("leaving a digit where it cannot be"),
                            TR_LATER("Move a digit once its place is ruled out.")},
};

const char progress_awaited[] = TR_LATER(
    "Finish a game of four guesses or more without help, and your accuracy will show here.");

const char progress_legend[] = TR_LATER(
    "Accuracy is the average mark of your guesses. A best guess gets 100 and a wasted one 0, "
    "whatever call it met, so luck plays no part. Only your own guesses count, up to the first "
    "hint or assist. Practice, party and two-person games stay out.\n"
    "\n"
    "A drill is a position from your games where you went wrong. Miss it and it is back in ten "
    "minutes. Get it right and it is back after one, three and seven days, and then it is learnt.");

const char *mistake_name(Mistake mistake) {
    return tr(mistakes[mistake].name);
}

const char *mistake_advice(Mistake mistake) {
    return tr(mistakes[mistake].advice);
}

Phrase progress_accuracy_words(const Progress *progress) {
    int games = progress->graded;
    if (games > RECENT_GAMES) {
        return phrase(tr("Accuracy %.0f in the last %d games, %.0f in all %d"),
                      progress->recent_accuracy, RECENT_GAMES, progress->accuracy, games);
    }
    return games > 0 ? phrase(tr_n("Accuracy %.0f in %d game", "Accuracy %.0f in %d games", games),
                              progress->accuracy, games)
                     : (Phrase){""};
}

Phrase progress_par_words(const RuleSetProgress *rules) {
    return rules->compared > 0
               ? phrase(rules->is_par_exact ? tr("%.2f guesses; perfect play %.2f")
                                            : tr("%.2f guesses; perfect play about %.1f"),
                        rules->guesses, rules->perfect)
               : (Phrase){""};
}

Phrase progress_mistake_words(const Progress *progress) {
    int times = progress->mistakes[progress->commonest];
    return progress->commonest != MISTAKE_NONE
               ? phrase(tr_n("Commonest mistake: %s (%d time)", "Commonest mistake: %s (%d times)",
                             times),
                        tr(mistakes[progress->commonest].name), times)
               : (Phrase){""};
}

Phrase progress_drill_words(const Progress *progress) {
    int due = progress->drills_due;
    if (due > 0) {
        return phrase(tr_n("%d drill is due.", "%d drills are due.", due), due);
    }
    return progress->next_drill.text[0] != '\0'
               ? phrase(tr("The next drill is due on %s."), progress->next_drill.text)
               : phrase("%s", tr("No mistakes to drill."));
}

Phrase progress_backlog_words(const Progress *progress) {
    int games = progress->unanalysed;
    return games > 0 ? phrase(tr_n("%d game is not analysed yet.", "%d games are not analysed yet.",
                                   games),
                              games)
                     : (Phrase){""};
}

static json_t *mean_json(double mean) {
    return json_of_numeral(mean >= 0 ? phrase("%.6g", mean).text : "");
}

static json_t *rule_set_json(const RuleSetProgress *rules) {
    return json_pack("{so si so so so sb}", "rules", json_of_text(rules->rule_set), "games",
                     rules->graded, "accuracy", mean_json(rules->accuracy), "average_guesses",
                     mean_json(rules->guesses), "perfect_guesses", mean_json(rules->perfect),
                     "exact", rules->compared > 0 && rules->is_par_exact);
}

json_t *progress_json(const Progress *progress) {
    json_t *counts = json_object();
    for (Mistake kind = MISTAKE_MISSED_ANSWER; kind < MISTAKE_KINDS; kind++) {
        json_object_set_new(counts, mistakes[kind].id, json_integer(progress->mistakes[kind]));
    }
    json_t *by_rules = json_array();
    for (size_t i = 0; i < progress->rule_set_count; i++) {
        json_array_append_new(by_rules, rule_set_json(&progress->rule_sets[i]));
    }
    json_t *history = json_array();
    for (size_t i = progress->history_count; i-- > 0;) {
        json_array_append_new(history,
                              json_pack("{sI si}", "id", (json_int_t)progress->history[i].id,
                                        "accuracy", progress->history[i].accuracy));
    }
    bool has_games = progress->graded > 0;
    const char *commonest =
        progress->commonest != MISTAKE_NONE ? mistakes[progress->commonest].id : NULL;
    return json_pack("{si so so so ss? si si so so}", "games", progress->graded, "accuracy",
                     mean_json(has_games ? progress->accuracy : -1), "recent_accuracy",
                     mean_json(has_games ? progress->recent_accuracy : -1), "mistakes", counts,
                     "commonest_mistake", commonest, "drills_due", progress->drills_due,
                     "unanalysed", progress->unanalysed, "by_rules", by_rules, "history", history);
}
