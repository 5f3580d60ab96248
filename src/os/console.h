/* SHIM */
#pragma once

#include "os/system.h"

#define console_use_utf8 system_console_use_utf8
#define console_restore system_console_restore
#define console_leave_if_unread system_console_leave_if_unread
