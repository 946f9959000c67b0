#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n, m;
bool wall[1024][1024];
// dist[r][c]: moves to (r, c); -1 if unseen. | dist[r][c]: (r, c)까지의 이동 횟수. 미방문이면 -1.
int dist[1024][1024];
vector<pair<int, int>> sources;
deque<pair<int, int>> q;

// The largest distance, or -1 if an open cell is unseen. | 가장 먼 거리. 닿지 못한 빈 칸이 있으면 -1.
int farthest() {
    int most = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (!wall[r][c] && dist[r][c] == -1) return -1;
            most = max(most, dist[r][c]);
        }
    }
    return most;
}

// @show
const int DR[] = {$down}; // ~setup
const int DC[] = {$right}; // ~setup

void bfs() {
    while (!q.empty()) { // ~visit
        auto [r, c] = q.front(); // @visit
        q.pop_front(); // ~visit
        for (int d = 0; d < $count; d++) { // ~move
            int nr = r + DR[d], nc = c + DC[d]; // ~move
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) // ~outside
                continue; // @outside
            if (wall[nr][nc]) continue; // @wall
            if (dist[nr][nc] != -1) continue; // @seen
            dist[nr][nc] = dist[r][c] + 1; // ~push
            q.push_back({nr, nc}); // @enqueue
        }
    }
}

void solve() {
    for (auto [sr, sc] : sources) { // ~start
        dist[sr][sc] = 0; // ~start
        q.push_back({sr, sc}); // @start
    }
    bfs(); // ~visit
    cout << farthest() << '\n'; // @done
}
// @hide

int main() {
    // Input: rows of # (wall), . (open) and S (source), to the end of the file. | 입력: 격자를 파일 끝까지 읽는다. #(벽), .(빈 칸), S(출발 칸).
    vector<string> rows;
    for (string row; cin >> row;) rows.push_back(row);
    n = rows.size();
    m = rows[0].size();
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            char cell = rows[r][c];
            wall[r][c] = cell == '#';
            dist[r][c] = -1;
            if (cell == 'S') sources.push_back({r, c});
        }
    }
    solve();
}
