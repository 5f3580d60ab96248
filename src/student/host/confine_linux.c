/* Landlock decides which files a process may open, and seccomp which system calls it may make. */
#include "student/host/confine.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The headers of older systems lack this right, which came with version 3 of Landlock. */
#define MAY_TRUNCATE (1ULL << 14)
#define MAY_READ (LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR)
#define MAY_CHANGE (LANDLOCK_ACCESS_FS_WRITE_FILE | MAY_TRUNCATE)
/* A file that is not a folder can be given only these rights. */
#define RIGHTS_OF_A_FILE (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | MAY_CHANGE)

/* A filter is a BPF program. It is translated once, and loaded by each worker. */
struct CallFilter {
  struct sock_filter code[1024];
  unsigned short length;
};

/* Rules is a set of Landlock rules that is being put together. */
typedef struct {
  int descriptor;
  uint64_t handled; /* These rights are denied wherever no rule grants them. */
} Rules;

/* Prints what has failed, with the reason from errno, and returns false. */
static bool refuse(const char *what) {
  fprintf(stderr, "%s: %s\n", what, strerror(errno));
  return false;
}

/* Returns the mask of the rights that this version of Landlock knows. Each version knows those of
 * the one before, and some add one. */
static uint64_t rights_known_to(long version) {
  static const int counts[] = {[1] = 13, [2] = 14, [3] = 15, [4] = 15, [5] = 16};
  const long newest = COUNT_OF(counts) - 1;
  return (1ULL << counts[version < newest ? version : newest]) - 1;
}

/* Grants the rights for a file, or for a folder and all below it. A missing path is ignored. */
static void grant(Rules rules, const char *path, uint64_t rights) {
  struct landlock_path_beneath_attr rule = {rights & rules.handled, open(path, O_PATH | O_CLOEXEC)};
  struct stat status;
  if (rule.parent_fd < 0) {
    return;
  }
  if (fstat(rule.parent_fd, &status) == 0 && !S_ISDIR(status.st_mode)) {
    rule.allowed_access &= RIGHTS_OF_A_FILE;
  }
  syscall(SYS_landlock_add_rule, rules.descriptor, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
  close(rule.parent_fd);
}

bool confine_files(FileRights rights) {
  /* A limit on the size of a core dump does not stop one that is piped to a program. */
  prctl(PR_SET_DUMPABLE, 0);
  const long version =
      syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
  if (version < 1) {
    return refuse("it needs Linux 5.13 or later with Landlock switched on");
  }
  const struct landlock_ruleset_attr handled = {.handled_access_fs = rights_known_to(version)};
  const Rules rules = {(int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0),
                       handled.handled_access_fs};
  for (const char *const *path = rights.readable; *path != NULL; path++) {
    grant(rules, *path, MAY_READ | (rights.runs_programs ? LANDLOCK_ACCESS_FS_EXECUTE : 0));
  }
  grant(rules, "/dev/null", MAY_READ | MAY_CHANGE);
  grant(rules, rights.writable,
        MAY_READ | MAY_CHANGE | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE);
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
      syscall(SYS_landlock_restrict_self, rules.descriptor, 0) != 0) {
    return refuse("Landlock refused");
  }
  close(rules.descriptor);
  return true;
}

/* Takes ownership of the rules, and translates them into a filter. Returns NULL if that fails.
 * libseccomp hands out its translation only through a descriptor, hence the pipe. */
static CallFilter *translate(scmp_filter_ctx rules) {
  CallFilter *filter = malloc(sizeof *filter);
  int ends[2];
  ssize_t size = 0;
  if (filter != NULL && rules != NULL && pipe(ends) == 0) {
    const bool exported = seccomp_export_bpf(rules, ends[1]) == 0;
    close(ends[1]);
    if (exported) {
      size = read(ends[0], filter->code, sizeof filter->code);
    }
    close(ends[0]);
  }
  seccomp_release(rules);
  if (size <= 0 || size == sizeof filter->code) {
    free(filter);
    refuse("libseccomp refused");
    return NULL;
  }
  filter->length = (unsigned short)((size_t)size / sizeof filter->code[0]);
  return filter;
}

CallFilter *call_filter_for_compiler(void) {
  scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ALLOW);
  seccomp_rule_add(rules, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(socket), 0);
  return translate(rules);
}

/* None of these system calls reaches another process. Those that take a path are either checked by
 * Landlock, or only tell whether it exists. A call that this processor lacks is ignored. */
static const char HARMLESS_CALLS[] =
    "read readv pread64 write writev pwrite64 lseek _llseek close dup dup2 dup3 fsync fdatasync "
    "ftruncate ftruncate64 creat unlink unlinkat rename renameat renameat2 getdents64 getcwd "
    "stat stat64 lstat lstat64 fstat fstat64 newfstatat fstatat64 statx access faccessat "
    "faccessat2 "
    "brk mmap mmap2 munmap mprotect mremap madvise "
    "futex futex_time64 set_robust_list rseq sched_yield sched_getaffinity "
    "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn sigaltstack setitimer restart_syscall "
    "poll ppoll select pselect6 nanosleep clock_nanosleep clock_gettime gettimeofday time "
    "getpid gettid getuid geteuid getgid getegid getrandom uname sysinfo exit exit_group";

static void allow_harmless_calls(scmp_filter_ctx rules) {
  char names[sizeof HARMLESS_CALLS];
  memcpy(names, HARMLESS_CALLS, sizeof names);
  char *rest = NULL;
  for (const char *name = strtok_r(names, " ", &rest); name != NULL;
       name = strtok_r(NULL, " ", &rest)) {
    seccomp_rule_add(rules, SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(name), 0);
  }
}

/* Allows the system call if its argument with that index, under the mask, equals `value`. */
static void allow_if(scmp_filter_ctx rules, int call, unsigned argument, uint64_t mask,
                     uint64_t value) {
  seccomp_rule_add(rules, SCMP_ACT_ALLOW, call, 1,
                   SCMP_CMP(argument, SCMP_CMP_MASKED_EQ, mask, value));
}

/* Allows opening a file, except with O_TRUNC for reading only. Before its version 3, Landlock would
 * let that empty a file that may only be read. */
static void allow_opening(scmp_filter_ctx rules, int call, unsigned flags_argument) {
  allow_if(rules, call, flags_argument, O_TRUNC, 0);
  allow_if(rules, call, flags_argument, O_ACCMODE, O_WRONLY);
  allow_if(rules, call, flags_argument, O_ACCMODE, O_RDWR);
}

/* A forbidden call fails with ENOSYS. That makes the C library try an older call where there is
 * one, such as clone for clone3. */
CallFilter *call_filter_for_student(void) {
  /* The other commands of fcntl take locks or send signals. */
  static const int file_commands[] = {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL};
  scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
  allow_harmless_calls(rules);
  allow_opening(rules, SCMP_SYS(open), 1);
  allow_opening(rules, SCMP_SYS(openat), 2);
  for (int i = 0; i < COUNT_OF(file_commands); i++) {
    allow_if(rules, SCMP_SYS(fcntl), 1, UINT32_MAX, (uint64_t)file_commands[i]);
    allow_if(rules, SCMP_SYS(fcntl64), 1, UINT32_MAX, (uint64_t)file_commands[i]);
  }
  allow_if(rules, SCMP_SYS(clone), 0, CLONE_THREAD, CLONE_THREAD);
  allow_if(rules, SCMP_SYS(prctl), 0, UINT32_MAX, PR_GET_DUMPABLE);
  /* abort() signals its own thread by this call. The worker gets SIGSYS instead. */
  seccomp_rule_add(rules, SCMP_ACT_TRAP, SCMP_SYS(tgkill), 0);
  /* fopen puts every file into the scratch folder, so making a folder succeeds and does nothing. */
  seccomp_rule_add(rules, SCMP_ACT_ERRNO(0), SCMP_SYS(mkdir), 0);
  seccomp_rule_add(rules, SCMP_ACT_ERRNO(0), SCMP_SYS(mkdirat), 0);
  return translate(rules);
}

bool confine_calls(const CallFilter *filter) {
  const struct sock_fprog program = {filter->length, (struct sock_filter *)filter->code};
  return (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
          prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0) ||
         refuse("seccomp refused");
}
