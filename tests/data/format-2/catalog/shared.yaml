format: 1
axes:
  type: $integers
lists:
  integers: [u32, s32]
prose:
  lanes: All 32 lanes take part.
tables:
  type:
    u32: {fill: zeros}
    s32: {fill: their sign}
layouts:
  tile:
    doc: An 8x8 matrix.
    bits: 16
    size: {rows: 8, columns: 8, threads: 32, elements: 2}
    row: thread / 4
    column: thread % 4 * 2 + element
search:
  words:
    .s32: [signed]
  modules: [lib]
