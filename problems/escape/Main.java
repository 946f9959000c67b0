import java.util.*;

public class Main {
    static int n, m;
    static boolean[][] wall;
    // dist[r][c]: moves to (r, c); -1 if unseen. | dist[r][c]: (r, c)까지의 이동 횟수. 미방문이면 -1.
    static int[][] dist;
    // fire[r][c]: whether the fire got there first. | fire[r][c]: 불이 먼저 닿은 칸인지.
    static boolean[][] fire;
    static int[] runner;
    static List<int[]> fires = new ArrayList<>();
    static Deque<int[]> queue = new ArrayDeque<>();

    // Whether one more move leads off the grid. | 한 번 더 움직이면 격자 밖으로 나가는지.
    static boolean canLeave(int r, int c) {
        for (int d = 0; d < $count; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) return true;
        }
        return false;
    }

    // @show
    static final int[] DR = {$down}; // ~setup
    static final int[] DC = {$right}; // ~setup

    static void solve() {
        List<int[]> sources = new ArrayList<>(fires); // ~setup
        sources.add(runner); // ~setup
        int answer = -1; // ~setup
        for (int[] s : sources) { // ~start
            int sr = s[0], sc = s[1]; // ~start
            dist[sr][sc] = 0; // ~start
            queue.add(s); // @start
        }
        while (!queue.isEmpty()) { // ~visit
            int[] now = queue.poll(); // @visit
            int r = now[0], c = now[1]; // ~visit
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
                queue.add(new int[] {nr, nc}); // @enqueue
            }
        }
        System.out.println(answer); // @done
    }
    // @hide

    public static void main(String[] args) {
        // Input: rows of # (wall), . (open), S (runner) and F (fire), to the end of the file. | 입력: 격자를 파일 끝까지 읽는다. #(벽), .(빈 칸), S(사람), F(불).
        Scanner in = new Scanner(System.in);
        List<String> rows = new ArrayList<>();
        while (in.hasNext()) rows.add(in.next());
        n = rows.size();
        m = rows.get(0).length();
        wall = new boolean[n][m];
        dist = new int[n][m];
        fire = new boolean[n][m];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                char cell = rows.get(r).charAt(c);
                wall[r][c] = cell == '#';
                dist[r][c] = -1;
                fire[r][c] = cell == 'F';
                if (cell == 'F') fires.add(new int[] {r, c});
                if (cell == 'S') runner = new int[] {r, c};
            }
        }
        solve();
    }
}
