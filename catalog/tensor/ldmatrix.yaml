# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ldmatrix
doc: Loads of small matrices from shared memory into the fragments that `mma` takes.
isa: 9.7.16.5.15
equivalents: {shared::cta: shared}

tables:
  space:
    shared: {kind: shared}
    "": {kind: generic}

entries:
  - ptx: ldmatrix.sync.aligned.m8n8.x<num>.<trans>.shared.b16 $r, [$row]
    doc: >-
      Loads one, two or four 8x8 matrices of 16-bit elements from shared memory. Lanes 8i to 8i + 7 give the
      addresses of the rows of matrix i, each aligned to 16 bytes. Lane l receives elements 2 * (l % 4) and the next
      of row l / 4 in `r[i]`, or of that column with `trans`. All 32 lanes take part, and on sm_75 all need a valid
      address.
    operands: {r: out b32 x <num>, row: const shared align 16}
    effects: read
    converges: warp
    selector: ldmatrix
    variants:
      - {num: [1, 2, 4], trans: ["", trans]}

  - ptx: ldmatrix.sync.aligned.m8n8.x<num>.<trans>.b16 $r, [$row]
    doc: >-
      Loads one, two or four 8x8 matrices of 16-bit elements through a pointer into shared memory. Lanes 8i to 8i +
      7 give the addresses of the rows of matrix i, each aligned to 16 bytes. Lane l receives elements 2 * (l % 4)
      and the next of row l / 4 in `r[i]`, or of that column with `trans`. All 32 lanes take part, and on sm_75 all
      need a valid address.
    operands: {r: out b32 x <num>, row: const generic align 16}
    effects: read
    converges: warp
    variants:
      - {num: [1, 2, 4], trans: ["", trans]}

  - ptx: ldmatrix.sync.aligned.m16n16.x<num>.trans.<space>.<format> $r, [$row]
    doc: >-
      Loads one or two 16x16 matrices, transposed, with a byte for each element. Lanes 16i to 16i + 15 give the
      addresses of the rows of matrix i, each aligned to 16 bytes, and it fills two registers. With `b8x16`, a row
      in memory is sixteen packed 6- or 4-bit values and then padding. All 32 lanes take part. A generic address
      must point into shared memory.
    operands: {r: out b32 x <2 * num>, row: const <space.kind> align 16}
    effects: read
    converges: warp
    selector: ldmatrix_m16n16
    variants:
      - {num: [1, 2], format: [b8, b8x16.b6x16_p32, b8x16.b4x16_p64], space: [shared, ""]}
    rejects:
      - where: {num: 4, format: b8, space: shared}
        because: A warp has addresses for only 32 rows.

  - ptx: ldmatrix.sync.aligned.m8n16.x<num>.<space>.<format> $r, [$row]
    doc: >-
      Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte. Lanes 8i to 8i + 7
      give the addresses of the rows of matrix i, each aligned to 16 bytes. A row in memory is sixteen packed values
      and then padding. Lane l receives four neighbouring elements of row l / 4 in `r[i]`. All 32 lanes take part. A
      generic address must point into shared memory.
    operands: {r: out b32 x <num>, row: const <space.kind> align 16}
    effects: read
    converges: warp
    selector: ldmatrix_m8n16
    variants:
      - {num: [1, 2, 4], format: [b8x16.b6x16_p32, b8x16.b4x16_p64], space: [shared, ""]}

  - ptx: ldmatrix.sync.aligned.m8n16.x<num>.<space>.s8.s4 $r, [$row]
    doc: >-
      Loads one, two or four 8x16 matrices of signed 4-bit integers, and widens them to 8 bits. Lanes 8i to 8i + 7
      give the addresses of the rows of matrix i. A row holds 8 bytes of data; the manual gives it no alignment of
      its own, so prefer the usual 16. Lane l receives four neighbouring elements of row l / 4 in `r[i]`. All 32
      lanes take part. A generic address must point into shared memory.
    operands: {r: out b32 x <num>, row: const <space.kind> align 8}
    effects: read
    converges: warp
    selector: ldmatrix_s4
    variants:
      - {num: [1, 2, 4], space: [shared, ""]}
