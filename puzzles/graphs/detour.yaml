# Small enough to trace by hand, and each strategy has its own answer:
#   dfs                   S A D G     cost 13   takes the first edge each time
#   bfs, best-first       S B G       cost 12   the fewest edges, and B looks nearest
#   uniform-cost, astar   S C E F G   cost 8
kind: graph
name: The cheap way is the long way
directed: true
start: S
goal: G
edges:
  - [S, A, 3]
  - [S, B, 4]
  - [S, C, 2]
  - [A, D, 4]
  - [B, G, 8]
  - [C, B, 1]
  - [C, E, 2]
  - [D, G, 6]
  - [E, F, 2]
  - [F, G, 2]
heuristic: {S: 7, A: 8, B: 4, C: 5, D: 5, E: 4, F: 2, G: 0}
