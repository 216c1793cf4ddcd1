/* The keys of the guessing screen. */
#include "games/baseball/artwork.h"
#include "games/baseball/dugout.h"
#include "screens/screens.h"
#include "widgets/dialog.h"

#include "yagu/app/daily.h"
#include "yagu/words/baseball.h"

enum { LAMP_MS = 110, COMPUTER_PAUSE_MS = 450 };

/* The first few are the notes themselves. */
typedef enum {
    PICK_HINT = NOTE_KINDS,
    PICK_ASSISTS,
    PICK_LIST,
    PICK_ASK_TO_GIVE_UP,
    PICK_GIVE_UP,
    PICK_REVIEW,
} Pick;

static Situation own_situation(const Stage *stage) {
    return coach_situation(stage->state, dugout_seat(stage->state));
}

static void bind_notes(Bindings *bindings) {
    bind_group(bindings, KEYS_DIGITS, tr("mark"));
    bind_group(bindings, KEYS_TAB, tr("guess"));
    bind_pick(bindings, 'o', NOTE_IN, tr("in"));
    bind_pick(bindings, 'x', NOTE_OUT, tr("out"));
    bind_pick(bindings, 'm', NOTE_MAYBE, tr("maybe"));
    bind_group(bindings, KEYS_HORIZONTAL, tr("move"));
    bind_group(bindings, KEYS_ERASE, tr("erase"));
    bind_group(bindings, KEYS_SPACE, NULL);
    bind_group(bindings, KEYS_ENTER, NULL);
}

static void bind_field(const Baseball *game, Bindings *bindings) {
    bind_group(bindings, KEYS_ENTER, baseball_wants_secret(game) ? tr("keep") : tr("pitch"));
    if (!baseball_wants_secret(game)) {
        bind_group(bindings, KEYS_TAB, tr("notes"));
    }
    bind_group(bindings, KEYS_DIGITS, tr("type a digit"));
    bind_help_only(bindings);
    bind_group(bindings, KEYS_HORIZONTAL, tr("move within the guess"));
    bind_help_only(bindings);
}

static void bind_history(Bindings *bindings) {
    bind_group(bindings, KEYS_VERTICAL, tr("scroll the history"));
    bind_help_only(bindings);
    bind_group(bindings, KEYS_PAGES, NULL);
}

static void bind(const Stage *stage, Bindings *bindings) {
    const Baseball *game = stage->state;
    const Dugout *dugout = stage->own;
    if (dugout->in_notes) {
        bind_notes(bindings);
    } else {
        bind_field(game, bindings);
    }
    bool guessing = !baseball_wants_secret(game);
    if (guessing && !baseball_has_two_people(game)) {
        bind_pick(bindings, 'h', PICK_HINT, tr("hint"));
        bind_pick(bindings, 'a', PICK_ASSISTS, tr("assists"));
        if (dugout->assists.shown) {
            bind_pick(bindings, 'l', PICK_LIST, tr("list"));
        }
    }
    if (guessing) {
        bind_pick(bindings, 'g', PICK_ASK_TO_GIVE_UP, tr("give up"));
    }
    if (!dugout->in_notes) {
        bind_group(bindings, KEYS_ERASE, tr("erase"));
    }
    bind_history(bindings);
}

static void bind_ending(const Stage *stage, Bindings *bindings) {
    if (((const Baseball *)stage->state)->batters[SEAT_FIRST].clue_count > 0) {
        bind_pick(bindings, 'r', PICK_REVIEW, tr("review"));
    }
    bind_history(bindings);
}

/* A move that shows nothing new, so the last guess's lamps are not lit again. */
static bool play_quietly(Stage *stage, const char *move) {
    Dugout *dugout = stage->own;
    dugout->is_quiet = true;
    bool played = stage_play(stage, move);
    dugout->is_quiet = false;
    return played;
}

static void handle_notes(Stage *stage, Input input) {
    const Baseball *game = stage->state;
    Dugout *dugout = stage->own;
    Shape shape = game->shape;
    int step = input_rightward(input);
    if (step != 0) {
        dugout->note_cursor = wrap_int(dugout->note_cursor + step, shape.high - shape.low + 1);
        return;
    }
    if (input.request == REQUEST_PASTE) {
        ui_say(stage->ui, STYLE_BAD, tr("Nothing was pasted: the text does not belong here."));
        return;
    }
    if (input.request == REQUEST_TYPE) {
        Refusal refusal = code_check_digit(shape, (Code){0}, input.value);
        if (refused(refusal)) {
            stage_refuse(stage, refusal);
            return;
        }
        dugout->note_cursor = input.value - '0' - shape.low;
    }
    int digit = shape.low + dugout->note_cursor;
    Note note = (game->batters[dugout_seat(game)].notes[digit] + 1) % NOTE_KINDS;
    if (input.request == REQUEST_PICK) {
        note = (Note)input.value;
    } else if (input.request == REQUEST_ERASE || input.request == REQUEST_DELETE ||
               input.request == REQUEST_CLEAR) {
        note = NOTE_BLANK;
    }
    play_quietly(stage, baseball_note_move(digit, note).text);
}

static void pitch(Stage *stage) {
    Dugout *dugout = stage->own;
    int digits = ((const Baseball *)stage->state)->shape.digits;
    Code code = dugout->field.code;
    if (stage_play(stage, code_text(code).text)) {
        dugout->field = (GuessField){0};
        dugout->scrolled_back = false;
    } else {
        dugout->field.refused =
            code.length == digits && session_turn(stage->session) == TURN_PERSON;
    }
}

static void handle_field(Stage *stage, Input input) {
    const Baseball *game = stage->state;
    GuessField *field = &((Dugout *)stage->own)->field;
    Refusal refusal = guess_field_handle(field, game->shape, input);
    /* A repeat, or a breach of the hard rule, shows as soon as the last digit is in. */
    if (!refused(refusal) && field->code.length == game->shape.digits &&
        session_turn(stage->session) == TURN_PERSON) {
        refusal = baseball_check_guess(game, field->code);
    }
    if (refused(refusal)) {
        stage_refuse(stage, refusal);
    }
}

/* The mark of help goes into the log before any help is shown. */
static bool accept_help(Stage *stage) {
    return ((const Baseball *)stage->state)->assisted || play_quietly(stage, "assist");
}

static void handle_pick(Stage *stage, Pick pick) {
    Assists *assists = &((Dugout *)stage->own)->assists;
    if (pick == PICK_HINT && accept_help(stage)) {
        assists_give_hint(assists, own_situation(stage), stage->ui);
    } else if (pick == PICK_ASSISTS && accept_help(stage)) {
        assists->shown = !assists->shown;
    } else if (pick == PICK_LIST) {
        secrets_screen_open(stage->ui, own_situation(stage));
    } else if (pick == PICK_ASK_TO_GIVE_UP) {
        dialog_confirm(stage->ui, TR_LATER("Give up?"),
                       TR_LATER("You will see the secret, and it counts as a loss."), PICK_GIVE_UP);
    } else if (pick == PICK_GIVE_UP) {
        play_quietly(stage, "resign");
    } else if (pick == PICK_REVIEW) {
        const Match *match = stage->session->match;
        review_screen_open(stage->ui, match_branch(match, match->log.move_count), NULL);
    }
}

static void handle(Stage *stage, Input input) {
    Dugout *dugout = stage->own;
    bool is_command = input.request == REQUEST_PICK && input.value >= PICK_HINT;
    if (dugout->hint_floats && !(is_command && input.value == PICK_HINT)) {
        assists_end_hint(&dugout->assists);
    }
    if (is_command) {
        handle_pick(stage, (Pick)input.value);
    } else if (list_scroll(&dugout->history, input)) {
        dugout->scrolled_back = true;
    } else if (input.request == REQUEST_NEXT || input.request == REQUEST_PREVIOUS) {
        dugout->in_notes = !dugout->in_notes;
    } else if (dugout->in_notes) {
        handle_notes(stage, input);
    } else if (input.request == REQUEST_CONFIRM) {
        pitch(stage);
    } else {
        handle_field(stage, input);
    }
}

static bool step_back(Stage *stage) {
    Dugout *dugout = stage->own;
    if (dugout->hint_floats && dugout->assists.hint != HINT_NONE) {
        assists_end_hint(&dugout->assists);
        return true;
    }
    bool was_in_notes = dugout->in_notes;
    dugout->in_notes = false;
    return was_in_notes;
}

static void update(Stage *stage) {
    Dugout *dugout = stage->own;
    assists_update(&dugout->assists, own_situation(stage));
    if (stage_has_ended(stage)) {
        dugout->in_notes = false;
        assists_end_hint(&dugout->assists);
        Buffer report = {0};
        daily_add_report(stage->session->app, stage->session->match, &report);
        dugout->daily_report = phrase_take(&report);
    }
}

static void release(Stage *stage) {
    assists_end_hint(&((Dugout *)stage->own)->assists);
}

static int show_time(const Stage *stage) {
    const Baseball *game = stage->state;
    const Batter *batter = &game->batters[baseball_last_seat(game)];
    if (batter->clue_count == 0 || ((const Dugout *)stage->own)->is_quiet) {
        return 0;
    }
    Hint hint = batter->clues[batter->clue_count - 1].hint;
    bool computer_is_next = session_turn(stage->session) == TURN_COMPUTER;
    return (hint.balls + hint.strikes + 1) * LAMP_MS + (computer_is_next ? COMPUTER_PAUSE_MS : 0);
}

static Phrase verdict(const void *state) {
    Phrase reveal = baseball_reveal(state);
    return phrase("%s%s%s", baseball_verdict(state).text, reveal.text[0] != '\0' ? " " : "",
                  reveal.text);
}

static Phrase tip(const Stage *stage) {
    const Baseball *game = stage->state;
    const Dugout *dugout = stage->own;
    if (session_turn(stage->session) == TURN_COMPUTER) {
        return phrase("%s", tr("The computer is thinking…"));
    }
    if (baseball_wants_secret(game)) {
        return phrase("%s", tr("Type your secret. It stays hidden."));
    }
    if (dugout->in_notes) {
        return phrase("%s", tr("Press a digit to cycle O, X and ?."));
    }
    if (game->mode == MODE_VERSUS && batter_has_solved(&game->batters[SEAT_FIRST])) {
        return phrase("%s", tr("Last chance: find it now for a draw."));
    }
    if (dugout->assists.shown) {
        return coach_count_words(dugout->assists.deduction.candidates);
    }
    return phrase(tr("%d different digits from %d to %d."), game->shape.digits, game->shape.low,
                  game->shape.high);
}

static void caption(const Stage *stage, Captions *captions) {
    if (stage_has_ended(stage)) {
        captions->status = verdict(stage->state);
        captions->status_style = outcome_style(baseball_outcome(stage->state));
    } else {
        captions->status = tip(stage);
    }
}

static void explain(const Stage *stage, Buffer *text) {
    (void)stage;
    buffer_addf(
        text, "\n\n%s",
        tr("# Notes and the coach\n"
           "Notes are your own marks, and are saved with the game. Assists show how many "
           "numbers still fit, and mark digits that are certainly in (+) or out (-). A hint "
           "says what can be deduced, then the best guess. A game won with either is "
           "marked in the records."));
}

static void draw_poster(Pane pane) {
    code_draw_boxed((Code){3, {7, 1, 3}}, STYLE_STRONG, pane_cut_top(&pane, pane.height - 2));
    small_logo_draw(pane_cut_bottom(&pane, 1));
}

const GameView baseball_view = {
    .draw = baseball_layout_draw,
    .bind = bind,
    .handle = handle,
    .verdict = verdict,
    .own_size = sizeof(Dugout),
    .show_time = show_time,
    .caption = caption,
    .draw_poster = draw_poster,
    .draws_ending = true,
    .bind_ending = bind_ending,
    .step_back = step_back,
    .update = update,
    .release = release,
    .explain = explain,
};
