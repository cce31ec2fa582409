# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: sreg
doc: Special registers. Those that stay the same for a thread's whole life are pure; the others are read anew each time.

entries:
  - ptx: "%tid.<dim>"
    isa: "10.1"
    doc: The thread's index within its block.
    body: mov.u32 $d, %tid.<dim>;
    operands: {d: out u32}
    effects: pure
    variants:
      - {dim: [x, y, z]}

  - ptx: "%ntid.<dim>"
    isa: "10.2"
    doc: The block's size in threads.
    body: mov.u32 $d, %ntid.<dim>;
    operands: {d: out u32}
    effects: pure
    variants:
      - {dim: [x, y, z]}

  - ptx: "%laneid"
    isa: "10.3"
    doc: The thread's place in its warp, from 0 to 31.
    body: mov.u32 $d, %laneid;
    operands: {d: out u32}
    effects: pure

  - ptx: "%warpid"
    isa: "10.4"
    doc: The hardware slot that the warp is in just now. It can change, so derive a warp's index from `%tid`.
    body: mov.u32 $d, %warpid;
    operands: {d: out u32}
    effects: state

  - ptx: "%nwarpid"
    isa: "10.5"
    doc: The number of warp slots, which is above every `%warpid`.
    body: mov.u32 $d, %nwarpid;
    operands: {d: out u32}
    effects: pure

  - ptx: "%ctaid.<dim>"
    isa: "10.6"
    doc: The block's index within the grid.
    body: mov.u32 $d, %ctaid.<dim>;
    operands: {d: out u32}
    effects: pure
    variants:
      - {dim: [x, y, z]}

  - ptx: "%nctaid.<dim>"
    isa: "10.7"
    doc: The grid's size in blocks.
    body: mov.u32 $d, %nctaid.<dim>;
    operands: {d: out u32}
    effects: pure
    variants:
      - {dim: [x, y, z]}

  - ptx: "%smid"
    isa: "10.8"
    doc: The multiprocessor that the thread is on just now. It can change, and the numbers may have gaps.
    body: mov.u32 $d, %smid;
    operands: {d: out u32}
    effects: state

  - ptx: "%nsmid"
    isa: "10.9"
    doc: A bound above every `%smid`. It may exceed the number of multiprocessors.
    body: mov.u32 $d, %nsmid;
    operands: {d: out u32}
    effects: pure

  - ptx: "%gridid"
    isa: "10.10"
    doc: A number that tells this launch from the others in its context.
    body: mov.u64 $d, %gridid;
    operands: {d: out u64}
    effects: pure

  - ptx: "%is_explicit_cluster"
    isa: "10.11"
    doc: Whether the launch set a cluster size.
    body: mov.pred $d, %is_explicit_cluster;
    operands: {d: out pred}
    effects: pure

  - ptx: "%clusterid.<dim>"
    isa: "10.12"
    doc: The cluster's index within the grid.
    body: mov.u32 $d, %clusterid.<dim>;
    operands: {d: out u32}
    effects: pure
    variants:
      - {dim: [x, y, z]}

  - ptx: "%nclusterid.<dim>"
    isa: "10.13"
    doc: The grid's size in clusters.
    body: mov.u32 $d, %nclusterid.<dim>;
    operands: {d: out u32}
    effects: pure
    variants:
      - {dim: [x, y, z]}

  - ptx: "%cluster_ctaid.<dim>"
    isa: "10.14"
    doc: The block's index within its cluster.
    body: mov.u32 $d, %cluster_ctaid.<dim>;
    operands: {d: out u32}
    effects: pure
    variants:
      - {dim: [x, y, z]}

  - ptx: "%cluster_nctaid.<dim>"
    isa: "10.15"
    doc: The cluster's size in blocks, along one dimension.
    body: mov.u32 $d, %cluster_nctaid.<dim>;
    operands: {d: out u32}
    effects: pure
    variants:
      - {dim: [x, y, z]}

  - ptx: "%cluster_ctarank"
    isa: "10.16"
    doc: The block's rank within its cluster, as `mapa` and multicast masks count it.
    body: mov.u32 $d, %cluster_ctarank;
    operands: {d: out u32}
    effects: pure

  - ptx: "%cluster_nctarank"
    isa: "10.17"
    doc: The number of blocks in the cluster.
    body: mov.u32 $d, %cluster_nctarank;
    operands: {d: out u32}
    effects: pure

  - ptx: "%lanemask_eq"
    isa: "10.18"
    doc: The mask of this lane alone.
    body: mov.u32 $d, %lanemask_eq;
    operands: {d: out u32}
    effects: pure

  - ptx: "%lanemask_le"
    isa: "10.19"
    doc: The mask of this lane and those below it.
    body: mov.u32 $d, %lanemask_le;
    operands: {d: out u32}
    effects: pure

  - ptx: "%lanemask_lt"
    isa: "10.20"
    doc: The mask of the lanes below this one.
    body: mov.u32 $d, %lanemask_lt;
    operands: {d: out u32}
    effects: pure

  - ptx: "%lanemask_ge"
    isa: "10.21"
    doc: The mask of this lane and those above it.
    body: mov.u32 $d, %lanemask_ge;
    operands: {d: out u32}
    effects: pure

  - ptx: "%lanemask_gt"
    isa: "10.22"
    doc: The mask of the lanes above this one.
    body: mov.u32 $d, %lanemask_gt;
    operands: {d: out u32}
    effects: pure

  - ptx: "%clock"
    isa: "10.23"
    doc: The low 32 bits of the multiprocessor's cycle counter, which wrap around.
    body: mov.u32 $d, %clock;
    operands: {d: out u32}
    effects: state

  - ptx: "%clock_hi"
    isa: "10.23"
    doc: The high 32 bits of the multiprocessor's cycle counter.
    body: mov.u32 $d, %clock_hi;
    operands: {d: out u32}
    effects: state

  - ptx: "%clock64"
    isa: "10.24"
    doc: The multiprocessor's cycle counter. Readings from different multiprocessors don't compare.
    body: mov.u64 $d, %clock64;
    operands: {d: out u64}
    effects: state

  - ptx: "%pm<n>"
    isa: "10.25"
    doc: The low 32 bits of a performance counter, whose meaning PTX leaves open.
    body: mov.u32 $d, %pm<n>;
    operands: {d: out u32}
    effects: state
    variants:
      - {n: 0..7}

  - ptx: "%pm<n>_64"
    isa: "10.26"
    doc: A performance counter, whose meaning PTX leaves open.
    body: mov.u64 $d, %pm<n>_64;
    operands: {d: out u64}
    effects: state
    variants:
      - {n: 0..7}

  - ptx: "%envreg<n>"
    isa: "10.27"
    doc: A value that the driver sets for the launch, and whose meaning it defines.
    body: mov.b32 $d, %envreg<n>;
    operands: {d: out b32}
    effects: pure
    variants:
      - {n: 0..31}

  - ptx: "%globaltimer"
    isa: "10.28"
    doc: The device's timer in nanoseconds. How often it ticks depends on the GPU.
    body: mov.u64 $d, %globaltimer;
    operands: {d: out u64}
    effects: state

  - ptx: "%globaltimer_<half>"
    isa: "10.28"
    doc: Half of the device's nanosecond timer. Two halves read apart may not belong together.
    body: mov.u32 $d, %globaltimer_<half>;
    operands: {d: out u32}
    effects: state
    variants:
      - {half: [lo, hi]}

  - ptx: "%reserved_smem_offset_<part>"
    isa: "10.29"
    doc: A bound of, or an offset into, the shared memory kept for system software. Kernels must not touch it.
    body: mov.b32 $d, %reserved_smem_offset_<part>;
    operands: {d: out b32}
    effects: pure
    variants:
      - {part: [begin, end, cap, 0, 1]}

  - ptx: "%total_smem_size"
    isa: "10.30"
    doc: The block's static and dynamic shared memory in bytes, rounded up to the allocation unit.
    body: mov.u32 $d, %total_smem_size;
    operands: {d: out u32}
    effects: pure

  - ptx: "%aggr_smem_size"
    isa: "10.31"
    doc: The block's shared memory in bytes, with the part kept for system software. An H100 does not round it up.
    body: mov.u32 $d, %aggr_smem_size;
    operands: {d: out u32}
    effects: pure

  - ptx: "%dynamic_smem_size"
    isa: "10.32"
    doc: The block's dynamic shared memory in bytes, as given at launch.
    body: mov.u32 $d, %dynamic_smem_size;
    operands: {d: out u32}
    effects: pure

  - ptx: "%current_graph_exec"
    isa: "10.33"
    doc: The handle of the device graph that launched this kernel, or 0.
    body: mov.u64 $d, %current_graph_exec;
    operands: {d: out u64}
    effects: pure
