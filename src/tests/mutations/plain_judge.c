/* `plain_judge ./VARIATION.so` prints the level of a move_box on one line, and then the first case
 * that keeps it from the next level. This judge shares no code with that of hitstep, so that each
 * can test the other. */
#include "laws.h"
#include "variation.h"
#include "worlds.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TOP_LEVEL = 6, CALLS_PER_TIMER = 100 };

/* This table gives the level that a law belongs to in each set of scenes. It has 0 where the law
 * does not apply. */
static const int LEVEL_OF[WORLD_COUNT][LAW_COUNT] = {
    [PLAIN] = {[RUNS] = 1, [FREE] = 1, [OUTSIDE] = 1, [NEAR] = 1, [FLUSH] = 2, [SLIDES] = 3},
    [SHIFTED] = {[RUNS] = 4, [FREE] = 4, [OUTSIDE] = 4, [NEAR] = 4, [SLIDES] = 4, [CLOSE] = 4},
    [WIDE] = {[RUNS] = 5,
              [FREE] = 5,
              [OUTSIDE] = 5,
              [NEAR] = 5,
              [SLIDES] = 5,
              [CLOSE] = 5,
              [TUNNELS] = 6},
};

/* The search runs in a child process. It keeps its Search in shared memory, so that the parent can
 * still read it after a crash. */
typedef struct {
  /* These describe the call under way. */
  World world;
  Scene scene;
  bool finished;

  /* These describe the failure that has set the level so far. */
  int level;
  Law law;
  Scene failed;
  Rect end;
} Search;

/* Lowers the level if the call that left the box at `end` broke a law that the level needs. */
static void judge_call(Search *search, Rect end) {
  for (Law law = RUNS; law < LAW_COUNT; law++) {
    const int level = LEVEL_OF[search->world][law];
    if (level != 0 && level <= search->level && breaks(law, &search->scene, end)) {
      search->level = level - 1;
      search->law = law;
      search->failed = search->scene;
      search->end = end;
    }
  }
}

/* Arranges for a signal to end the process after one more second of computing. Only an endless loop
 * needs that long. */
static void restart_timer(void) {
  const struct itimerval limit = {.it_value = {.tv_sec = 1}};
  setitimer(ITIMER_PROF, &limit, NULL);
}

/* Tries the scenes of one set. It stops once a failure has cost the lowest level of that set. */
static void search_world(Search *search, const Variation *variation, World world) {
  search->world = world;
  for (int i = 0; i < scene_count(world) && search->level >= LEVEL_OF[world][RUNS]; i++) {
    if (i % CALLS_PER_TIMER == 0) {
      restart_timer();
    }
    if (make_scene(world, i, variation->has_ints, &search->scene)) {
      judge_call(search, call_variation(variation, &search->scene));
    }
  }
}

static void search_all_worlds(Search *search, const Variation *variation) {
  const struct rlimit no_core_file = {0, 0};
  setrlimit(RLIMIT_CORE, &no_core_file);
  /* What a variation prints must not be taken for the level. */
  if (!freopen("/dev/null", "w", stdout)) {
    return;
  }
  search_world(search, variation, PLAIN);
  if (!variation->has_ints) {
    search_world(search, variation, SHIFTED);
  }
  search_world(search, variation, WIDE);
  search->finished = true;
}

static void print_rect(const char *name, Rect rect) {
  printf("  %s = %.9g, %.9g, %.9g, %.9g\n", name, rect.at[X], rect.at[Y], rect.size[X],
         rect.size[Y]);
}

static void print_scene(const Scene *scene) {
  print_rect("box", scene->box);
  printf("  move = %.9g, %.9g\n", scene->move[X], scene->move[Y]);
  for (int i = 0; i < scene->wall_count; i++) {
    print_rect("wall", scene->walls[i]);
  }
}

static void print_verdict(const Search *search, int status) {
  if (!search->finished) {
    printf("%d\nThis call breaks the law runs (%s):\n", LEVEL_OF[search->world][RUNS] - 1,
           WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "exit");
    print_scene(&search->scene);
    return;
  }
  printf("%d\n", search->level);
  if (search->level < TOP_LEVEL) {
    printf("This call breaks the law %s:\n", law_name(search->law));
    print_scene(&search->failed);
    print_rect("end", search->end);
  }
}

static Search *make_shared_search(void) {
  FILE *file = tmpfile();
  if (!file) {
    return NULL;
  }
  void *memory = MAP_FAILED;
  if (ftruncate(fileno(file), sizeof(Search)) == 0) {
    memory = mmap(NULL, sizeof(Search), PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
  }
  fclose(file);
  return memory == MAP_FAILED ? NULL : memory;
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("Usage: plain_judge ./VARIATION.so\n", stderr);
    return 2;
  }
  Variation variation;
  if (!load_variation(argv[1], &variation)) {
    return 1;
  }
  Search *search = make_shared_search();
  if (!search) {
    perror("The plain judge has no shared memory");
    return 1;
  }
  search->level = TOP_LEVEL;
  const pid_t child = fork();
  if (child == 0) {
    search_all_worlds(search, &variation);
    _exit(0);
  }
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) != child) {
    perror("The plain judge cannot run its search");
    return 1;
  }
  print_verdict(search, status);
  return 0;
}
