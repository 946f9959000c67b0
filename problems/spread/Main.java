import java.util.*;

public class Main {
    // Down, up, right, left. | 아래, 위, 오른쪽, 왼쪽 순서.
    static final int[] DR = {1, -1, 0, 0}, DC = {0, 0, 1, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        // Columns come first. | 열의 수가 먼저 주어진다.
        int m = in.nextInt(), n = in.nextInt();
        char[][] map = new char[n][];
        for (int r = 0; r < n; r++) map[r] = in.next().toCharArray();
        // dist[r][c]: the fewest walls broken on the way to (r, c). | dist[r][c]: (r, c)까지 오면서 부순 벽의 최소 개수.
        int[][] dist = new int[n][m];
        for (int[] row : dist) Arrays.fill(row, Integer.MAX_VALUE);
        Deque<int[]> deque = new ArrayDeque<>();

        // @show
        dist[0][0] = 0; // ~start
        deque.addLast(new int[] {0, 0}); // @start
        while (!deque.isEmpty()) { // ~visit
            int[] now = deque.pollFirst(); // @visit
            int r = now[0], c = now[1]; // ~visit
            if (r == n - 1 && c == m - 1) break; // @exit
            for (int d = 0; d < 4; d++) { // ~move
                int nr = r + DR[d], nc = c + DC[d]; // ~move
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) // ~outside
                    continue; // @outside
                int cost = map[nr][nc] == '1' ? 1 : 0; // ~inside
                if (dist[nr][nc] <= dist[r][c] + cost) continue; // @seen
                dist[nr][nc] = dist[r][c] + cost; // ~push
                if (cost == 0) deque.addFirst(new int[] {nr, nc}); // @front
                else deque.addLast(new int[] {nr, nc}); // @enqueue
            }
        }
        System.out.println(dist[n - 1][m - 1]); // @done
        // @hide
    }
}
