/* Comments as C writes them. The program never writes any. */
#pragma once

#include <stdbool.h>

typedef struct {
  const char *last_close; /* The text's last end of a block comment, or NULL. */
  bool in_block;
  bool unclosed; /* The latest comment opened a block that never ends, so it ends with its line. */
} CComments;

CComments c_comments_begin(const char *text);
bool c_comment_starts(const char *at);

/* Turns the comment that starts at `at`, or the block that is open there, into spaces as far as it
 * lies in this line. Returns the place after it. */
char *c_comment_blank(CComments *comments, char *at);
