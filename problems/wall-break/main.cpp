#include <array>
#include <deque>
#include <iostream>
#include <string>
using namespace std;

// Down, up, right, left. | 아래, 위, 오른쪽, 왼쪽 순서.
const int DR[] = {1, -1, 0, 0}, DC[] = {0, 0, 1, -1};
string grid[1000];
// dist[r][c][b]: cells walked to (r, c) with b walls broken; 0 if unseen. | dist[r][c][b]: 벽을 b개 부수고 (r, c)까지 온 거리. 미방문이면 0.
int dist[1000][1000][2];

int main() {
    int n, m;
    cin >> n >> m;
    for (int r = 0; r < n; r++) cin >> grid[r];
    deque<array<int, 3>> q;

    // @show
    dist[0][0][0] = 1; // ~start
    q.push_back({0, 0, 0}); // @start
    while (!q.empty()) { // ~visit
        auto [r, c, b] = q.front(); // @visit
        q.pop_front(); // ~visit
        if (r == n - 1 && c == m - 1) break; // @exit
        for (int d = 0; d < 4; d++) { // ~move
            int nr = r + DR[d], nc = c + DC[d]; // ~move
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) // ~outside
                continue; // @outside
            int nb = grid[nr][nc] == '1' ? b + 1 : b; // ~inside
            if (nb > 1) continue; // @no-break
            if (dist[nr][nc][nb] != 0) continue; // @seen
            dist[nr][nc][nb] = dist[r][c][b] + 1; // ~enqueue
            q.push_back({nr, nc, nb}); // @enqueue
        }
    }
    int best = -1; // ~done
    for (int d : dist[n - 1][m - 1]) // ~done
        if (d > 0 && (best < 0 || d < best)) best = d; // ~done
    cout << best << '\n'; // @done
    // @hide
}
