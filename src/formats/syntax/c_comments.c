#include "formats/syntax/c_comments.h"

#include <string.h>

CComments c_comments_begin(const char *text) {
  CComments comments = {0};
  for (const char *at = text; *at != '\0'; at++) {
    comments.last_close = at[0] == '*' && at[1] == '/' ? at : comments.last_close;
  }
  return comments;
}

bool c_comment_starts(const char *at) {
  return at[0] == '/' && (at[1] == '/' || at[1] == '*');
}

char *c_comment_blank(CComments *comments, char *at) {
  char *end = at;
  if (!comments->in_block) {
    end += 2;
    comments->in_block =
        at[1] == '*' && comments->last_close != NULL && comments->last_close >= end;
    comments->unclosed = at[1] == '*' && !comments->in_block;
  }
  while (*end != '\0' && !(comments->in_block && end[0] == '*' && end[1] == '/')) {
    end++;
  }
  if (*end != '\0') {
    end += 2;
    comments->in_block = false;
  }
  memset(at, ' ', (size_t)(end - at));
  return end;
}
