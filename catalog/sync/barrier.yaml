# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: barrier
doc: >-
  Hardware barriers for a warp, a CTA and a cluster. A CTA has sixteen, numbered from 0; `__syncthreads` uses 0.
  `bar` is `barrier.aligned`: the threads that take part must not have diverged.
isa: 9.7.15.1
equivalents: {bar: barrier.aligned, cta: ""}

tables:
  count:
    "": {who: cta}
    count: {who: warp}

entries:
  - ptx: <bar>.sync $id, $threads
    suffix: <count>
    doc: >-
      Waits at barrier `id` for the whole CTA, or for `threads` threads, and orders their memory. `id` is below 16
      and `threads` a multiple of 32. For `bar`, whole warps must run the same instruction. No clobber protects
      `__restrict__` data: such reads may move above the wait or become `ld.global.nc`.
    operands: {id: u32, threads: u32 if <count>}
    effects: read_write
    converges: <count.who>
    variants: &counted
      - {bar: [bar, barrier], count: ["", count]}

  - ptx: <bar>.arrive $id, $threads
    doc: >-
      Counts this warp toward the `threads` that barrier `id` waits for, and goes on. `threads` is a nonzero
      multiple of 32. The warp must not use this barrier again until it has completed.
    operands: {id: u32, threads: u32}
    effects: read_write
    converges: warp
    variants:
      - {bar: [bar, barrier]}

  - ptx: <bar>.red.popc.u32 $d, $id, $threads, $vote
    suffix: <count>
    doc: >-
      Waits at barrier `id` and counts the threads whose `vote` is true. All of the CTA, or `threads` threads in
      whole warps, must use this reduction. No clobber protects `__restrict__` data: such reads may move above
      the wait or become `ld.global.nc`.
    operands: {d: out u32, id: u32, threads: u32 if <count>, vote: pred}
    effects: read_write
    converges: <count.who>
    variants: *counted

  - ptx: <bar>.red.<op>.pred $d, $id, $threads, $vote
    suffix: <count>
    doc: >-
      Waits at barrier `id` and tells whether `vote` holds in all threads (`and`) or any (`or`). All of the CTA, or
      `threads` threads in whole warps, must use this reduction. No clobber protects `__restrict__` data: such
      reads may move above the wait or become `ld.global.nc`.
    operands: {d: out pred, id: u32, threads: u32 if <count>, vote: pred}
    effects: read_write
    converges: <count.who>
    variants:
      - {bar: [bar, barrier], op: [and, or], count: ["", count]}

  - ptx: bar.warp.sync $membermask
    isa: 9.7.15.2
    doc: >-
      Waits for the lanes in `membermask`, and orders their memory. Each must call it with the same mask, which
      includes the caller. No clobber protects `__restrict__` data: such reads may move above the wait or become
      `ld.global.nc`.
    operands: {membermask: b32}
    effects: read_write
    converges: warp

  - ptx: barrier.cluster.arrive.<order>.<aligned>
    isa: 9.7.15.3
    doc: >-
      Arrives at the cluster's barrier and goes on, releasing earlier writes unless `relaxed`. Every thread of the
      cluster arrives once, then waits. With `aligned`, the whole warp must run the same instruction.
    effects: read_write
    converges: cluster
    equivalents: {release: ""}
    variants:
      - {order: ["", relaxed], aligned: ["", aligned]}

  - ptx: barrier.cluster.wait.<aligned>
    isa: 9.7.15.3
    doc: >-
      Waits until every thread of the cluster has arrived, and acquires what they released. With `aligned`, the
      whole warp must run the same instruction. No clobber protects `__restrict__` data: such reads may move above
      the wait or become `ld.global.nc`.
    effects: read_write
    converges: cluster
    equivalents: {acquire: ""}
    variants:
      - {aligned: ["", aligned]}
