# The heuristic is not admissible: it says 9 at A, where the goal is only 4 away.
# So A* finds S B G, at cost 8, and not S A G, at cost 6.
kind: graph
name: A heuristic that overestimates
start: S
goal: G
edges:
  - [S, A, 2]
  - [S, B, 3]
  - [A, G, 4]
  - [B, G, 5]
heuristic: {S: 5, A: 9, B: 4, G: 0}
positions: {S: [0, 0.8], A: [1.3, 0], B: [1.3, 1.6], G: [2.6, 0.8]}
