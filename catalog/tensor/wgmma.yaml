# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: wgmma
doc: >-
  The fence, commit and wait around warpgroup matrix products. The products are in one family per input type, such
  as `wgmma_bf16`, and the sparse ones in `wgmma_sp_bf16` and its like.

entries:
  - ptx: wgmma.fence.sync.aligned
    isa: 9.7.17.7.1
    doc: >-
      Orders earlier accesses to registers before the `wgmma.mma_async` that next uses them. The whole warpgroup
      needs it before its first product, and again whenever other code has touched an accumulator or a fragment of
      A. Call `ptxlib::fence_registers` on those registers first, so that the compiler keeps their writes above it.
      Writes to shared memory need `fence.proxy.async` instead.
    effects: read_write
    converges: warpgroup

  - ptx: wgmma.commit_group.sync.aligned
    isa: 9.7.17.7.2
    doc: >-
      Closes a group of the `wgmma.mma_async` products started since the last commit. The group may be empty, and
      `wgmma.wait_group` waits for it. The whole warpgroup takes part.
    effects: read_write
    converges: warpgroup

  - ptx: wgmma.wait_group.sync.aligned $pending
    isa: 9.7.17.7.3
    doc: >-
      Waits until at most the newest `pending` groups of `wgmma.mma_async` are unfinished. The whole warpgroup takes
      part. Follow it with `ptxlib::fence_registers` on the accumulators, or the compiler may read them too early.
      No clobber protects `__restrict__` data, so the compiler may still move accesses to it across this call.
    operands: {pending: imm 0..7}
    effects: read_write
    converges: warpgroup
