/* A message often quotes what the user wrote. Cutting a long text short leaves room for the rest of
 * the message. */
#pragma once

/* Each constant is a number of characters to cut such a text to. */
enum { SHORT_EXCERPT = 40, LONG_EXCERPT = 60 };
