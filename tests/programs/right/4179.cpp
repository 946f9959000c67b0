#include <cstdio>
#include <deque>

struct Cell { int r, c, time; char who; };
char map[1000][1002];

int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    std::deque<Cell> q;
    for (int r = 0; r < n; r++) {
        scanf("%s", map[r]);
        for (int c = 0; c < m; c++) {
            if (map[r][c] == 'F') q.push_front({r, c, 0, 'F'});
            if (map[r][c] == 'J') q.push_back({r, c, 0, 'J'});
        }
    }
    for (; !q.empty(); q.pop_front()) {
        auto [r, c, time, who] = q.front();
        for (int d = 0; d < 4; d++) {
            int y = r + "0121"[d] - '1', x = c + "1210"[d] - '1';
            if (y < 0 || x < 0 || y >= n || x >= m) {
                if (who == 'J') return printf("%d\n", time + 1), 0;
            } else if (map[y][x] == '.') {
                map[y][x] = who;
                q.push_back({y, x, time + 1, who});
            }
        }
    }
    puts("IMPOSSIBLE");
}
