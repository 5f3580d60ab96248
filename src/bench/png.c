/* Times drawing and writing a 4K PNG. The baseline draws the same picture, and calls cairo's own
 * writer. */
#include "bench/measure.h"
#include "export/export.h"
#include "export/surfaces.h"
#include "os/clock.h"

enum { ROUNDS = 9 };

/* The time may be at most this many times the baseline. */
#define TARGET_RATIO 0.5

void bench_png(char **arguments) {
  const PixelSize size = {3840, 2160};
  Session session;
  Options options;
  char frame[] = "--frame=9";
  char large[] = "--size=3840x2160";
  start_session(&session, &options, (char *[]){frame, large, NULL});
  Samples ours = {0};
  Samples cairos = {0};
  for (int i = 0; i < ROUNDS; i++) {
    double start = clock_now();
    Output output;
    Error error;
    require(output_open(&output, arguments[0], OUTPUT_REPLACE, &error), &error);
    picture_write(PICTURE_PNG, FORM_SLIDE, &output, session.transport.player, session.fonts);
    require(output_finish(&output, &error), &error);
    samples_add(&ours, start);

    start = clock_now();
    cairo_surface_t *raster = raster_of(session_snapshot(&session), size, session.fonts);
    cairo_surface_write_to_png(raster, arguments[0]);
    cairo_surface_destroy(raster);
    samples_add(&cairos, start);
  }
  report_ratio("4K PNG, drawn and written", samples_percentile(&ours, 50),
               samples_percentile(&cairos, 50), "ms", TARGET_RATIO);
  stop_session(&session, &options);
}
