#include <cstdio>
#include <cstdlib>

bool seen[1501][1501];

void dfs(int a, int b, int c) {
    if (a == b && b == c) {
        puts("1");
        exit(0);
    }
    if (seen[a][b]) return;
    seen[a][b] = true;
    int s[] = {a, b, c};
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++) {
            if (s[i] >= s[j]) continue;
            int t[] = {a, b, c};
            t[i] += s[i];
            t[j] -= s[i];
            dfs(t[0], t[1], t[2]);
        }
}

int main() {
    int a, b, c;
    scanf("%d%d%d", &a, &b, &c);
    dfs(a, b, c);
    puts("0");
}
