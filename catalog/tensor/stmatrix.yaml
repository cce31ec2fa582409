# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: stmatrix
isa: 9.7.16.5.16
equivalents: {shared::cta: shared}
prose:
  b16: >-
    Stores one, two or four 8x8 matrices of 16-bit elements to shared memory. Lane l supplies elements 2 * (l % 4) and
    the next of row l / 4 in `r[i]`, or of that column with `trans`.
  b8: >-
    Stores one, two or four 16x8 matrices of bytes, transposed. Each lane supplies four elements in `r[i]`, the first in
    the low byte.
tables:
  shape: {m8n8: {doc: <prose.b16>}, m16n8: {doc: <prose.b8>}}

entries:
  - ptx: stmatrix.sync.aligned.<shape>.x<num>.<trans>.<space>.<type> [$row], $r
    doc: <shape.doc> <prose.matrix_rows> All 32 lanes take part. <prose.matrix_in_shared>
    operands: {row: <space.kind> align 16, r: b32 x <num>}
    layouts: {row: addresses of r, r: matrix_<shape>_<trans> <num>}
    effects: write
    converges: warp
    axes: {shape: [m8n8, m16n8], num: [1, 2, 4], trans: ["", trans], space: ["", shared, shared::cta], type: [b16, b8]}
    constraints:
      - only: [{shape: m8n8, type: b16}, {shape: m16n8, type: b8}]
        because: "`.m8n8` stores `.b16`, and `.m16n8` stores `.b8`."
      - {never: {shape: m16n8, trans: ""}, because: "`.m16n8` needs `.trans`."}

search:
  words:
    stmatrix: [store matrix, matrix store, store fragment, registers to shared, epilogue, store tile,
      write mma results, store accumulator]
  usual: [stmatrix.sync.aligned.m8n8.x4.shared.b16]
