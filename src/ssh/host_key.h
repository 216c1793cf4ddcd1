/* The key by which ssh clients know this machine again. */
#pragma once

#include "yagu/base/buffer.h"

#include <libssh/server.h>

/* A server with the key at `path`, which is made if there is none. `*said` is its fingerprint, or
 * with NULL, what is wrong. */
ssh_bind host_key_open(const char *path, Phrase *said);
