# No 8-puzzle needs more than the 31 moves of this one.
kind: tiles
name: The hardest 8-puzzle
board: [[8, 6, 7], [2, 5, 4], [3, 0, 1]]
