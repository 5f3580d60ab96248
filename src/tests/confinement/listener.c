/* Listens on a free port of the loopback address, and prints the port. It then prints a line for
 * each connection, until it is killed. */
#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

int main(void) {
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  if (bind(listener, (struct sockaddr *)&address, size) != 0 || listen(listener, 8) != 0 ||
      getsockname(listener, (struct sockaddr *)&address, &size) != 0) {
    return 1;
  }
  dprintf(STDOUT_FILENO, "%d\n", ntohs(address.sin_port));
  for (int connection; (connection = accept(listener, NULL, NULL)) >= 0; close(connection)) {
    dprintf(STDOUT_FILENO, "connected\n");
  }
  return 1;
}
