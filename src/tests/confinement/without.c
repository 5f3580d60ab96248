/* `without landlock|seccomp PROGRAM ARGUMENT...` runs the program as if the kernel lacked that
 * feature. A filter makes the system call that sets the feature up fail, with the error that such a
 * kernel gives. */
#include <errno.h>
#include <seccomp.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

int main(int count, char **arguments) {
  scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ALLOW);
  if (count < 3) {
    return 2;
  }
  if (strcmp(arguments[1], "landlock") == 0) {
    seccomp_rule_add(rules, SCMP_ACT_ERRNO(ENOSYS),
                     seccomp_syscall_resolve_name("landlock_create_ruleset"), 0);
  } else {
    seccomp_rule_add(rules, SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(prctl), 1,
                     SCMP_A0(SCMP_CMP_EQ, PR_SET_SECCOMP));
  }
  if (seccomp_load(rules) == 0) {
    execv(arguments[2], arguments + 2);
  }
  return 2;
}
