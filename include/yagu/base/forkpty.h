/* Linux, FreeBSD and macOS each declare forkpty in a header of their own. */
#pragma once

#include <sys/ioctl.h>
#include <sys/types.h>
#include <termios.h>

#if __has_include(<pty.h>)
#include <pty.h>
#elif __has_include(<libutil.h>)
#include <libutil.h>
#else
#include <util.h>
#endif
