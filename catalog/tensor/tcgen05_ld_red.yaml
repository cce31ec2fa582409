# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: tcgen05_ld_red
doc: Loads from tensor memory that also find each thread's minimum or maximum. Their wait is in `tcgen05`.
isa: 9.7.18.8.3

entries:
  - ptx: tcgen05.ld.red.sync.aligned.32x32b.x<num>.<op>.<abs>.<nan>.<type> $r, $reduced, [$taddr]
    doc: >-
      Starts a load from tensor memory, with the minimum or maximum of `r` in `reduced`. `abs` compares magnitudes,
      and with `NaN` any NaN makes `reduced` a NaN. The whole warp passes one `taddr`, and warp w of a warpgroup
      reaches only lanes 32w to 32w + 31. Use no result before `tcgen05.wait::ld` and then
      `ptxlib::fence_registers`.
    operands: {r: out <type> x <num>, reduced: out <type>, taddr: const tmem}
    effects: read
    converges: warp
    selector: tcgen05_ld_red
    variants:
      - {num: [2, 4, 8, 16, 32, 64, 128], op: [min, max], type: f32, abs: ["", abs], nan: ["", NaN]}
      - {num: [2, 4, 8, 16, 32, 64, 128], op: [min, max], type: [u32, s32], abs: "", nan: ""}
    rejects:
      - where: {num: 1, op: max, type: f32, abs: "", nan: ""}
        because: A reduction needs at least two columns.

  - ptx: tcgen05.ld.red.sync.aligned.16x32bx2.x<num>.<op>.<abs>.<nan>.<type> $r, $reduced, [$taddr], $half_offset
    doc: >-
      Starts a load from two places in tensor memory, with the minimum or maximum of `r` in `reduced`. `abs`
      compares magnitudes, and with `NaN` any NaN makes `reduced` a NaN. The second half of the warp works at
      `taddr` plus `half_offset` columns. The whole warp passes one `taddr`, and warp w of a warpgroup reaches only
      lanes 32w to 32w + 31. Use no result before `tcgen05.wait::ld` and then `ptxlib::fence_registers`.
    operands: {r: out <type> x <num>, reduced: out <type>, taddr: const tmem, half_offset: imm 0..575}
    effects: read
    converges: warp
    selector: tcgen05_ld_red_16x32bx2
    variants:
      - {num: [2, 4, 8, 16, 32, 64, 128], op: [min, max], type: f32, abs: ["", abs], nan: ["", NaN]}
      - {num: [2, 4, 8, 16, 32, 64, 128], op: [min, max], type: [u32, s32], abs: "", nan: ""}
