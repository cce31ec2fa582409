# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: wgmma_e4m3_e5m2
doc: >-
  Warpgroup matrix products with an e4m3 A, an e5m2 B and f32 accumulators. Their fence, commit and wait are in
  `wgmma`.
isa: 9.7.17.5.2

entries:
  - ptx: >-
      wgmma.mma_async.sync.aligned.m64n<n>k32.f32.<atype>.<btype>
      $d, $a_desc, $b_desc, $scale_d, $scale_a, $scale_b
    doc: >-
      Starts D += A * B with both matrices in shared memory. A false `scale_d` drops the old D, and a scale of -1
      negates its matrix. Matrices in shared memory are contiguous along K. The whole warpgroup calls it with the
      same descriptors, after `wgmma.fence`; its warp w holds rows 16w to 16w + 15. Leave `d` and the shared memory
      alone until `wgmma.commit_group` and `wgmma.wait_group`, then call `ptxlib::fence_registers` on `d`.
    operands:
      d: inout f32 x <n / 2>
      a_desc: b64
      b_desc: b64
      scale_d: pred
      scale_a: imm 1|-1
      scale_b: imm 1|-1
    effects: read
    converges: warpgroup
    probe:
      before: wgmma.fence.sync.aligned;
      after: wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;
    selector: wgmma_mma_async_fp8_mixed
    variants:
      - {n: 8..256 step 8, atype: e4m3, btype: e5m2}

  - ptx: wgmma.mma_async.sync.aligned.m64n<n>k32.f32.<atype>.<btype> $d, $a, $b_desc, $scale_d, $scale_a, $scale_b
    suffix: areg
    doc: >-
      Starts D += A * B with A in registers and B in shared memory. A false `scale_d` drops the old D, and a scale
      of -1 negates its matrix. Matrices in shared memory are contiguous along K. The whole warpgroup calls it with
      the same descriptor, after `wgmma.fence`; its warp w holds rows 16w to 16w + 15. Leave `d`, `a` and the shared
      memory alone until `wgmma.commit_group` and `wgmma.wait_group`, then call `ptxlib::fence_registers` on `d`.
    operands:
      d: inout f32 x <n / 2>
      a: e4m3x4 x 4
      b_desc: b64
      scale_d: pred
      scale_a: imm 1|-1
      scale_b: imm 1|-1
    effects: read
    converges: warpgroup
    probe:
      before: wgmma.fence.sync.aligned;
      after: wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;
    selector: wgmma_mma_async_fp8_mixed_areg
    variants:
      - {n: 8..256 step 8, atype: e4m3, btype: e5m2}
