import java.util.*;

public class Main {
    static int n, m;
    static boolean[][] wall;
    // dist[r][c]: moves to (r, c); -1 if unseen. | dist[r][c]: (r, c)까지의 이동 횟수. 미방문이면 -1.
    static int[][] dist;
    static Deque<int[]> queue = new ArrayDeque<>();

    // @show
    static final int[] DR = {$down}; // ~setup
    static final int[] DC = {$right}; // ~setup
    static int sr = $sr, sc = $sc; // ~setup
    static int gr = $gr, gc = $gc; // ~setup

    static void bfs() {
        queue.add(new int[] {sr, sc}); // @start
        while (!queue.isEmpty()) { // ~visit
            int[] now = queue.poll(); // @visit
            int r = now[0], c = now[1]; // ~visit
            if (r == gr && c == gc) return; // @exit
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
        dist[sr][sc] = 0; // ~start
        bfs(); // ~start
        System.out.println(dist[gr][gc]); // @done
    }
    // @hide

    public static void main(String[] args) {
        // Input: rows of # (wall) and . (open), to the end of the file. | 입력: 격자를 파일 끝까지 읽는다. #(벽), .(빈 칸).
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
                // An S in the input moves the start. | 입력에 S가 있으면 그 칸에서 출발한다. // ?!start
                if (cell == 'S') { sr = r; sc = c; } // ?!start
                // An E in the input moves the goal. | 입력에 E가 있으면 그 칸이 도착 칸이다. // ?!goal
                if (cell == 'E') { gr = r; gc = c; } // ?!goal
            }
        }
        solve();
    }
}
