#include <array>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// Down, up, right, left. | 아래, 위, 오른쪽, 왼쪽 순서.
const int DR[] = {1, -1, 0, 0}, DC[] = {0, 0, 1, -1};

int main() {
    int n, m;
    // Columns come first. | 열의 수가 먼저 주어진다.
    cin >> m >> n;
    vector<string> grid(n);
    for (int r = 0; r < n; r++) cin >> grid[r];
    // dist[r][c]: the fewest walls broken on the way to (r, c). | dist[r][c]: (r, c)까지 오면서 부순 벽의 최소 개수.
    vector<vector<int>> dist(n, vector<int>(m, n + m));
    deque<array<int, 2>> q;

    // @show
    dist[0][0] = 0; // ~start
    q.push_back({0, 0}); // @start
    while (!q.empty()) { // ~visit
        auto [r, c] = q.front(); // @visit
        q.pop_front(); // ~visit
        if (r == n - 1 && c == m - 1) break; // @exit
        for (int d = 0; d < 4; d++) { // ~move
            int nr = r + DR[d], nc = c + DC[d]; // ~move
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) // ~outside
                continue; // @outside
            int cost = grid[nr][nc] == '1' ? 1 : 0; // ~inside
            if (dist[nr][nc] <= dist[r][c] + cost) continue; // @seen
            dist[nr][nc] = dist[r][c] + cost; // ~push
            if (cost == 0) q.push_front({nr, nc}); // @front
            else q.push_back({nr, nc}); // @enqueue
        }
    }
    cout << dist[n - 1][m - 1] << '\n'; // @done
    // @hide
}
