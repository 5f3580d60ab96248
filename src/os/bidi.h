/* This module says in which order a line's characters stand on the screen, when the line may mix
 * left-to-right writing, such as Latin and digits, with right-to-left writing, such as Arabic.
 *
 * On Linux and Windows, FriBiDi applies Unicode's bidirectional algorithm. The web page has no font
 * for any right-to-left script, so there every line runs from left to right. */
#pragma once

/* Orders a line of UTF-8 that has `count` characters. The line's first letter decides its main
 * direction. Each array must have room for `count` numbers, and gets one for each character.
 *
 * places[i] says where character i stands, counted from 0 at the left. levels[i] is even if that
 * character is read from left to right, and otherwise odd. Characters that follow each other in the
 * text and have the same level also stand side by side. */
void bidi_order(const char *line, int count, int *places, signed char *levels);
