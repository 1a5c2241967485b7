name: A jigsaw
grid: |
  3....45..
  ..8.....7
  .9.......
  1..6....3
  ......4..
  ..9.85...
  ......9..
  .5.3...8.
  .........
regions: |
  aabbbbbbc
  daaeebcbc
  daaefbccc
  daaeffffc
  ddaeefffc
  dddgeeefc
  dggghhhhh
  gggghhiih
  giiiiiiih
