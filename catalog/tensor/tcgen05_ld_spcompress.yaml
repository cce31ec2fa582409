# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: tcgen05_ld_spcompress
doc: Loads from tensor memory that prune their data to 2:4 sparsity. Their wait is in `tcgen05`.
isa: 9.7.18.8.3

tables:
  num:
    4: {metadata: 1}
    8: {metadata: 1}
    16: {metadata: 1}
    32: {metadata: 1}
    64: {metadata: 2}
    128: {metadata: 4}

entries:
  - ptx: tcgen05.ld.spcompress.sync.aligned.32x32b.x<num>.<op>.sp::2:4.<abs>.f32.b2 $metadata, $kept, [$taddr]
    doc: >-
      Starts a load from tensor memory that keeps the two least or greatest of every four values. `kept` receives
      them and `metadata` their 2-bit positions. `abs` compares magnitudes. The whole warp passes one `taddr`, and
      warp w of a warpgroup reaches only lanes 32w to 32w + 31. Use no result before `tcgen05.wait::ld` and then
      `ptxlib::fence_registers`.
    operands: {metadata: out b32 x <num.metadata>, kept: out f32 x <num / 2>, taddr: const tmem}
    effects: read
    converges: warp
    selector: tcgen05_ld_spcompress
    variants:
      - {num: [4, 8, 16, 32, 64, 128], op: [min, max], abs: ["", abs]}

  - ptx: >-
      tcgen05.ld.red.spcompress.sync.aligned.32x32b.x<num>.<op>.sp::2:4.<abs>.<nan>.f32.b2
      $metadata, $kept, $reduced, [$taddr]
    doc: >-
      Starts a load that keeps the two least or greatest of every four values, and reduces them too. `kept` receives
      them and `metadata` their 2-bit positions. `reduced` receives the minimum or maximum. `abs` compares
      magnitudes, and with `NaN` any NaN makes `reduced` a NaN. The whole warp passes one `taddr`, and warp w of a
      warpgroup reaches only lanes 32w to 32w + 31. Use no result before `tcgen05.wait::ld` and then
      `ptxlib::fence_registers`.
    operands:
      metadata: out b32 x <num.metadata>
      kept: out f32 x <num / 2>
      reduced: out f32
      taddr: const tmem
    effects: read
    converges: warp
    selector: tcgen05_ld_red_spcompress
    variants:
      - {num: [4, 8, 16, 32, 64, 128], op: [min, max], abs: ["", abs], nan: ["", NaN]}
