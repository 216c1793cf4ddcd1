/* What the file system has to say about the data folder, which SQLite's errors do not tell. */
#pragma once

#include "yagu/store/store.h"

/* Makes the folder if need be, and names whatever would stop a write to the database at `path`. */
StoreFault folder_prepare(const char *folder, const char *path);
/* The fault that an errno stands for, or `otherwise`. */
StoreFault folder_fault(int error, StoreFault otherwise);
