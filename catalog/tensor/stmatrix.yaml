# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: stmatrix
doc: Stores of `mma` fragments to shared memory as small matrices.
isa: 9.7.16.5.16
equivalents: {shared::cta: shared}

tables:
  space:
    shared: {kind: shared}
    "": {kind: generic}

entries:
  - ptx: stmatrix.sync.aligned.m8n8.x<num>.<trans>.shared.b16 [$row], $r
    doc: >-
      Stores one, two or four 8x8 matrices of 16-bit elements to shared memory. Lanes 8i to 8i + 7 give the
      addresses of the rows of matrix i, each aligned to 16 bytes. Lane l supplies elements 2 * (l % 4) and the next
      of row l / 4 in `r[i]`, or of that column with `trans`. All 32 lanes take part.
    operands: {row: shared align 16, r: b32 x <num>}
    effects: write
    converges: warp
    selector: stmatrix
    variants:
      - {num: [1, 2, 4], trans: ["", trans]}

  - ptx: stmatrix.sync.aligned.m8n8.x<num>.<trans>.b16 [$row], $r
    doc: >-
      Stores one, two or four 8x8 matrices of 16-bit elements through a pointer into shared memory. Lanes 8i to 8i +
      7 give the addresses of the rows of matrix i, each aligned to 16 bytes. Lane l supplies elements 2 * (l % 4)
      and the next of row l / 4 in `r[i]`, or of that column with `trans`. All 32 lanes take part.
    operands: {row: generic align 16, r: b32 x <num>}
    effects: write
    converges: warp
    variants:
      - {num: [1, 2, 4], trans: ["", trans]}

  - ptx: stmatrix.sync.aligned.m16n8.x<num>.trans.<space>.b8 [$row], $r
    doc: >-
      Stores one, two or four 16x8 matrices of bytes, transposed. Lanes 8i to 8i + 7 give the addresses of the rows
      of matrix i, each aligned to 16 bytes. Each lane supplies four elements in `r[i]`, the first in the low byte.
      All 32 lanes take part. A generic address must point into shared memory.
    operands: {row: <space.kind> align 16, r: b32 x <num>}
    effects: write
    converges: warp
    selector: stmatrix_m16n8
    variants:
      - {num: [1, 2, 4], space: [shared, ""]}
