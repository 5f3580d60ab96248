/* Timing, and the lines that the benchmarks print. */
#pragma once

#include "cli/options.h"

enum { MOST_SAMPLES = 4096 };

/* In milliseconds. Starts out zeroed. */
typedef struct {
  double values[MOST_SAMPLES];
  int count;
} Samples;

/* Adds the time since `start`, which is from clock_now(). */
void samples_add(Samples *samples, double start);
double samples_percentile(Samples *samples, double percent);

/* A figure beside its baseline, with the most that their ratio may be. */
void report_ratio(const char *what, double figure, double baseline, const char *unit, double most);
void report_limit(const char *what, double figure, const char *unit, double most);

/* Stops the benchmark if something went wrong. */
void require(bool worked, const Error *error);

/* As the window would start it, from arguments that end in NULL. */
void start_session(Session *session, Options *options, char *const *arguments);

void stop_session(Session *session, Options *options);

/* Each takes the arguments after its name. */
typedef void Benchmark(char **arguments);
Benchmark bench_frames, bench_keys, bench_gallery, bench_limits, bench_png, bench_seek, bench_start,
    bench_trace, bench_check;
