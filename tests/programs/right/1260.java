import java.io.*;
import java.util.*;

class Solution {
    static List<Set<Integer>> graph = new ArrayList<>();
    static boolean[] visited;
    static StringBuilder sb = new StringBuilder();
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void dfs(int v) {
        visited[v] = true;
        sb.append(v).append(' ');
        for (int w : graph.get(v)) if (!visited[w]) dfs(w);
    }

    public static void main(String[] args) throws Exception {
        int n = next(), m = next(), start = next();
        for (int i = 0; i <= n; i++) graph.add(new TreeSet<>());
        while (m-- > 0) {
            int a = next(), b = next();
            graph.get(a).add(b);
            graph.get(b).add(a);
        }
        visited = new boolean[n + 1];
        dfs(start);
        sb.append('\n');
        Arrays.fill(visited, false);
        Queue<Integer> q = new LinkedList<>();
        q.offer(start);
        visited[start] = true;
        while (!q.isEmpty()) {
            int v = q.poll();
            sb.append(v).append(' ');
            for (int w : graph.get(v))
                if (!visited[w]) visited[w] = q.offer(w);
        }
        System.out.println(sb);
    }
}
