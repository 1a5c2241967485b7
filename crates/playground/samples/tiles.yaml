kind: tiles
name: A short 8-puzzle
board: [[4, 1, 3], [7, 2, 6], [5, 8, 0]]
goal: [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
