name: A killer
grid: |
  .........
  .........
  .........
  .........
  .........
  .........
  .........
  .........
  .........
cages:
  - {sum: 17, cells: [r1c1, r2c1, r3c1, r4c1]}
  - {sum: 10, cells: [r1c2, r2c2, r3c2]}
  - {sum: 21, cells: [r1c3, r2c3, r2c4]}
  - {sum: 26, cells: [r1c4, r1c5, r2c5, r2c6]}
  - {sum: 8, cells: [r1c6, r1c7]}
  - {sum: 8, cells: [r1c8, r1c9, r2c9]}
  - {sum: 14, cells: [r2c7, r2c8]}
  - {sum: 15, cells: [r3c3, r3c4, r3c5, r4c5]}
  - {sum: 11, cells: [r3c6, r4c6]}
  - {sum: 17, cells: [r3c7, r4c7, r5c7, r6c7]}
  - {sum: 15, cells: [r3c8, r3c9]}
  - {sum: 8, cells: [r4c2, r4c3, r4c4]}
  - {sum: 23, cells: [r4c8, r4c9, r5c9]}
  - {sum: 15, cells: [r5c1, r5c2, r5c3]}
  - {sum: 22, cells: [r5c4, r5c5, r6c3, r6c4]}
  - {sum: 12, cells: [r5c6, r6c5, r6c6]}
  - {sum: 6, cells: [r5c8, r6c8]}
  - {sum: 17, cells: [r6c1, r6c2]}
  - {sum: 7, cells: [r6c9, r7c9]}
  - {sum: 13, cells: [r7c1, r7c2, r8c1]}
  - {sum: 21, cells: [r7c3, r7c4, r7c5, r8c4]}
  - {sum: 14, cells: [r7c6, r7c7, r7c8]}
  - {sum: 16, cells: [r8c2, r9c1, r9c2]}
  - {sum: 18, cells: [r8c3, r9c3, r9c4]}
  - {sum: 19, cells: [r8c5, r8c6, r9c5, r9c6]}
  - {sum: 14, cells: [r8c7, r8c8, r8c9]}
  - {sum: 18, cells: [r9c7, r9c8, r9c9]}
