kind: graph
name: My graph
start: S
goal: G
edges:
  - [S, A, 2]
  - [A, G, 3]
positions: {S: [0, 2], A: [2, 0], G: [4, 2]}
