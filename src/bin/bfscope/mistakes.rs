//! What each mistake that can be named is, for a reader who has only the terminal.

use crate::words::Words;

fn sentence(id: &str) -> Option<Words> {
    Some(match id {
        "no-recount" => Words(
            "A position that has been seen is always skipped, so a second route of the same length \
             is never counted.",
            "방문한 위치를 무조건 건너뛰어서, 같은 시간에 오는 다른 방법을 세지 못합니다.",
        ),
        "count-plus-one" => Words(
            "A second arrival at the same time adds 1. It must add all the routes to the position \
             that it came from.",
            "같은 시간에 또 도착하면 1이 아니라 직전 위치의 방법 수를 더해야 합니다.",
        ),
        "never-past-target" => Words(
            "The line ends at the larger of N and K, but doubling past K and stepping back can be \
             faster.",
            "N과 K 중 큰 값까지만 탐색합니다. K를 지나쳤다 돌아오는 편이 빠를 수 있습니다.",
        ),
        "first-visit-final" => Words(
            "A position keeps the time of its first arrival, even when a free move gets there sooner.",
            "처음 도착한 시간을 그대로 두어, 나중에 순간이동으로 더 빨리 와도 갱신하지 않습니다.",
        ),
        "seen-per-pile" => Words(
            "Each pile has its own marks, but sizes that were each seen need not have been seen \
             together.",
            "그룹마다 방문 표시를 따로 둡니다. 세 수를 각각 본 적이 있다고 해서 그 조합을 본 것은 \
             아닙니다.",
        ),
        "visited-2d" => Words(
            "A cell is marked whatever the breaks used, so a route that has spent its breaks shuts \
             out a later one that still has them.",
            "부순 횟수와 상관없이 칸에만 방문 표시를 해서, 벽을 이미 부순 경로가 아직 부술 수 있는 \
             경로를 막습니다.",
        ),
        "stack-for-queue" => Words(
            "The newest state is taken first, so a first arrival need not be by a shortest route.",
            "나중에 넣은 상태부터 꺼내므로, 처음 도착한 거리가 최단이 아닐 수 있습니다.",
        ),
        "goal-after-move" => Words(
            "The goal is tested only after a move, so a start that is the goal is missed.",
            "이동한 뒤에만 도착을 검사해서, 출발점이 곧 도착점인 경우를 놓칩니다.",
        ),
        "depth-first" => Words(
            "A depth-first search reaches the same places, but its routes need not be the shortest.",
            "깊이 우선 탐색은 같은 곳에 닿지만, 찾은 경로가 최단이라는 보장은 없습니다.",
        ),
        "one-source-at-a-time" => Words(
            "Each source is searched to the end before the next. All of them belong in the queue \
             at the start.",
            "시작점을 하나씩 끝까지 탐색합니다. 처음에 모든 시작점을 큐에 넣어야 합니다.",
        ),
        "runner-first" => Words(
            "The runner moves before the fires, and so walks into a cell as it catches fire.",
            "사람이 불보다 먼저 움직여서, 불이 붙는 칸으로 걸어 들어갑니다.",
        ),
        _ => return None,
    })
}

/// A mistake's id, and below it what it is.
pub fn explained(id: &str) -> String {
    sentence(id).map_or(id.into(), |sentence| format!("{id}\n  {}", sentence.get()))
}

#[test]
fn every_mistake_is_explained() {
    for variant in bfscope::Problem::all().flat_map(bfscope::doctor::mistakes) {
        assert!(sentence(variant.id()).is_some(), "{}", variant.id());
    }
}
