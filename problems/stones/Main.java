import java.util.*;

public class Main {
    static boolean[][] seen = new boolean[1501][1501];
    static boolean found = false;

    // @show
    static void dfs(int[] p) { // ~visit
        seen[p[0]][p[1]] = true; // @visit
        if (p[0] == p[1] && p[1] == p[2]) found = true; // ~goal
        for (int i = 0; i < 3; i++) { // ~move
            for (int j = 0; j < 3; j++) { // ~move
                if (found) return; // @exit
                if (p[i] >= p[j]) continue; // ~move
                int[] np = p.clone(); // ~move
                np[i] += p[i]; // ~move
                np[j] -= p[i]; // ~move
                if (seen[np[0]][np[1]]) continue; // @seen
                dfs(np); // ~visit
            }
        }
    } // @backtrack

    static void solve(int[] p) {
        if ((p[0] + p[1] + p[2]) % 3 == 0) // @sum
            dfs(p); // ~start
        System.out.println(found ? 1 : 0); // @done
    }
    // @hide

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] p = {in.nextInt(), in.nextInt(), in.nextInt()};
        // The search goes over half a million calls deep. | 재귀가 50만 번 넘게 깊어지므로 스택을 늘린다.
        new Thread(null, () -> solve(p), "search", 1 << 28).start();
    }
}
