# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: ldmatrix
isa: 9.7.16.5.15
effects: read
converges: warp
equivalents: {shared::cta: shared}
prose:
  quads: Lane l receives four neighbouring elements of row l / 4 in `r[i]`.
  b16: >-
    Loads one, two or four 8x8 matrices of 16-bit elements from shared memory. <prose.matrix_rows> Lane l receives
    elements 2 * (l % 4) and the next of row l / 4 in `r[i]`, or of that column with `trans`. On sm_75 every lane needs
    a valid address.
  bytes: >-
    Loads one or two 16x16 matrices, transposed, with a byte for each element. Lanes 16i to 16i + 15 give the addresses
    of the rows of matrix i, each aligned to 16 bytes, and it fills two registers. With `b8x16`, a row in memory is
    sixteen packed 6- or 4-bit values and then padding.
  padded: >-
    Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte. <prose.matrix_rows> A row
    in memory is sixteen packed values and then padding. <prose.quads>
  s4: >-
    Loads one, two or four 8x16 matrices of signed 4-bit integers, and widens them to 8 bits. Lanes 8i to 8i + 7 give
    the addresses of the rows of matrix i. A row holds 8 bytes of data; the manual gives it no alignment of its own, so
    prefer the usual 16. <prose.quads>
tables:
  shape:
    m8n8: {regs: 1, doc: <prose.b16>}
    m16n16: {regs: 2, doc: <prose.bytes>}
    m8n16: {regs: 1, doc: <format.doc>}
  format:
    b16: {align: 16, doc: ""}
    b8: {align: 16, doc: ""}
    b8x16.b6x16_p32: {align: 16, doc: <prose.padded>}
    b8x16.b4x16_p64: {align: 16, doc: <prose.padded>}
    s8.s4: {align: 8, doc: <prose.s4>}

entries:
  - ptx: ldmatrix.sync.aligned.<shape>.x<num>.<trans>.<space>.<format> $r, [$row]
    doc: <shape.doc> All 32 lanes take part. <prose.matrix_in_shared>
    operands: {r: out b32 x <num * shape.regs>, row: const <space.kind> align <format.align>}
    layouts: {r: matrix_<shape>_<trans> <num>, row: addresses of r}
    axes:
      shape: [m8n8, m16n16, m8n16]
      num: [1, 2, 4]
      trans: ["", trans]
      space: ["", shared, shared::cta]
      format: [b16, b8, b8x16.b6x16_p32, b8x16.b4x16_p64, s8.s4]
    constraints:
      - only:
          - {shape: m8n8, format: b16}
          - {shape: m16n16, format: {not: [b16, s8.s4]}}
          - {shape: m8n16, format: {not: [b16, b8]}}
        because: "`.m8n8` loads `.b16`, `.m16n16` loads `.b8` or `.b8x16`, and `.m8n16` loads `.b8x16` or `.s8.s4`."
      - {never: {shape: m16n16, num: 4}, because: "A warp has addresses for only 32 rows, or two 16x16 matrices."}
      - {never: {shape: m16n16, trans: ""}, because: "`.m16n16` needs `.trans`."}
      - {never: {shape: m8n16, trans: trans}, because: "`.m8n16` can't be transposed."}

search:
  words:
    ldmatrix: [load matrix, matrix load, load fragment, shared to registers, tensor core operand, load tile]
  usual: [ldmatrix.sync.aligned.m8n8.x4.shared.b16]
