#include <cstdio>
#include <queue>
using namespace std;

struct State { int y, x, k, d; };
int n, m, k, a[1000][1000];
bool seen[1000][1000][11];
int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%1d", &a[i][j]);
    const int INF = 1e9;
    int best = INF;
    queue<State> q;
    q.push({0, 0, 0, 1});
    seen[0][0][0] = true;
    for (; !q.empty(); q.pop()) {
        State s = q.front();
        if (s.y == n - 1 && s.x == m - 1) { best = s.d; break; }
        for (int i = 0; i < 4; i++) {
            int y = s.y + dy[i], x = s.x + dx[i];
            if (y < 0 || x < 0 || y >= n || x >= m) continue;
            int used = s.k + a[y][x];
            if (used > k || seen[y][x][used]) continue;
            seen[y][x][used] = true;
            q.push({y, x, used, s.d + 1});
        }
    }
    printf("%d", best >= INF ? -1 : best);
}
