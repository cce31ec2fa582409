# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: tcgen05
doc: >-
  Allocation of tensor memory, and the fences, waits and commits of the fifth-generation tensor cores. The work
  itself is in `tcgen05_ld`, `tcgen05_st`, `tcgen05_cp`, `tcgen05_mma` and their like.
equivalents: {shared::cta: shared, multicast::cluster::16b: multicast::cluster}

tables:
  space:
    shared::cta: {kind: shared}
    shared::cluster: {kind: cluster}
    "": {kind: generic}
  multicast:
    "": {mask: b16}
    multicast::cluster: {mask: b16}
    multicast::cluster::32b: {mask: b32}

entries:
  - ptx: tcgen05.alloc.<exclusive>.cta_group::<ctas>.sync.aligned.<space>.b32 [$dst], $columns
    isa: 9.7.18.7.1
    doc: >-
      Allocates columns of tensor memory, and writes their address to `dst` in shared memory. It blocks until they
      are free. `columns` is the same in all lanes, a power of two from 32 to 512, and no more than the CTA last
      asked for. An `exclusive` allocation is the only live one, and may be any multiple of 32 that fits. Free it
      with `tcgen05.dealloc` before the kernel ends. One whole warp calls it; with `cta_group::2`, one in each CTA
      of the pair. A kernel must use one `cta_group` throughout.
    operands: {dst: <space.kind> align 4, columns: u32}
    effects: read_write
    converges: warp
    variants:
      - {ctas: [1, 2], exclusive: ["", exclusive], space: [shared::cta, ""]}

  - ptx: tcgen05.dealloc.<exclusive>.cta_group::<ctas>.sync.aligned.b32 $taddr, $columns
    isa: 9.7.18.7.1
    doc: >-
      Frees an allocation of tensor memory. `taddr`, `columns` and `exclusive` must match the allocation, and all
      accesses to it, the peer CTA's too, must be over. One whole warp calls it; with `cta_group::2`, one in each
      CTA of the pair. It may then block until the other arrives.
    operands: {taddr: tmem, columns: u32}
    effects: read_write
    converges: warp
    variants:
      - {ctas: [1, 2], exclusive: ["", exclusive]}

  - ptx: tcgen05.relinquish_alloc_permit.cta_group::<ctas>.sync.aligned
    isa: 9.7.18.7.1
    doc: >-
      Promises that this CTA will allocate no more tensor memory. One whole warp calls it; with `cta_group::2`, one
      in each CTA of the pair.
    effects: read_write
    converges: warp
    variants:
      - {ctas: [1, 2]}

  - ptx: tcgen05.wait::ld.sync.aligned
    isa: 9.7.18.8.5
    doc: >-
      Waits until this thread's earlier `tcgen05.ld` have filled their registers. The whole warp takes part. Follow
      it with `ptxlib::fence_registers` on those registers, or the compiler may use them too early. No clobber
      protects `__restrict__` data, so the compiler may still move accesses to it across this call.
    effects: read_write
    converges: warp

  - ptx: tcgen05.wait::st.sync.aligned
    isa: 9.7.18.8.5
    doc: >-
      Waits until this thread's earlier `tcgen05.st` have reached tensor memory. The whole warp takes part. No
      clobber protects `__restrict__` data, so the compiler may still move accesses to it across this call.
    effects: read_write
    converges: warp

  - ptx: tcgen05.fence::before_thread_sync
    isa: 9.7.18.11.1
    doc: >-
      Keeps this thread's earlier `tcgen05` operations ahead of the synchronisation that follows. Put it before the
      barrier or flag that hands tensor memory to another thread, which then needs
      `tcgen05.fence::after_thread_sync`. It waits for nothing.
    effects: read_write

  - ptx: tcgen05.fence::after_thread_sync
    isa: 9.7.18.11.1
    doc: >-
      Keeps this thread's later `tcgen05` operations behind the synchronisation just passed. Put it after the
      barrier or flag through which another thread handed over tensor memory. It waits for nothing.
    effects: read_write

  - ptx: >-
      tcgen05.commit.cta_group::<ctas>.mbarrier::arrive::one.<restrict>.<space>.<multicast>.b64
      [$barrier], $cta_mask
    isa: 9.7.18.12.1
    doc: >-
      Arrives once on `barrier` when this thread's earlier `tcgen05` products, copies and shifts end. It returns at
      once; wait on the mbarrier, which must lie in the cluster's shared memory. With `multicast`, it arrives at the
      same offset in each CTA whose rank is set in `cta_mask`. With `sync_restrict`, the arrival means only that the
      products have read A from shared memory. A kernel must use one `cta_group` throughout.
    operands: {barrier: <space.kind> align 8, cta_mask: <multicast.mask> if <multicast>}
    effects: read_write
    variants:
      - ctas: [1, 2]
        restrict: ["", sync_restrict::shared::read::mma::a]
        space: [shared::cluster, ""]
        multicast: ["", multicast::cluster, multicast::cluster::32b]
