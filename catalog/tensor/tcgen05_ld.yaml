# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: tcgen05_ld
doc: Loads from tensor memory into registers. Their wait is in `tcgen05`.
isa: 9.7.18.8.3

tables:
  shape:
    32x32b: {regs: 1}
    16x64b: {regs: 1}
    16x128b: {regs: 2}
    16x256b: {regs: 4}

entries:
  - ptx: tcgen05.ld.sync.aligned.<shape>.x<num>.b32 $r, [$taddr]
    doc: >-
      Starts a load from tensor memory into registers. The whole warp passes one `taddr`, and warp w of a warpgroup
      reaches only lanes 32w to 32w + 31. Use no result before `tcgen05.wait::ld` and then
      `ptxlib::fence_registers`.
    operands: {r: out b32 x <shape.regs * num>, taddr: const tmem}
    effects: read
    converges: warp
    selector: tcgen05_ld
    variants:
      - {shape: [32x32b, 16x64b], num: [1, 2, 4, 8, 16, 32, 64, 128]}
      - {shape: 16x128b, num: [1, 2, 4, 8, 16, 32, 64]}
      - {shape: 16x256b, num: [1, 2, 4, 8, 16, 32]}
    rejects:
      - where: {shape: 16x256b, num: 64}
        because: One instruction moves at most 128 registers.

  - ptx: tcgen05.ld.sync.aligned.<shape>.x<num>.pack::16b.b32 $r, [$taddr]
    doc: >-
      Starts a load from tensor memory that packs 16 bits of two columns in each register. The whole warp passes one
      `taddr`, and warp w of a warpgroup reaches only lanes 32w to 32w + 31. Use no result before `tcgen05.wait::ld`
      and then `ptxlib::fence_registers`.
    operands: {r: out b32 x <shape.regs * num>, taddr: const tmem}
    effects: read
    converges: warp
    selector: tcgen05_ld_pack
    variants:
      - {shape: [32x32b, 16x64b], num: [1, 2, 4, 8, 16, 32, 64, 128]}
      - {shape: 16x128b, num: [1, 2, 4, 8, 16, 32, 64]}
      - {shape: 16x256b, num: [1, 2, 4, 8, 16, 32]}

  - ptx: tcgen05.ld.sync.aligned.16x32bx2.x<num>.b32 $r, [$taddr], $half_offset
    doc: >-
      Starts a load from two places in tensor memory into registers. The second half of the warp works at `taddr`
      plus `half_offset` columns. The whole warp passes one `taddr`, and warp w of a warpgroup reaches only lanes
      32w to 32w + 31. Use no result before `tcgen05.wait::ld` and then `ptxlib::fence_registers`.
    operands: {r: out b32 x <num>, taddr: const tmem, half_offset: imm 0..575}
    effects: read
    converges: warp
    selector: tcgen05_ld_16x32bx2
    variants:
      - {num: [1, 2, 4, 8, 16, 32, 64, 128]}

  - ptx: tcgen05.ld.sync.aligned.16x32bx2.x<num>.pack::16b.b32 $r, [$taddr], $half_offset
    doc: >-
      Starts a load from two places in tensor memory that packs 16 bits of two columns in each register. The second
      half of the warp works at `taddr` plus `half_offset` columns. The whole warp passes one `taddr`, and warp w of
      a warpgroup reaches only lanes 32w to 32w + 31. Use no result before `tcgen05.wait::ld` and then
      `ptxlib::fence_registers`.
    operands: {r: out b32 x <num>, taddr: const tmem, half_offset: imm 0..575}
    effects: read
    converges: warp
    selector: tcgen05_ld_16x32bx2_pack
    variants:
      - {num: [1, 2, 4, 8, 16, 32, 64, 128]}
