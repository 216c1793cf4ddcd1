#pragma once

#include "command.h"

#include "yagu/store/rooms.h"

ExitStatus friends_resume(const Invocation *invocation, const StoredRoom *stored);
