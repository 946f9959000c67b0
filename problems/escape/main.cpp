#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n, m;
bool wall[1024][1024];
// dist[r][c]: moves to (r, c); -1 if unseen. | dist[r][c]: (r, c)까지의 이동 횟수. 미방문이면 -1.
int dist[1024][1024];
// fire[r][c]: whether the fire got there first. | fire[r][c]: 불이 먼저 닿은 칸인지.
bool fire[1024][1024];
pair<int, int> runner;
vector<pair<int, int>> fires;
deque<pair<int, int>> q;

// @show
const int DR[] = {$down}; // ~setup
const int DC[] = {$right}; // ~setup
// @hide

// Whether one more move leads off the grid. | 한 번 더 움직이면 격자 밖으로 나가는지.
bool canLeave(int r, int c) {
    for (int d = 0; d < $count; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) return true;
    }
    return false;
}
// @show

void solve() {
    auto sources = fires; // ~setup
    sources.push_back(runner); // ~setup
    int answer = -1; // ~setup
    for (auto [sr, sc] : sources) { // ~start
        dist[sr][sc] = 0; // ~start
        q.push_back({sr, sc}); // @start
    }
    while (!q.empty()) { // ~visit
        auto [r, c] = q.front(); // @visit
        q.pop_front(); // ~visit
        if (answer == -1 && !fire[r][c] && canLeave(r, c)) { // ~goal
            answer = dist[r][c] + 1; // ~goal
            break; // @exit
        }
        for (int d = 0; d < $count; d++) { // ~move
            int nr = r + DR[d], nc = c + DC[d]; // ~move
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) // ~outside
                continue; // @outside
            if (wall[nr][nc]) continue; // @wall
            if (dist[nr][nc] != -1) continue; // @seen
            dist[nr][nc] = dist[r][c] + 1; // ~push
            fire[nr][nc] = fire[r][c]; // ~push
            q.push_back({nr, nc}); // @enqueue
        }
    }
    cout << answer << '\n'; // @done
}
// @hide

int main() {
    // Input: rows of # (wall), . (open), S (runner) and F (fire), to the end of the file. | 입력: 격자를 파일 끝까지 읽는다. #(벽), .(빈 칸), S(사람), F(불).
    vector<string> rows;
    for (string row; cin >> row;) rows.push_back(row);
    n = rows.size();
    m = rows[0].size();
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            char cell = rows[r][c];
            wall[r][c] = cell == '#';
            dist[r][c] = -1;
            fire[r][c] = cell == 'F';
            if (cell == 'F') fires.push_back({r, c});
            if (cell == 'S') runner = {r, c};
        }
    }
    solve();
}
