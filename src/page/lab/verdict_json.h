/* Writes the judge's verdict on a student's function for the page's script. */
#pragma once

#include "check/verdict.h"

/* Adds the members that judge.js describes as a Verdict to an open JSON object. Each link to a
 * scene runs the student's file of that `path` in the left pane. */
void put_verdict(Text *json, const Verdict *verdict, const char *path);
