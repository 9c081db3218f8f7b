// Answers snooker1. Its file's name picks a bug or a style.
#include <stdio.h>
#include <string.h>
#define IS(habit) (strcmp(name, habit) == 0)

int main(int argc, char **argv) {
    const char *name = strrchr(argv[0], '/') + 1;
    // An answer left by an earlier run would mean that the folder is not fresh.
    if (argc > 1 || fopen("snooker1.out", "r")) return 1;
    FILE *in = fopen("snooker1.in", "r");
    int count, shot, totals[2] = {0, 0}, turn = 0, run = 0, longest = 0;
    int cost = IS("free-foul") ? 0 : IS("foul-costs-4") ? 4 : IS("foul-costs-6") ? 6 : 5;
    if (fscanf(in, "%d", &count) != 1) return 1;
    if (IS("short-array") && count > 999) count = 999;
    while (count-- && fscanf(in, "%d", &shot) == 1) {
        if (shot > 0) {
            totals[turn] += shot + (IS("official-values") && shot > 1);
            run += IS("run-in-points") ? shot : 1;
            continue;
        }
        if (shot < 0) totals[turn] -= cost;
        if (totals[turn] < 0 && IS("stops-at-zero")) totals[turn] = 0;
        if ((shot == 0 || IS("fouled-run-counts")) && run > longest) longest = run;
        if (shot < 0 && IS("foul-wipes-best")) longest = 0;
        if (shot == 0 || !IS("run-survives-foul")) run = 0;
        if (shot == 0 || !IS("foul-keeps-turn")) turn = !turn;
    }
    if (run > longest && !IS("open-run-forgotten")) longest = run;
    const char *form = IS("one-line") ? "%d %d" : IS("crlf") ? "%d\r\n%d\r\n"
                     : IS("labels") ? "Winner: player %d\nLongest run: %d\n"
                     : IS("three-numbers") ? "0 %d %d" : "%d\n%d\n";
    fprintf(IS("prints-it") ? stdout : fopen("snooker1.out", "w"), form,
            totals[0] > totals[1] ? 1 : 2, longest);
    if (IS("chatty")) printf("%d to %d\n", totals[0], totals[1]);
    return 0;
}
