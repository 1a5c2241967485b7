// A 3-litre jug and a 5-litre jug. Measure 4 litres.
const start = [0, 0];

// The states that are one move away.
function expand([small, large]) {
  const toLarge = Math.min(small, 5 - large);
  const toSmall = Math.min(large, 3 - small);
  return [
    [3, large], [small, 5], // fill a jug
    [0, large], [small, 0], // empty a jug
    [small - toLarge, large + toLarge], // pour
    [small + toSmall, large - toSmall],
  ];
}

function isGoal([small, large]) {
  return large === 4;
}
