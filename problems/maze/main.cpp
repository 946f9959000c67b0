#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n, m;
bool wall[1024][1024];
// dist[r][c]: moves to (r, c); -1 if unseen. | dist[r][c]: (r, c)까지의 이동 횟수. 미방문이면 -1.
int dist[1024][1024];
deque<pair<int, int>> q;

// @show
const int DR[] = {$down}; // ~setup
const int DC[] = {$right}; // ~setup
int sr = $sr, sc = $sc; // ~setup
int gr = $gr, gc = $gc; // ~setup

void bfs() {
    q.push_back({sr, sc}); // @start
    while (!q.empty()) { // ~visit
        auto [r, c] = q.front(); // @visit
        q.pop_front(); // ~visit
        if (r == gr && c == gc) return; // @exit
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
    dist[sr][sc] = 0; // ~start
    bfs(); // ~start
    cout << dist[gr][gc] << '\n'; // @done
}
// @hide

int main() {
    // Input: rows of # (wall) and . (open), to the end of the file. | 입력: 격자를 파일 끝까지 읽는다. #(벽), .(빈 칸).
    vector<string> rows;
    for (string row; cin >> row;) rows.push_back(row);
    n = rows.size();
    m = rows[0].size();
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            char cell = rows[r][c];
            wall[r][c] = cell == '#';
            dist[r][c] = -1;
            // An S in the input moves the start. | 입력에 S가 있으면 그 칸에서 출발한다. // ?!start
            if (cell == 'S') { sr = r; sc = c; } // ?!start
            // An E in the input moves the goal. | 입력에 E가 있으면 그 칸이 도착 칸이다. // ?!goal
            if (cell == 'E') { gr = r; gc = c; } // ?!goal
        }
    }
    solve();
}
