import java.util.*;

public class Main {
    static int n, m;
    static boolean[][] land;
    // island[r][c]: the number of its island, from 1; 0 if unseen. | island[r][c]: 그 칸이 속한 섬의 번호(1부터). 미방문이면 0.
    static int[][] island;
    static int number = 0;
    static int[] sizes;
    static Deque<int[]> queue = new ArrayDeque<>();

    static void printSizes() {
        Arrays.sort(sizes, 1, number + 1);
        StringJoiner line = new StringJoiner(" ");
        for (int i = 1; i <= number; i++) line.add("" + sizes[i]);
        System.out.println(line);
    }

    // @show
    static final int[] DR = {$down}; // ~setup
    static final int[] DC = {$right}; // ~setup

    static void bfs(int sr, int sc) {
        queue.add(new int[] {sr, sc}); // @start
        while (!queue.isEmpty()) { // ~visit
            int[] now = queue.poll(); // @visit
            int r = now[0], c = now[1]; // ~visit
            sizes[number]++; // ~visit
            for (int d = 0; d < $count; d++) { // ~move
                int nr = r + DR[d], nc = c + DC[d]; // ~move
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) // ~outside
                    continue; // @outside
                if (!land[nr][nc]) continue; // @wall
                if (island[nr][nc] != 0) continue; // @seen
                island[nr][nc] = number; // ~push
                queue.add(new int[] {nr, nc}); // @enqueue
            }
        }
    }

    static void solve() {
        for (int r = 0; r < n; r++) { // ~start
            for (int c = 0; c < m; c++) { // ~start
                if (land[r][c] && island[r][c] == 0) { // ~start
                    number++; // ~start
                    island[r][c] = number; // ~start
                    bfs(r, c); // ~start
                }
            }
        }
        System.out.println(number); // @done
        printSizes(); // ~done
    }
    // @hide

    public static void main(String[] args) {
        // Input: rows of # (land) and . (water), to the end of the file. | 입력: 격자를 파일 끝까지 읽는다. #(땅), .(물).
        Scanner in = new Scanner(System.in);
        List<String> rows = new ArrayList<>();
        while (in.hasNext()) rows.add(in.next());
        n = rows.size();
        m = rows.get(0).length();
        land = new boolean[n][m];
        island = new int[n][m];
        sizes = new int[n * m + 1];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                char cell = rows.get(r).charAt(c);
                land[r][c] = cell == '#';
            }
        }
        solve();
    }
}
