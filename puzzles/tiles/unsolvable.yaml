# Swapping two tiles changes the parity, which no sequence of moves can do.
kind: tiles
name: The 14-15 puzzle
board: [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 15, 14, 0]]
