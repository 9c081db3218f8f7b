// Misbehaves as its file's name says. Each process that would stay adds its id to the file $PIDS.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#define IS(habit) (strcmp(name, habit) == 0)

static void sign_in(int pid) {
    FILE *pids = fopen(getenv("PIDS"), "a");
    fprintf(pids, "%d\n", pid);
    fclose(pids);
}

// The alarm tidies up after a test that fails.
static void stay(void) {
    signal(SIGINT, SIG_IGN), signal(SIGTERM, SIG_IGN), alarm(120);
    for (;;) pause();
}

static void leave_child(int in_own_session) {
    int child = fork();
    if (child == 0) {
        if (in_own_session) setsid();
        stay();
    }
    while (in_own_session && getsid(child) != child) usleep(100);
    sign_in(child);
}

int main(int argc, char **argv) {
    const char *name = strrchr(argv[0], '/') + 1;
    if (IS("forks") || IS("forks-and-loops")) leave_child(0);
    if (IS("escapes")) leave_child(1);
    if (IS("loops") || IS("forks-and-loops") || IS("escapes")) sign_in(getpid()), stay();
    if (IS("loops-on-c") && strcmp(argv[1], "c") == 0) stay();
    if (IS("floods")) for (;;) puts("Word: ");
    if (IS("floods-stderr")) for (;;) fputs("Please type a word, and then press Enter.\n", stderr);
    if (IS("floods-file")) for (FILE *out = fopen("snooker1.out", "w");;) fputs("1 1\n", out);
    if (IS("makes-a-pipe")) mkfifo("snooker1.out", 0600);
    if (IS("gives-up")) return 3;
    if (IS("complains")) return fputs("Usage: score WORD\n", stderr), 1;
    puts(argc > 1 && strcmp(argv[1], "b") == 0 ? "3" : "1");
    if (IS("crashes")) fflush(stdout), raise(SIGSEGV);
    return 0;
}
