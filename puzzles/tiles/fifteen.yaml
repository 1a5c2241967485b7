kind: tiles
name: A shuffled 15-puzzle
board: [[11, 4, 9, 14], [2, 15, 0, 7], [13, 6, 12, 1], [5, 10, 3, 8]]
