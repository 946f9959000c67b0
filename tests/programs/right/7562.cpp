#include <cstdio>
#include <cstring>

int dist[300][300], qr[90000], qc[90000];
int dr[] = {1, 2, 2, 1, -1, -2, -2, -1}, dc[] = {2, 1, -1, -2, -2, -1, 1, 2};

int main() {
    int t, n, r, c;
    for (scanf("%d", &t); t--;) {
        scanf("%d%d%d%d%d", &n, qr, qc, &r, &c);
        memset(dist, 0, sizeof dist);
        dist[qr[0]][qc[0]] = 1;
        for (int head = 0, tail = 1; head < tail; head++)
            for (int i = 0; i < 8; i++) {
                int y = qr[head] + dr[i], x = qc[head] + dc[i];
                if (y < 0 || x < 0 || y >= n || x >= n || dist[y][x]) continue;
                dist[y][x] = dist[qr[head]][qc[head]] + 1;
                qr[tail] = y, qc[tail++] = x;
            }
        printf("%d\n", dist[r][c] - 1);
    }
}
