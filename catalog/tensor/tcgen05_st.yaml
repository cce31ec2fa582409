# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: tcgen05_st
doc: Stores from registers to tensor memory. Their wait is in `tcgen05`.
isa: 9.7.18.8.4

tables:
  shape:
    32x32b: {regs: 1}
    16x64b: {regs: 1}
    16x128b: {regs: 2}
    16x256b: {regs: 4}

entries:
  - ptx: tcgen05.st.sync.aligned.<shape>.x<num>.b32 [$taddr], $r
    doc: >-
      Starts a store to tensor memory from registers. The whole warp passes one `taddr`, and warp w of a warpgroup
      reaches only lanes 32w to 32w + 31. `tcgen05.wait::st` completes it.
    operands: {taddr: tmem, r: b32 x <shape.regs * num>}
    effects: write
    converges: warp
    selector: tcgen05_st
    variants:
      - {shape: [32x32b, 16x64b], num: [1, 2, 4, 8, 16, 32, 64, 128]}
      - {shape: 16x128b, num: [1, 2, 4, 8, 16, 32, 64]}
      - {shape: 16x256b, num: [1, 2, 4, 8, 16, 32]}

  - ptx: tcgen05.st.sync.aligned.<shape>.x<num>.unpack::16b.b32 [$taddr], $r
    doc: >-
      Starts a store to tensor memory that spreads each register over two columns. The whole warp passes one
      `taddr`, and warp w of a warpgroup reaches only lanes 32w to 32w + 31. `tcgen05.wait::st` completes it.
    operands: {taddr: tmem, r: b32 x <shape.regs * num>}
    effects: write
    converges: warp
    selector: tcgen05_st_unpack
    variants:
      - {shape: [32x32b, 16x64b], num: [1, 2, 4, 8, 16, 32, 64, 128]}
      - {shape: 16x128b, num: [1, 2, 4, 8, 16, 32, 64]}
      - {shape: 16x256b, num: [1, 2, 4, 8, 16, 32]}

  - ptx: tcgen05.st.sync.aligned.16x32bx2.x<num>.b32 [$taddr], $half_offset, $r
    doc: >-
      Starts a store to two places in tensor memory from registers. The second half of the warp works at `taddr`
      plus `half_offset` columns. The whole warp passes one `taddr`, and warp w of a warpgroup reaches only lanes
      32w to 32w + 31. `tcgen05.wait::st` completes it.
    operands: {taddr: tmem, half_offset: imm 0..575, r: b32 x <num>}
    effects: write
    converges: warp
    selector: tcgen05_st_16x32bx2
    variants:
      - {num: [1, 2, 4, 8, 16, 32, 64, 128]}

  - ptx: tcgen05.st.sync.aligned.16x32bx2.x<num>.unpack::16b.b32 [$taddr], $half_offset, $r
    doc: >-
      Starts a store to two places in tensor memory that spreads each register over two columns. The second half of
      the warp works at `taddr` plus `half_offset` columns. The whole warp passes one `taddr`, and warp w of a
      warpgroup reaches only lanes 32w to 32w + 31. `tcgen05.wait::st` completes it.
    operands: {taddr: tmem, half_offset: imm 0..575, r: b32 x <num>}
    effects: write
    converges: warp
    selector: tcgen05_st_16x32bx2_unpack
    variants:
      - {num: [1, 2, 4, 8, 16, 32, 64, 128]}
