# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: sreg
meanings: {d: integer}
# A register that stays the same for a thread's whole life is pure. The others are `state`, and are read anew each time.
effects: pure
axes:
  dim: [x, y, z, w, ""]
tables:
  dim:
    x: &component {vec: "", list: "", doc: ""}
    y: *component
    z: *component
    w: {vec: "", list: "", doc: "This fourth component is unused, and reads as 0."}
    "": {vec: v4, list: x 4, doc: "It gives x, y and z, and a fourth value that is unused."}

entries:
  - {ptx: "%tid.<dim>", isa: "10.1", body: "mov.<dim.vec>.u32 $d, %tid.<dim>;", operands: &dims {d: out u32 <dim.list>},
     doc: "The thread's index within its block. <dim.doc>"}
  - {ptx: "%ntid.<dim>", isa: "10.2", body: "mov.<dim.vec>.u32 $d, %ntid.<dim>;", operands: *dims,
     doc: "The block's size in threads. <dim.doc>"}
  - {ptx: "%laneid", isa: "10.3", body: "mov.u32 $d, %laneid;", operands: &u32 {d: out u32},
     doc: "The thread's place in its warp, from 0 to 31."}
  - {ptx: "%warpid", isa: "10.4", body: "mov.u32 $d, %warpid;", operands: *u32, effects: state,
     doc: "The hardware slot that the warp is in just now. It can change, so derive a warp's index from `%tid`."}
  - {ptx: "%nwarpid", isa: "10.5", body: "mov.u32 $d, %nwarpid;", operands: *u32,
     doc: "The number of warp slots, which is above every `%warpid`."}
  - {ptx: "%ctaid.<dim>", isa: "10.6", body: "mov.<dim.vec>.u32 $d, %ctaid.<dim>;", operands: *dims,
     doc: "The block's index within the grid. <dim.doc>"}
  - {ptx: "%nctaid.<dim>", isa: "10.7", body: "mov.<dim.vec>.u32 $d, %nctaid.<dim>;", operands: *dims,
     doc: "The grid's size in blocks. <dim.doc>"}
  - {ptx: "%smid", isa: "10.8", body: "mov.u32 $d, %smid;", operands: *u32, effects: state,
     doc: "The multiprocessor that the thread is on just now. It can change, and the numbers may have gaps."}
  - {ptx: "%nsmid", isa: "10.9", body: "mov.u32 $d, %nsmid;", operands: *u32,
     doc: "A bound above every `%smid`. It may exceed the number of multiprocessors."}
  - {ptx: "%gridid", isa: "10.10", body: "mov.u64 $d, %gridid;", operands: &u64 {d: out u64},
     doc: "A number that tells this launch from the others in its context."}

  - {ptx: "%is_explicit_cluster", isa: "10.11", body: "mov.pred $d, %is_explicit_cluster;",
     operands: {d: out pred}, doc: "Whether the launch set a cluster size."}
  - {ptx: "%clusterid.<dim>", isa: "10.12", body: "mov.<dim.vec>.u32 $d, %clusterid.<dim>;", operands: *dims,
     doc: "The cluster's index within the grid. <dim.doc>"}
  - {ptx: "%nclusterid.<dim>", isa: "10.13", body: "mov.<dim.vec>.u32 $d, %nclusterid.<dim>;", operands: *dims,
     doc: "The grid's size in clusters. <dim.doc>"}
  - {ptx: "%cluster_ctaid.<dim>", isa: "10.14", body: "mov.<dim.vec>.u32 $d, %cluster_ctaid.<dim>;", operands: *dims,
     doc: "The block's index within its cluster. <dim.doc>"}
  - {ptx: "%cluster_nctaid.<dim>", isa: "10.15", body: "mov.<dim.vec>.u32 $d, %cluster_nctaid.<dim>;", operands: *dims,
     doc: "The cluster's size in blocks, by dimension. <dim.doc>"}
  - {ptx: "%cluster_ctarank", isa: "10.16", body: "mov.u32 $d, %cluster_ctarank;", operands: *u32,
     doc: "The block's rank within its cluster, as `mapa` and multicast masks count it."}
  - {ptx: "%cluster_nctarank", isa: "10.17", body: "mov.u32 $d, %cluster_nctarank;", operands: *u32,
     doc: "The number of blocks in the cluster."}

  - {ptx: "%lanemask_eq", isa: "10.18", body: "mov.u32 $d, %lanemask_eq;", operands: *u32,
     doc: "The mask of this lane alone."}
  - {ptx: "%lanemask_le", isa: "10.19", body: "mov.u32 $d, %lanemask_le;", operands: *u32,
     doc: "The mask of this lane and those below it."}
  - {ptx: "%lanemask_lt", isa: "10.20", body: "mov.u32 $d, %lanemask_lt;", operands: *u32,
     doc: "The mask of the lanes below this one."}
  - {ptx: "%lanemask_ge", isa: "10.21", body: "mov.u32 $d, %lanemask_ge;", operands: *u32,
     doc: "The mask of this lane and those above it."}
  - {ptx: "%lanemask_gt", isa: "10.22", body: "mov.u32 $d, %lanemask_gt;", operands: *u32,
     doc: "The mask of the lanes above this one."}

  - {ptx: "%clock", isa: "10.23", body: "mov.u32 $d, %clock;", operands: *u32, effects: state,
     doc: "The low 32 bits of the multiprocessor's cycle counter, which wrap around."}
  - {ptx: "%clock_hi", isa: "10.23", body: "mov.u32 $d, %clock_hi;", operands: *u32, effects: state,
     doc: "The high 32 bits of the multiprocessor's cycle counter."}
  - {ptx: "%clock64", isa: "10.24", body: "mov.u64 $d, %clock64;", operands: *u64, effects: state,
     doc: "The multiprocessor's cycle counter. Readings from different multiprocessors don't compare."}
  - {ptx: "%pm<n>", isa: "10.25", body: "mov.u32 $d, %pm<n>;", operands: *u32, effects: state, axes: {n: 0..7},
     doc: "The low 32 bits of a performance counter, whose meaning PTX leaves open."}
  - {ptx: "%pm<n>_64", isa: "10.26", body: "mov.u64 $d, %pm<n>_64;", operands: *u64, effects: state, axes: {n: 0..7},
     doc: "A performance counter, whose meaning PTX leaves open."}
  - {ptx: "%envreg<n>", isa: "10.27", body: "mov.b32 $d, %envreg<n>;", operands: &b32 {d: out b32}, axes: {n: 0..31},
     doc: "A value that the driver sets for the launch, and whose meaning it defines."}
  - {ptx: "%globaltimer", isa: "10.28", body: "mov.u64 $d, %globaltimer;", operands: *u64, effects: state,
     doc: "The device's timer in nanoseconds. How often it ticks depends on the GPU."}
  - {ptx: "%globaltimer_<half>", isa: "10.28", body: "mov.u32 $d, %globaltimer_<half>;", operands: *u32, effects: state,
     axes: {half: [lo, hi]},
     doc: "Half of the device's nanosecond timer. Two halves read apart may not belong together."}

  - {ptx: "%reserved_smem_offset_<part>", isa: "10.29", body: "mov.b32 $d, %reserved_smem_offset_<part>;",
     operands: *b32, axes: {part: [begin, end, cap, 0, 1]},
     doc: "A bound of, or an offset into, the shared memory kept for system software. Kernels must not touch it."}
  - {ptx: "%total_smem_size", isa: "10.30", body: "mov.u32 $d, %total_smem_size;", operands: *u32,
     doc: "The block's static and dynamic shared memory in bytes, rounded up to the allocation unit."}
  - {ptx: "%aggr_smem_size", isa: "10.31", body: "mov.u32 $d, %aggr_smem_size;", operands: *u32,
     doc: "The block's shared memory in bytes, with the part kept for system software. An H100 does not round it up."}
  - {ptx: "%dynamic_smem_size", isa: "10.32", body: "mov.u32 $d, %dynamic_smem_size;", operands: *u32,
     doc: "The block's dynamic shared memory in bytes, as given at launch."}

  - {ptx: "%current_graph_exec", isa: "10.33", body: "mov.u64 $d, %current_graph_exec;", operands: *u64,
     doc: "The handle of the device graph that launched this kernel, or 0."}
  - {ptx: "%perctamemoryoffset", isa: "10.34", body: "mov.u64 $d, %perctamemoryoffset;", operands: *u64,
     probe: {directives: .minperctamemory 1024},
     doc: "The address of this block's own slice of global memory. The kernel must have `.minperctamemory`."}
  - {ptx: "%perctamemorysize", isa: "10.35", body: "mov.u32 $d, %perctamemorysize;", operands: *u32,
     probe: {directives: .minperctamemory 1024},
     doc: "The size in bytes of each block's own slice of global memory. It is 0 if the driver provides none. The kernel
       must have `.minperctamemory`."}
  - {ptx: "%locality_domain_id", body: "mov.u32 $d, %locality_domain_id;", operands: *u32, effects: state,
     doc: "The locality domain of the multiprocessor that the thread is on."}
  - {ptx: "%locality_domain_supplemental_sm", body: "mov.u32 $d, %locality_domain_supplemental_sm;", operands: *u32,
     effects: state, doc: "Whether this multiprocessor is one of its locality domain's supplemental ones."}

search:
  words:
    sreg: [special register]
    "%tid": [thread id, thread index, thread idx, S2R]
    "%ntid": [block size, block dim, block dimension, threads per block, number of threads, how many threads]
    "%ctaid": [block id, block index, block idx, cta id, cta index]
    "%nctaid": [blocks in grid, grid size, grid dim, grid dimension, number of blocks, how many blocks]
    "%laneid": [lane, lane id, lane index, lane number, warp size, warpsize]
    "%warpid": [warp id, warp index, warp slot]
    "%nwarpid": [number of warps, warp count, how many warps]
    "%smid": [sm id, sm index, which sm, multiprocessor id, streaming multiprocessor]
    "%nsmid": [number of sms, sm count, multiprocessor count, how many sms]
    "%gridid": [grid id, launch id]
    "%clusterid": [cluster id, cluster index]
    "%nclusterid": [number of clusters, cluster count]
    "%cluster_ctaid": [block index in cluster, block id in cluster]
    "%cluster_nctaid": [cluster dim, cluster dimension, cluster shape]
    "%cluster_ctarank": [block rank, cluster rank, cta rank, rank in cluster]
    "%cluster_nctarank": [cluster size, blocks per cluster]
    "%lanemask": [lane mask]
    "%lanemask_lt": [lower lanes, preceding lanes, prefix]
    "%{clock,clock64}": [cycle counter, cycles, clock cycles, timing, latency, measure elapsed time, benchmark, profile,
      CS2R]
    "%globaltimer": [timer, time, global timer, wall clock, timestamp, nanoseconds, measure elapsed time]
    "%pm{0..7}": [performance counter]
    "%{total,aggr,dynamic}_smem_size": [shared memory size]
    "%dynamic_smem_size": [dynamic shared memory]
    "%current_graph_exec": [cuda graph]
  intrinsics:
    threadIdx.{x,y,z}: "%tid.{x,y,z}"
    blockIdx.{x,y,z}: "%ctaid.{x,y,z}"
    blockDim.{x,y,z}: "%ntid.{x,y,z}"
    gridDim.{x,y,z}: "%nctaid.{x,y,z}"
    threadIdx: "%tid"
    "{blockIdx,blockDim,gridDim}": "%{ctaid,ntid,nctaid}"
    clock64: "%clock64"
    __cluster{Idx,Dim,GridDimInClusters,RelativeBlockIdx}: "%{clusterid,cluster_nctaid,nclusterid,cluster_ctaid}"
    __cluster{RelativeBlockRank,SizeInBlocks}: "%cluster_{,n}ctarank"
    __clusterDimIsSpecified: "%is_explicit_cluster"
  usual: ["%{tid,ntid,ctaid,nctaid,clusterid,nclusterid,cluster_ctaid,cluster_nctaid}.x"]
