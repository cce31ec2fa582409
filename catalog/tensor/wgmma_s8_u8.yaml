# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: wgmma_s8_u8
doc: >-
  Warpgroup matrix products with s8 for A, u8 for B and s32 accumulators. Their fence, commit and wait are in
  `wgmma`.
isa: 9.7.17.5.2

entries:
  - ptx: wgmma.mma_async.sync.aligned.m64n<n>k32.<sat>.s32.<atype>.<btype> $d, $a_desc, $b_desc, $scale_d
    doc: >-
      Starts D += A * B with both matrices in shared memory. A false `scale_d` drops the old D. Matrices in shared
      memory are contiguous along K. Sums wrap, or clamp with `satfinite`. The whole warpgroup calls it with the
      same descriptors, after `wgmma.fence`; its warp w holds rows 16w to 16w + 15. Leave `d` and the shared memory
      alone until `wgmma.commit_group` and `wgmma.wait_group`, then call `ptxlib::fence_registers` on `d`.
    operands: {d: inout s32 x <n / 2>, a_desc: b64, b_desc: b64, scale_d: pred}
    effects: read
    converges: warpgroup
    probe:
      before: wgmma.fence.sync.aligned;
      after: wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;
    selector: wgmma_mma_async_int8_mixed
    variants:
      - {n: [8, 16, 24, 32..256 step 16], atype: s8, btype: u8, sat: ["", satfinite]}

  - ptx: wgmma.mma_async.sync.aligned.m64n<n>k32.<sat>.s32.<atype>.<btype> $d, $a, $b_desc, $scale_d
    suffix: areg
    doc: >-
      Starts D += A * B with A in registers and B in shared memory. A false `scale_d` drops the old D. Matrices in
      shared memory are contiguous along K. Sums wrap, or clamp with `satfinite`. The whole warpgroup calls it with
      the same descriptor, after `wgmma.fence`; its warp w holds rows 16w to 16w + 15. Leave `d`, `a` and the shared
      memory alone until `wgmma.commit_group` and `wgmma.wait_group`, then call `ptxlib::fence_registers` on `d`.
    operands: {d: inout s32 x <n / 2>, a: s8x4 x 4, b_desc: b64, scale_d: pred}
    effects: read
    converges: warpgroup
    probe:
      before: wgmma.fence.sync.aligned;
      after: wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;
    selector: wgmma_mma_async_int8_mixed_areg
    variants:
      - {n: [8, 16, 24, 32..256 step 16], atype: s8, btype: u8, sat: ["", satfinite]}
