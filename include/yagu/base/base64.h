#pragma once

#include "yagu/base/buffer.h"

void base64_add(Buffer *buffer, const char *text);
