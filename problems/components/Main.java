import java.util.*;

public class Main {
    static Map<$Vertex, List<$Vertex>> adj = new LinkedHashMap<>();
    // component[v]: the number of its component, from 1; 0 if unseen. | component[v]: v가 속한 연결 요소의 번호(1부터). 미방문이면 0.
    static Map<$Vertex, Integer> component = new HashMap<>();
    static int number = 0;
    static int[] sizes;
    static Deque<$Vertex> queue = new ArrayDeque<>();

    static void addVertex($Vertex v) {
        adj.putIfAbsent(v, new ArrayList<>());
        component.put(v, 0);
    }

    static void printSizes() {
        Arrays.sort(sizes, 1, number + 1);
        StringJoiner line = new StringJoiner(" ");
        for (int i = 1; i <= number; i++) line.add("" + sizes[i]);
        System.out.println(line);
    }

    // @show
    static void addEdge($Vertex u, $Vertex v) {
        adj.get(u).add(v); // ~setup
        adj.get(v).add(u); // ~setup ?!directed
    }

    static void bfs($Vertex start) {
        queue.add(start); // @start
        while (!queue.isEmpty()) { // ~visit
            $Vertex u = queue.poll(); // @visit
            sizes[number]++; // ~visit
            Collections.sort(adj.get(u)); // ~visit ?sorted
            for ($Vertex v : adj.get(u)) { // ~move
                if (component.get(v) != 0) continue; // @seen
                component.put(v, number); // ~push
                queue.add(v); // @enqueue
            }
        }
    }

    static void solve() {
        for ($Vertex u : adj.keySet()) { // ~start
            if (component.get(u) == 0) { // ~start
                number++; // ~start
                component.put(u, number); // ~start
                bfs(u); // ~start
            }
        }
        System.out.println(number); // @done
        printSizes(); // ~done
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
        sizes = new int[adj.size() + 1];
        solve();
    }
}
