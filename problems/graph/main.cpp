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
// dist[v]: edges from the start to v; -1 if unseen. | dist[v]: 출발 정점에서 v까지의 간선 수. 미방문이면 -1.
map<$Vertex, int> dist;
map<$Vertex, $Vertex> parent;
vector<$Vertex> route; // ?goal
deque<$Vertex> q;

void addVertex($Vertex v) {
    if (adj.count(v)) return;
    vertices.push_back(v);
    adj[v] = {};
    dist[v] = -1;
}

void printTable() { // ?!goal
    for ($Vertex v : vertices) {
        cout << v << ' ' << dist[v] << ' ';
        if (parent.count(v)) cout << parent[v] << '\n';
        else cout << "-\n";
    }
}
void printRoute() { // ?goal
    for (int i = route.size(); i > 0; i--) cout << route[i - 1] << (i > 1 ? ' ' : '\n');
}

// @show
$Vertex start = $start; // ~setup
$Vertex goal = $goal; // ~setup ?goal

void addEdge($Vertex u, $Vertex v) {
    adj[u].push_back(v); // ~setup
    adj[v].push_back(u); // ~setup ?!directed
}

void bfs() {
    q.push_back(start); // @start
    while (!q.empty()) { // ~visit
        $Vertex u = q.front(); // @visit
        q.pop_front(); // ~visit
        if (u == goal) return; // @exit ?goal
        sort(adj[u].begin(), adj[u].end()); // ~visit ?sorted
        for ($Vertex v : adj[u]) { // ~move
            if (dist[v] != -1) continue; // @seen
            dist[v] = dist[u] + 1; // ~push
            parent[v] = u; // ~push
            q.push_back(v); // @enqueue
        }
    }
}

void solve() {
    dist[start] = 0; // ~start
    bfs(); // ~start
    printTable(); // @done ?!goal
    for ($Vertex u = goal; dist[u] != -1; u = parent[u]) { // ~path ?goal
        route.push_back(u); // @path
        if (u == start) break; // ~path
    }
    cout << dist[goal] << '\n'; // @done ?goal
    printRoute(); // ~done ?goal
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
