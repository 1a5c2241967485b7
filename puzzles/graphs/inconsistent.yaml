# The heuristic is admissible but not consistent: it falls by 3 from A to C, which costs 1.
# A* finds S A C G, at cost 5. With `--visited expanded` it cannot reopen C, and finds S B C G, at cost 6.
kind: graph
name: An inconsistent heuristic
directed: true
start: S
goal: G
edges:
  - [S, A, 1]
  - [S, B, 1]
  - [A, C, 1]
  - [B, C, 2]
  - [C, G, 3]
heuristic: {S: 2, A: 4, B: 1, C: 1, G: 0}
