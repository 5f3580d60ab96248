/* What is checked: a student's file or a built-in method. Only this part of the judge knows of
 * processes and clocks. */
#pragma once

#include "check/trial.h"
#include "student/connection.h"

typedef struct {
  Build *build; /* NULL for a built-in method, which has no state and never hangs. */
  Connection *connection;
  Scene *scene; /* For a built-in method, which it has on the left. */
  Form form;
  /* The rest is kept only for a student's file. */
  double started_at;    /* The compiler finished at this time of clock_now. */
  int calls;            /* This many calls have been made. */
  double work;          /* They have done this much work together. */
  int costliest;        /* No call that came back has done more work. */
  double printed_bytes; /* They have printed this much. */
  Text printed;         /* This has the start of it, without control characters. */
  Phrase why_given_up;  /* Once this is not empty, no more calls are made. It is whole sentences. */
} Candidate;

/* A trial's move, made once. */
typedef struct {
  Trial trial;
  /* candidate_try fills it in. After a fault, it has the trial's box and move. */
  CallResult result;
  /* The tester sets these two. */
  int earlier_calls; /* So many calls were made since the static variables were fresh. */
  bool is_hasty;     /* The call was allowed less than MOST_WORK. */
} Attempt;

/* The built-in method of that name, or NULL. */
const Method *candidate_built_in(const char *name);

/* A name that is no built-in method's is a path, and this waits for the compiler. Close the
 * candidate whatever this returns. `is_trusted` is as for build_start. */
bool candidate_open(Candidate *candidate, const char *name, bool is_trusted, Error *error);
void candidate_close(Candidate *candidate);

/* Makes the attempts in order, and returns how many it made. It stops after one that does not come
 * back, and makes none once the candidate is given up. A call that does more than `most_work`
 * counts as an endless loop. */
int candidate_try(Candidate *candidate, Freshness fresh, int most_work, Attempt *attempts,
                  int count);

static inline bool candidate_is_given_up(const Candidate *candidate) {
  return candidate->why_given_up.text[0] != '\0';
}
