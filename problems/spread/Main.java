import java.util.*;

public class Main {
    static int n, m;
    static boolean[][] wall;
    // dist[r][c]: moves to (r, c); -1 if unseen. | dist[r][c]: (r, c)까지의 이동 횟수. 미방문이면 -1.
    static int[][] dist;
    static List<int[]> sources = new ArrayList<>();
    static Deque<int[]> queue = new ArrayDeque<>();

    // The largest distance, or -1 if an open cell is unseen. | 가장 먼 거리. 닿지 못한 빈 칸이 있으면 -1.
    static int farthest() {
        int most = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (!wall[r][c] && dist[r][c] == -1) return -1;
                most = Math.max(most, dist[r][c]);
            }
        }
        return most;
    }

    // @show
    static final int[] DR = {$down}; // ~setup
    static final int[] DC = {$right}; // ~setup

    static void bfs() {
        while (!queue.isEmpty()) { // ~visit
            int[] now = queue.poll(); // @visit
            int r = now[0], c = now[1]; // ~visit
            for (int d = 0; d < $count; d++) { // ~move
                int nr = r + DR[d], nc = c + DC[d]; // ~move
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) // ~outside
                    continue; // @outside
                if (wall[nr][nc]) continue; // @wall
                if (dist[nr][nc] != -1) continue; // @seen
                dist[nr][nc] = dist[r][c] + 1; // ~push
                queue.add(new int[] {nr, nc}); // @enqueue
            }
        }
    }

    static void solve() {
        for (int[] s : sources) { // ~start
            int sr = s[0], sc = s[1]; // ~start
            dist[sr][sc] = 0; // ~start
            queue.add(s); // @start
        }
        bfs(); // ~visit
        System.out.println(farthest()); // @done
    }
    // @hide

    public static void main(String[] args) {
        // Input: rows of # (wall), . (open) and S (source), to the end of the file. | 입력: 격자를 파일 끝까지 읽는다. #(벽), .(빈 칸), S(출발 칸).
        Scanner in = new Scanner(System.in);
        List<String> rows = new ArrayList<>();
        while (in.hasNext()) rows.add(in.next());
        n = rows.size();
        m = rows.get(0).length();
        wall = new boolean[n][m];
        dist = new int[n][m];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                char cell = rows.get(r).charAt(c);
                wall[r][c] = cell == '#';
                dist[r][c] = -1;
                if (cell == 'S') sources.add(new int[] {r, c});
            }
        }
        solve();
    }
}
