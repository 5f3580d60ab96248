/* How the program ends. */
#pragma once

typedef enum {
  STATUS_OK = 0,
  STATUS_UNUSABLE = 1, /* A file or the display. */
  STATUS_WRONG_CALL = 2,
} Status;
