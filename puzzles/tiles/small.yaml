kind: tiles
name: Four moves
board: [[1, 2, 3], [5, 0, 6], [4, 7, 8]]
---
kind: tiles
name: A rectangle
board: [[4, 5, 0], [1, 2, 3]]
---
kind: tiles
name: A goal of its own
board: [[1, 3, 4], [8, 6, 2], [7, 0, 5]]
goal: [[1, 2, 3], [8, 0, 4], [7, 6, 5]]
