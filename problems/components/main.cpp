#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

vector<$Vertex> vertices;
map<$Vertex, vector<$Vertex>> adj;
// component[v]: the number of its component, from 1; 0 if unseen. | component[v]: v가 속한 연결 요소의 번호(1부터). 미방문이면 0.
map<$Vertex, int> component;
int number = 0;
int sizes[100001];
deque<$Vertex> q;

void addVertex($Vertex v) {
    if (adj.count(v)) return;
    vertices.push_back(v);
    adj[v] = {};
    component[v] = 0;
}

void printSizes() {
    sort(sizes + 1, sizes + number + 1);
    for (int i = 1; i <= number; i++) cout << (i > 1 ? " " : "") << sizes[i];
    cout << '\n';
}

// @show
void addEdge($Vertex u, $Vertex v) {
    adj[u].push_back(v); // ~setup
    adj[v].push_back(u); // ~setup ?!directed
}

void bfs($Vertex start) {
    q.push_back(start); // @start
    while (!q.empty()) { // ~visit
        $Vertex u = q.front(); // @visit
        q.pop_front(); // ~visit
        sizes[number]++; // ~visit
        sort(adj[u].begin(), adj[u].end()); // ~visit ?sorted
        for ($Vertex v : adj[u]) { // ~move
            if (component[v] != 0) continue; // @seen
            component[v] = number; // ~push
            q.push_back(v); // @enqueue
        }
    }
}

void solve() {
    for ($Vertex u : vertices) { // ~start
        if (component[u] == 0) { // ~start
            number++; // ~start
            component[u] = number; // ~start
            bfs(u); // ~start
        }
    }
    cout << number << '\n'; // @done
    printSizes(); // ~done
}
// @hide

int main() {
    // Input: the numbers of vertices and edges, then an edge on each line. | 입력: 정점 수와 간선 수, 이어서 한 줄에 간선 하나씩. // ?counted
    // Input: an edge or a lone vertex on each line, to the end of the file. | 입력: 한 줄에 간선 하나 또는 정점 하나씩, 파일 끝까지 읽는다. // ?!counted
    int n, m; // ?counted
    cin >> n >> m; // ?counted
    for (int v = $first; v < $end; v++) addVertex(v); // ?counted
    for (int u, v; m-- > 0 && cin >> u >> v;) addEdge(u, v); // ?counted
    for (string text; getline(cin, text);) { // ?!counted
        istringstream line(text);
        vector<$Vertex> ends;
        for ($Vertex v; line >> v;) ends.push_back(v); // ?!tabs
        for (string v; getline(line, v, '\t');) ends.push_back(v); // ?tabs
        for ($Vertex v : ends) addVertex(v);
        if (ends.size() == 2) addEdge(ends[0], ends[1]);
    }
    solve();
}
