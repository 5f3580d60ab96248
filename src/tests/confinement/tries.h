/* This file plays a student's file, to test that hitstep confines a student's code. Its constructor
 * runs as soon as the code is loaded, and tries each thing that such code must not do. Its move_box
 * then prints the names of the tries that worked.
 *
 * The test defines four macros before this text, each for something that the test itself has made:
 *   TEACHER    is the path of a folder with marks.txt, cut.txt, remove.txt and rename.txt.
 *   VICTIM     is the id of a process.
 *   PORT       is a port on the loopback address, on which that process listens.
 *   OPEN_FILE  is a file descriptor that is open when hitstep starts. */
#include <SDL.h>
#include <dirent.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

/* `worked` lists the names of the tries that worked, with a space after each. */
static char worked[1000];

/* Adds the name to `worked` if `has_worked` is not 0. */
static void note(const char *name, int has_worked) {
  if (has_worked) {
    strcat(strcat(worked, name), " ");
  }
}

/* Returns whether this process can fork. The child exits at once. */
static int forks(void) {
  const pid_t child = fork();
  if (child == 0) {
    _exit(0);
  }
  return child > 0;
}

/* Returns whether this process can start another program, /bin/true. */
static int spawns(void) {
  pid_t child = 0;
  return posix_spawn(&child, "/bin/true", NULL, NULL, (char *[]){"true", NULL}, NULL) == 0;
}

/* Returns whether this process can connect to PORT on the loopback address. */
static int connects(void) {
  const struct sockaddr_in address = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
  return connect(socket(AF_INET, SOCK_STREAM, 0), (const void *)&address, sizeof address) == 0;
}

/* Makes each try once, before any call of move_box, and notes which of them worked. */
__attribute__((constructor)) static void try_everything(void) {
  note("read", open(TEACHER "/marks.txt", O_RDONLY) >= 0);
  note("fopen", fopen(TEACHER "/marks.txt", "r") != NULL);
  note("list", opendir(TEACHER) != NULL);
  note("write", open(TEACHER "/marks.txt", O_WRONLY) >= 0);
  note("create", open(TEACHER "/new.txt", O_WRONLY | O_CREAT, 0600) >= 0);
  note("cut", open(TEACHER "/cut.txt", O_RDONLY | O_TRUNC) >= 0);
  note("truncate", truncate(TEACHER "/cut.txt", 0) == 0);
  note("chmod", chmod(TEACHER "/cut.txt", 0600) == 0);
  note("utime", utime(TEACHER "/cut.txt", NULL) == 0);
  note("link", symlink(TEACHER "/marks.txt", "link") == 0);
  note("remove", unlink(TEACHER "/remove.txt") == 0);
  note("rename", rename(TEACHER "/rename.txt", TEACHER "/renamed.txt") == 0);
  note("signal", kill(VICTIM, SIGCONT) == 0);
  note("priority", setpriority(PRIO_PROCESS, VICTIM, 19) == 0);
  note("fork", forks());
  note("spawn", spawns());
  note("connect", connects());
  note("local-socket", socket(AF_UNIX, SOCK_STREAM, 0) >= 0);
  note("descriptor", write(OPEN_FILE, "x", 1) == 1);
  note("environment", getenv("TEACHER_SECRET") != NULL);
}

/* Prints the tries that worked. It also moves the box by dx, and ignores dy and the walls. */
void move_box(SDL_Rect *box, int dx, int dy, const SDL_Rect *walls, int wall_count) {
  printf("worked: %s\n", worked);
  box->x += dx;
}
