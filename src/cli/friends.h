#pragma once

#include "command.h"

#include "yagu/store/rooms.h"

/* Made on demand, since its options are whatever rules baseball has. */
Command host_command(void);
extern const Command join_command;

ExitStatus friends_resume(const Invocation *invocation, const StoredRoom *stored);
