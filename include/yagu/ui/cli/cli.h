#pragma once

#include "yagu/frame/app.h"

/* The whole program. Returns its exit status. */
int cli_main(int count, char *const *values);
/* For a program that has neither arguments nor a data folder. */
App cli_open_app_in_memory(void);
