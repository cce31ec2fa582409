# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: barrier
isa: 9.7.15.1
effects: read_write
orders: true
equivalents: {bar: barrier.aligned, cta: ""}
axes: {bar: [bar, barrier], cta: ["", cta], aligned: ["", aligned], count: ["", count], negated: ["", negated]}
constraints:
  - {when: {bar: bar}, only: {aligned: ""}, because: "`bar` already means `barrier.aligned`, and takes no `.aligned`."}
prose:
  together: With `aligned`, the whole warp must run the same instruction.
  named: >-
    `id` is below 16, and `__syncthreads` uses 0. With `bar` or `aligned`, whole warps must run the same instruction:
    the threads that take part must not have diverged.
  reduction: All of the CTA, or `threads` threads in whole warps, must use this reduction. <prose.named>
tables:
  count:
    "": {who: cta}
    count: {who: warp}
  negated:
    "": {sign: "", truth: "true"}
    negated: {sign: "!", truth: "false"}

entries:
  - ptx: <bar>.<cta>.sync.<aligned> $id, $threads
    suffix: <count>
    doc: >-
      Waits at barrier `id` for the whole CTA, or for `threads` threads, and orders their memory. `threads` is a
      multiple of 32. <prose.named> <prose.restrict_moves>
    operands: {id: u32, threads: u32 if <count>}
    converges: <count.who>

  - ptx: <bar>.<cta>.arrive.<aligned> $id, $threads
    doc: >-
      Counts this warp toward the `threads` that barrier `id` waits for, and goes on. `threads` is a nonzero multiple
      of 32. The warp must not use this barrier again until it has completed. <prose.named>
    operands: {id: u32, threads: u32}
    converges: warp

  - ptx: <bar>.<cta>.red.popc.<aligned>.u32 $d, $id, $threads, <negated.sign>$vote
    suffix: <count>_<negated>
    doc: >-
      Waits at barrier `id` and counts the threads whose `vote` is <negated.truth>. <prose.reduction>
      <prose.restrict_moves>
    operands: {d: out u32, id: u32, threads: u32 if <count>, vote: pred}
    converges: <count.who>

  - ptx: <bar>.<cta>.red.<op>.<aligned>.pred $d, $id, $threads, <negated.sign>$vote
    suffix: <count>_<negated>
    doc: >-
      Waits at barrier `id` and tells whether `vote` is <negated.truth> in all threads (`and`) or any (`or`).
      <prose.reduction> <prose.restrict_moves>
    operands: {d: out pred, id: u32, threads: u32 if <count>, vote: pred}
    converges: <count.who>
    axes: {op: [and, or]}

  - ptx: bar.warp.sync $membermask
    isa: 9.7.15.2
    doc: >-
      Waits for the lanes in `membermask`, and orders their memory. Each must call it with the same mask, which
      includes the caller. <prose.restrict_moves>
    operands: {membermask: b32}
    converges: warp

  - ptx: barrier.cluster.arrive.<order>.<aligned>
    isa: 9.7.15.3
    doc: >-
      Arrives at the cluster's barrier and goes on, releasing earlier writes unless `relaxed`. Every thread of the
      cluster arrives once, then waits. <prose.together>
    converges: cluster
    equivalents: {release: ""}
    axes: {order: ["", release, relaxed]}

  - ptx: barrier.cluster.wait.<order>.<aligned>
    isa: 9.7.15.3
    doc: >-
      Waits until every thread of the cluster has arrived, and acquires what they released. <prose.together>
      <prose.restrict_moves>
    converges: cluster
    equivalents: {acquire: ""}
    axes: {order: ["", acquire]}

search:
  words:
    "{bar,barrier}.{sync,arrive,red}": [named barrier]
    bar.sync: [barrier, block barrier, synchronize, sync threads, synchronize threads, block sync, synchronize block,
      wait for all threads, wait for block]
    bar.sync.count: [partial barrier, subset of threads, subset of warps, some warps]
    "{bar,barrier}.red": [barrier reduction, block vote]
    bar.warp.sync: [warp barrier, warp sync, sync warp, synchronize warp, reconverge, wait for all lanes]
    barrier.cluster: [cluster barrier, cluster sync, synchronize cluster, sync cluster, wait for all blocks,
      sync all ctas, sync all blocks]
  intrinsics:
    __syncthreads: bar.sync
    __syncthreads_{count,and,or}: bar.red.{popc.u32,and.pred,or.pred}
    __barrier_sync: barrier.sync
    __syncwarp: bar.warp.sync
    __cluster_barrier_{arrive,arrive_relaxed,wait}: barrier.cluster.{arrive,arrive.relaxed,wait}
    cooperative_groups::thread_block::sync: barrier.sync
    cooperative_groups::cluster_group::sync: barrier.cluster
  usual: [barrier.cluster.arrive]
