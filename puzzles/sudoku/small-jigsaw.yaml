name: A small jigsaw
grid: |
  3.2..
  .4...
  .....
  ...5.
  ...4.
regions: |
  aaabb
  cabbb
  cadde
  ccdee
  cddee
