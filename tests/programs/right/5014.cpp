#include <cstdio>

int presses[1000001], queue[1000001];

int main() {
    int f, s, g, u, d, tail = 0;
    scanf("%d %d %d %d %d", &f, &s, &g, &u, &d);
    presses[queue[tail++] = s] = 1;
    for (int head = 0; head < tail; head++) {
        int x = queue[head], next[] = {x + u, x - d};
        for (int y : next)
            if (y >= 1 && y <= f && !presses[y]) presses[queue[tail++] = y] = presses[x] + 1;
    }
    if (presses[g]) printf("%d\n", presses[g] - 1);
    else puts("use the stairs");
}
