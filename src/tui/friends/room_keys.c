#include "friends/room_keys.h"

#include "yagu/app/room_words.h"

static bool is_hunting(const RoomView *view) {
    const Baseball *game = view->seen->state;
    return live_is_hunting(game, game->live.own);
}

void room_keys_bind(const RoomView *view, Bindings *bindings) {
    if (view->in_notes) {
        notes_bind(bindings);
    } else if (is_hunting(view)) {
        bool is_choosing = room_duty(view->room) == DUTY_SECRET;
        bind_group(bindings, KEYS_ENTER, is_choosing ? tr("keep") : tr("pitch"));
        if (!is_choosing) {
            bind_group(bindings, KEYS_TAB, tr("notes"));
        }
        bind_group(bindings, KEYS_DIGITS, tr("type a digit"));
        bind_help_only(bindings);
        bind_group(bindings, KEYS_HORIZONTAL, NULL);
        bind_group(bindings, KEYS_ERASE, NULL);
    }
}

static void say_why_not(Ui *ui, Refusal refusal) {
    if (refused(refusal)) {
        ui_say(ui, refusal_is_harmless(refusal) ? STYLE_WARNING : STYLE_BAD,
               words_refusal(registry_baseball()->words, refusal).text);
    }
}

static void pitch(RoomView *view, Room *room, Ui *ui) {
    Refusal refusal = room_play(room, code_text(view->field.code).text);
    view->is_armed = refusal.reason == REASON_NOT_NOW;
    if (!refused(refusal)) {
        view->field = (GuessField){0};
        view->scrolled_back = false;
    } else if (!view->is_armed) {
        view->field.refused = refusal.reason != REASON_TOO_SHORT;
        say_why_not(ui, refusal);
    }
}

void room_keys_update(RoomView *view, Room *room, Ui *ui) {
    if (view->is_armed && room_duty(room) == DUTY_GUESS) {
        pitch(view, room, ui);
    }
}

void room_keys_handle(RoomView *view, Room *room, Ui *ui, Input input) {
    const Baseball *game = view->seen->state;
    if (input.request == REQUEST_NEXT || input.request == REQUEST_PREVIOUS) {
        view->in_notes = !view->in_notes;
    } else if (view->in_notes) {
        NoteEdit edit;
        Refusal refusal;
        if (notes_handle(&view->note_cursor, game->shape, &game->batters[game->live.own].notes,
                         input, &edit, &refusal)) {
            room_play(room, note_move(edit).text);
        }
        say_why_not(ui, refusal);
    } else if (input.request == REQUEST_CONFIRM) {
        pitch(view, room, ui);
    } else {
        Code before = view->field.code;
        say_why_not(ui, guess_field_handle(&view->field, game->shape, input));
        view->is_armed = view->is_armed && code_equal(before, view->field.code);
    }
}

void room_keys_bind_scrolling(const RoomView *view, Bindings *bindings) {
    bind_group(bindings, KEYS_VERTICAL,
               view->seen != NULL && !view->in_notes ? tr("scroll the history") : NULL);
    bind_help_only(bindings);
    bind_group(bindings, KEYS_PAGES, room_is_derby(view->room) ? tr("scroll the board") : NULL);
    bind_help_only(bindings);
}

bool room_keys_scroll(RoomView *view, bool shows_game, Input input) {
    if (shows_game && view->in_notes && input_upward(input) != 0) {
        return false;
    }
    if (!shows_game || (room_is_derby(view->room) && input_upward(input) == 0)) {
        return list_scroll(&view->board, input);
    }
    bool scrolls = list_scroll(&view->history, input);
    view->scrolled_back = view->scrolled_back || scrolls;
    return scrolls;
}

static Phrase turn_words(const RoomView *view) {
    const Baseball *game = view->seen->state;
    if (room_duty(view->room) == DUTY_SECRET) {
        return phrase("%s", tr("Type your secret. It stays hidden."));
    }
    if (game->mode == MODE_VERSUS && baseball_has_solved(game, seat_other(game->live.own))) {
        return phrase("%s", tr("Your last chance: find it now for a draw."));
    }
    return phrase("%s", game->mode == MODE_VERSUS ? tr("Your turn.") : tr("Find the secret!"));
}

Phrase room_status(const RoomView *view, Style *style) {
    const Room *room = view->room;
    const Member *rival = room_rival(room);
    Phrase trouble = room_trouble_words(room);
    *style = STYLE_WARNING;
    if (room_phase(room) == ROOM_CLOSED) {
        return room_closing_words(room);
    }
    if (room_allows(room, ROOM_CLAIM)) {
        return phrase(tr("%s has been gone for a minute. Press w to take the win, or wait."),
                      rival->name.text);
    }
    if (trouble.text[0] != '\0') {
        return trouble;
    }
    *style = STYLE_ACCENT;
    if (room_allows(room, ROOM_START)) {
        return phrase("%s", tr("Press Enter to start the derby."));
    }
    if (room_phase(room) == ROOM_FINISHED && rival->attendance == ATTENDANCE_READY &&
        !(room_is_host(room) && room_is_derby(room))) {
        return phrase(tr("%s wants to play again."), rival->name.text);
    }
    if (view->seen != NULL && room_duty(room) != DUTY_NONE) {
        return turn_words(view);
    }
    *style = STYLE_PLAIN;
    if (room_phase(room) == ROOM_FINISHED && !room_is_derby(room)) {
        return phrase(tr("Score : %s"), room_score_words(room).text);
    }
    return view->is_armed && room_phase(room) == ROOM_PLAYING
               ? phrase("%s", tr("Your guess goes in as soon as it is your turn."))
               : room_waiting_words(room);
}
