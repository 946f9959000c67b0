#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n, m;
bool land[1024][1024];
// island[r][c]: the number of its island, from 1; 0 if unseen. | island[r][c]: 그 칸이 속한 섬의 번호(1부터). 미방문이면 0.
int island[1024][1024];
int number = 0;
int sizes[1024 * 1024 + 1];
deque<pair<int, int>> q;

void printSizes() {
    sort(sizes + 1, sizes + number + 1);
    for (int i = 1; i <= number; i++) cout << (i > 1 ? " " : "") << sizes[i];
    cout << '\n';
}

// @show
const int DR[] = {$down}; // ~setup
const int DC[] = {$right}; // ~setup

void bfs(int sr, int sc) {
    q.push_back({sr, sc}); // @start
    while (!q.empty()) { // ~visit
        auto [r, c] = q.front(); // @visit
        q.pop_front(); // ~visit
        sizes[number]++; // ~visit
        for (int d = 0; d < $count; d++) { // ~move
            int nr = r + DR[d], nc = c + DC[d]; // ~move
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) // ~outside
                continue; // @outside
            if (!land[nr][nc]) continue; // @wall
            if (island[nr][nc] != 0) continue; // @seen
            island[nr][nc] = number; // ~push
            q.push_back({nr, nc}); // @enqueue
        }
    }
}

void solve() {
    for (int r = 0; r < n; r++) { // ~start
        for (int c = 0; c < m; c++) { // ~start
            if (land[r][c] && island[r][c] == 0) { // ~start
                number++; // ~start
                island[r][c] = number; // ~start
                bfs(r, c); // ~start
            }
        }
    }
    cout << number << '\n'; // @done
    printSizes(); // ~done
}
// @hide

int main() {
    // Input: rows of # (land) and . (water), to the end of the file. | 입력: 격자를 파일 끝까지 읽는다. #(땅), .(물).
    vector<string> rows;
    for (string row; cin >> row;) rows.push_back(row);
    n = rows.size();
    m = rows[0].size();
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            char cell = rows[r][c];
            land[r][c] = cell == '#';
        }
    }
    solve();
}
