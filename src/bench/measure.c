#include "bench/measure.h"

#include "os/clock.h"

#include <stdio.h>
#include <stdlib.h>

void samples_add(Samples *samples, double start) {
  if (samples->count < MOST_SAMPLES) {
    samples->values[samples->count++] = (clock_now() - start) * 1000;
  }
}

static int compare(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double samples_percentile(Samples *samples, double percent) {
  qsort(samples->values, (size_t)samples->count, sizeof(double), compare);
  return samples->values[(int)((samples->count - 1) * percent / 100 + 0.5)];
}

void report_ratio(const char *what, double figure, double baseline, const char *unit, double most) {
  printf("%-56s %8.2f %-2s  baseline %8.2f  ratio %5.2f  target %-4g %s\n", what, figure, unit,
         baseline, figure / baseline, most, figure / baseline <= most ? "met" : "MISSED");
  fflush(stdout);
}

void report_limit(const char *what, double figure, const char *unit, double most) {
  printf("%-56s %8.2f %-2s  %30s  target %-4g %s\n", what, figure, unit, "", most,
         figure < most ? "met" : "MISSED");
  fflush(stdout);
}

void require(bool worked, const Error *error) {
  if (!worked) {
    fprintf(stderr, "bench: %s\n", error->text);
    exit(EXIT_FAILURE);
  }
}

void start_session(Session *session, Options *options, char *const *arguments) {
  int count = 0;
  while (arguments[count] != NULL) {
    count++;
  }
  Error error;
  SessionOptions chosen;
  require(options_parse(options, count, arguments, "bench", ~TAKES_FILES, &error) &&
              options_for_session(options, &chosen, &error) &&
              session_start(session, &chosen, &error),
          &error);
}

void stop_session(Session *session, Options *options) {
  Error error;
  require(session_stop(session, &error), &error);
  options_free(options);
}
