# For the puzzle that examples/09_your_own_puzzle.rs plugs in.
kind: pancakes
name: Nine pancakes
stack: [4, 8, 2, 6, 9, 1, 5, 3, 7]
