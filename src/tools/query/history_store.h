/* What was typed in the query console. */
#pragma once

#include "yagu/frame/store/store.h"

enum { QUERY_HISTORY_ENTRIES = 500, QUERY_HISTORY_MIB = 4 };

/* The latest has an `age` of 1. Empty if there is none so old. The caller frees it. */
Buffer store_get_query(Store *store, int age);
/* Unless it repeats the latest. The oldest entries make room for it. */
void store_add_query(Store *store, const char *sql);
