name: Every clue
grid: |
  ..6......
  .........
  ......13.
  .........
  6.3......
  .5.......
  9..3.....
  .........
  .8.......
thermometers: [[r5c5, r4c5, r3c4, r3c3]]
slow_thermometers: [[r6c8, r6c9, r7c8]]
palindromes: [[r1c7, r2c7, r3c6]]
between_lines: [[r5c2, r6c2, r6c1, r7c1]]
lockout_lines: [[r9c5, r8c5, r7c5]]
renban_lines: [[r3c5, r2c5, r1c4]]
nabner_lines: [[r8c7, r7c7, r6c6]]
region_sum_lines: [[r5c4, r5c3, r6c3]]
entropic_lines: [[r8c3, r9c3, r9c2]]
modular_lines: [[r4c6, r5c7, r6c7]]
zipper_lines: [[r9c8, r9c7, r9c6]]
double_arrows: [[r6c4, r7c4, r7c3, r8c2]]
whispers: [[r1c3, r1c2, r2c3], {cells: [r8c6, r7c6, r6c5], difference: 4}]
arrows: [{bulb: r2c9, line: [r3c9, r3c8]}, {bulb: [r2c1, r2c2], line: [r3c2, r4c2, r4c1]}]
row_indexers: [r5c9]
column_indexers: [r8c1]
box_indexers: [r8c9]
minimum: [r7c9]
maximum: [r8c8]
odd: [r5c8]
even: [r2c6]
clones: [{cells: [r9c4], copy: [r1c8]}]
extra_regions: [[r1c5, r1c6]]
cages: [{sum: 14, cells: [r4c7, r4c8]}]
white_dots: [[r2c6, r1c6], {cells: [r3c1, r2c1], difference: 3}]
black_dots: [[r8c8, r7c8], {cells: [r8c4, r7c4], ratio: 3}]
x_pairs: [[r7c6, r6c6]]
v_pairs: [[r4c4, r4c5]]
quadruples: [{cells: [r3c3, r3c4, r4c3, r4c4], digits: [2, 4, 8]}]
little_killers: [{from: r1c6, direction: down-right, sum: 13}, {from: r1c4, direction: down-left, sum: 29}]
sandwiches: [{row: 2, sum: 15}]
x_sums: [{row: 5, from: right, sum: 30}]
skyscrapers: [{column: 3, from: bottom, count: 4}]
pencil_marks: {r9c9: [1, 5, 9]}
