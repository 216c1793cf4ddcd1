/* What a process that strangers talk to gives up for good. */
#pragma once

#include <stdbool.h>

enum { CONFINED_MEGABYTES = 256, CONFINED_PROCESSOR_SECONDS = 600 };

/* Bounds its memory, processor time and descriptors. Where the kernel has Landlock, it can then
 * open nothing but the files under `readable`, a list that ends with NULL, and call no port but
 * `port`, if that is not 0. It must have one thread. False if it could not be confined. */
bool confine(const char *const *readable, int port);
