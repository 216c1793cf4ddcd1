/* A day's result as one line of text, and finding such lines again in a chat. */
#pragma once

#include "day.h"

/* "yagu #1096 🟩🟩🟨 Daily 4 · Puzzle 1 · Choice 2/3". It holds no guess, call or clue. */
Phrase sharing_line(const DayResult *result);

typedef struct {
    DayResult *results; /* in the chat's order, with no name where it does not tell; to be freed */
    size_t count;
    int unread; /* those that are cut short, impossible, or of a day that has not come anywhere */
} Chat;

/* Quoted results, and those that the chat says are the reader's own, are passed over. */
Chat sharing_read(const char *text, Day today);
/* What was found, in a sentence or two. */
Phrase chat_words(const Chat *chat);
