# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: wgmma_sp_u8_s8
doc: >-
  Sparse warpgroup matrix products with u8 for A, s8 for B and s32 accumulators. Their fence, commit and wait are in
  `wgmma`.
isa: 9.7.17.6.3

entries:
  - ptx: >-
      wgmma.mma_async.sp.sync.aligned.m64n<n>k64.<sat>.s32.<atype>.<btype>
      $d, $a_desc, $b_desc, $metadata, $selector, $scale_d
    doc: >-
      Starts D += A * B with a sparse A and a dense B in shared memory. A false `scale_d` drops the old D. Matrices
      in shared memory are contiguous along K. Sums wrap, or clamp with `satfinite`. A stores two of every four
      elements, and `metadata` says which; every lane supplies it. The whole warpgroup calls it with the same
      descriptors, after `wgmma.fence`; its warp w holds rows 16w to 16w + 15. Leave `d` and the shared memory alone
      until `wgmma.commit_group` and `wgmma.wait_group`, then call `ptxlib::fence_registers` on `d`.
    operands: {d: inout s32 x <n / 2>, a_desc: b64, b_desc: b64, metadata: b32, selector: imm 0, scale_d: pred}
    effects: read
    converges: warpgroup
    probe:
      before: wgmma.fence.sync.aligned;
      after: wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;
    selector: wgmma_mma_async_sp_int8_mixed
    variants:
      - {n: [8, 16, 24, 32..256 step 16], atype: u8, btype: s8, sat: ["", satfinite]}

  - ptx: >-
      wgmma.mma_async.sp.sync.aligned.m64n<n>k64.<sat>.s32.<atype>.<btype>
      $d, $a, $b_desc, $metadata, $selector, $scale_d
    suffix: areg
    doc: >-
      Starts D += A * B with a sparse A in registers and B in shared memory. A false `scale_d` drops the old D.
      Matrices in shared memory are contiguous along K. Sums wrap, or clamp with `satfinite`. A stores two of every
      four elements, and `metadata` says which; every lane supplies it. The whole warpgroup calls it with the same
      descriptor, after `wgmma.fence`; its warp w holds rows 16w to 16w + 15. Leave `d`, `a` and the shared memory
      alone until `wgmma.commit_group` and `wgmma.wait_group`, then call `ptxlib::fence_registers` on `d`.
    operands: {d: inout s32 x <n / 2>, a: u8x4 x 4, b_desc: b64, metadata: b32, selector: imm 0, scale_d: pred}
    effects: read
    converges: warpgroup
    probe:
      before: wgmma.fence.sync.aligned;
      after: wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;
    selector: wgmma_mma_async_sp_int8_mixed_areg
    variants:
      - {n: [8, 16, 24, 32..256 step 16], atype: u8, btype: s8, sat: ["", satfinite]}
