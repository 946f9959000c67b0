import java.util.*;

public class Main {
    static Map<$Vertex, List<$Vertex>> adj = new LinkedHashMap<>();
    // dist[v]: edges from the start to v; -1 if unseen. | dist[v]: 출발 정점에서 v까지의 간선 수. 미방문이면 -1.
    static Map<$Vertex, Integer> dist = new HashMap<>();
    static Map<$Vertex, $Vertex> parent = new HashMap<>();
    static Deque<String> route = new ArrayDeque<>(); // ?goal
    static Deque<$Vertex> queue = new ArrayDeque<>();

    static void addVertex($Vertex v) {
        adj.putIfAbsent(v, new ArrayList<>());
        dist.put(v, -1);
    }

    static void printTable() { // ?!goal
        for ($Vertex v : adj.keySet())
            System.out.println(v + " " + dist.get(v) + " " + Objects.toString(parent.get(v), "-"));
    }
    static void printRoute() { // ?goal
        if (!route.isEmpty()) System.out.println(String.join(" ", route));
    }

    // @show
    static $Vertex start = $start; // ~setup
    static $Vertex goal = $goal; // ~setup ?goal

    static void addEdge($Vertex u, $Vertex v) {
        adj.get(u).add(v); // ~setup
        adj.get(v).add(u); // ~setup ?!directed
    }

    static void bfs() {
        queue.add(start); // @start
        while (!queue.isEmpty()) { // ~visit
            $Vertex u = queue.poll(); // @visit
            if (u.equals(goal)) return; // @exit ?goal
            Collections.sort(adj.get(u)); // ~visit ?sorted
            for ($Vertex v : adj.get(u)) { // ~move
                if (dist.get(v) != -1) continue; // @seen
                dist.put(v, dist.get(u) + 1); // ~push
                parent.put(v, u); // ~push
                queue.add(v); // @enqueue
            }
        }
    }

    static void solve() {
        dist.put(start, 0); // ~start
        bfs(); // ~start
        printTable(); // @done ?!goal
        if (dist.get(goal) != -1) // ~path ?goal
            for ($Vertex u = goal; u != null; u = parent.get(u)) // ~path
                route.push("" + u); // @path
        System.out.println(dist.get(goal)); // @done ?goal
        printRoute(); // ~done ?goal
    }
    // @hide

    public static void main(String[] args) {
        // Input: the numbers of vertices and edges, then an edge on each line. | 입력: 정점 수와 간선 수, 이어서 한 줄에 간선 하나씩. // ?counted
        // Input: an edge or a lone vertex on each line, to the end of the file. | 입력: 한 줄에 간선 하나 또는 정점 하나씩, 파일 끝까지 읽는다. // ?!counted
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(); // ?counted
        for (int v = $first; v < $end; v++) addVertex(v); // ?counted
        for (int i = 0; i < m; i++) addEdge(in.nextInt(), in.nextInt()); // ?counted
        while (in.hasNext()) { // ?!counted
            Scanner line = new Scanner(in.nextLine());
            line.useDelimiter("\t"); // ?tabs
            List<$Vertex> ends = new ArrayList<>();
            while (line.hasNext()) ends.add(line.next()); // ?!numeric
            while (line.hasNext()) ends.add(line.nextInt()); // ?numeric
            for ($Vertex v : ends) addVertex(v);
            if (ends.size() == 2) addEdge(ends.get(0), ends.get(1));
        }
        solve();
    }
}
