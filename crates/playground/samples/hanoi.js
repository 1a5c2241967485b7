// Move all the discs to the last peg, one at a time.
// No disc may lie on a smaller one.
const start = [[3, 2, 1], [], []];

function* expand(pegs) {
  for (const from of [0, 1, 2]) {
    for (const to of [0, 1, 2]) {
      const disc = pegs[from].at(-1);
      if (disc < (pegs[to].at(-1) ?? Infinity)) {
        const next = structuredClone(pegs);
        next[to].push(next[from].pop());
        yield next;
      }
    }
  }
}

const isGoal = (pegs) => heuristic(pegs) === 0;

// The rest is optional, as is cost(state, next).
const heuristic = ([a, b]) => a.length + b.length;
const label = (pegs) => pegs.map((p) => p.join("")).join("|");
const draw = (pegs) => pegs.map((p) => `|${p.join(" ")}`).join("\n");
