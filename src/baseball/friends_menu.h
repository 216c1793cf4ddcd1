/* What Friends offers, on the full screen and in line mode alike. */
#pragma once

#include "yagu/base/i18n.h"

typedef enum {
    FRIENDS_CONTINUE,
    FRIENDS_HOST,
    FRIENDS_JOIN,
    FRIENDS_CHALLENGE,
    FRIENDS_CODE
} FriendsDeed;

typedef struct {
    char key;
    FriendsDeed deed;
    const char *label;
    const char *note;
    const char *mode; /* to host */
} FriendsItem;

/* The first is there only while a room is waiting. */
static const FriendsItem friends_items[] = {
    {'c', FRIENDS_CONTINUE, .label = TR_LATER("Continue")},
    {'v', FRIENDS_HOST, TR_LATER("Host Versus"), TR_LATER("You and one friend each keep a secret."),
     "versus"},
    {'d', FRIENDS_HOST, TR_LATER("Host a derby"), TR_LATER("Up to 30 people race for one secret."),
     "derby"},
    {'p', FRIENDS_HOST, TR_LATER("Host a puzzle race"),
     TR_LATER("Up to 30 people race to solve one puzzle."), "puzzle"},
    {'j', FRIENDS_JOIN, TR_LATER("Join a friend"),
     .note = TR_LATER("Paste the line that the host sent.")},
    {'s', FRIENDS_CHALLENGE, TR_LATER("Send a challenge"),
     .note = TR_LATER("Turn a secret into a code that a friend can play.")},
    {'e', FRIENDS_CODE, TR_LATER("Enter a code"),
     .note = TR_LATER("Play a challenge, or watch an attempt at yours.")},
};
