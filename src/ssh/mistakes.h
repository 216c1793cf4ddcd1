/* The wrong codes and tickets that each address has given lately. */
#pragma once

#include "yagu/net/address.h"

enum { MOST_MISTAKES = 10, MISTAKES_LAST_MS = 60000 };

void mistakes_add(const Address *caller);
bool mistakes_are_too_many(const Address *caller);
