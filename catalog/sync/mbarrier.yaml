# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mbarrier
doc: >-
  Barriers in shared memory that count arrivals and bytes. A phase completes when every expected arrival and
  every expected byte has come. Arrivals release and waits acquire at CTA scope unless a form says otherwise.
equivalents: {shared: shared::cta, release: "", acquire: "", cta: ""}

tables:
  space:
    shared::cta: {kind: shared}
    shared::cluster: {kind: cluster}

entries:
  - ptx: mbarrier.init.shared::cta.b64 [$barrier], $count
    isa: 9.7.15.16.12
    doc: >-
      Sets up a barrier that expects `count` arrivals a phase, from 1 to 2^20 - 1. One thread does this, and
      synchronizes with the others before they use it; other CTAs also need `fence.mbarrier_init`.
    operands: {barrier: shared align 8, count: u32}
    effects: write
    guarded: true

  - ptx: mbarrier.inval.shared::cta.b64 [$barrier]
    isa: 9.7.15.16.13
    doc: Ends a barrier's life, so that its memory can be reused. Nothing may still wait on it or signal it.
    operands: {barrier: shared align 8}
    effects: write

  - ptx: mbarrier.expect_tx.<order>.<space>.b64 [$barrier], $bytes
    isa: 9.7.15.16.14
    doc: Adds `bytes` to what the current phase waits for, without arriving. The total must stay below 2^20.
    operands: {barrier: <space.kind> align 8, bytes: u32}
    effects: read_write
    equivalents: &relaxed {shared: shared::cta, relaxed: "", cta: ""}
    variants: &transactions
      - {order: ["", relaxed.cluster], space: [shared::cta, shared::cluster]}

  - ptx: mbarrier.complete_tx.<order>.<space>.b64 [$barrier], $bytes
    isa: 9.7.15.16.15
    doc: Counts `bytes` as delivered, as a finished copy would. It moves no data and orders none.
    operands: {barrier: <space.kind> align 8, bytes: u32}
    effects: read_write
    equivalents: *relaxed
    variants: *transactions

  - ptx: mbarrier.arrive.<order>.shared::cta.b64 $state, [$barrier], $count
    suffix: <count>
    isa: 9.7.15.16.16
    doc: Arrives once, or `count` times, and returns a token for waiting on this phase.
    operands: {state: out b64, barrier: shared align 8, count: u32 if <count>}
    effects: read_write
    variants: &counted
      - {order: &releases ["", release.cluster, relaxed.cta, relaxed.cluster], count: ["", count]}

  - ptx: mbarrier.arrive.<order>.shared::cta.b64 _, [$barrier], $count
    suffix: <count>_sink
    isa: 9.7.15.16.16
    doc: Arrives once, or `count` times, and returns nothing. Wait for the phase by its parity.
    operands: {barrier: shared align 8, count: u32 if <count>}
    effects: read_write
    variants: *counted
    guarded: [{order: "", count: ""}]

  - ptx: mbarrier.arrive.<order>.shared::cluster.b64 _, [$barrier], $count
    suffix: <count>
    isa: 9.7.15.16.16
    doc: >-
      Arrives once, or `count` times, at a barrier in any CTA of the cluster. That CTA must be running, and sees
      this thread's writes only with `release.cluster`.
    operands: {barrier: cluster align 8, count: u32 if <count>}
    effects: read_write
    variants: *counted
    guarded: [{order: ["", release.cluster], count: ""}]

  - ptx: mbarrier.arrive.expect_tx.<order>.shared::cta.b64 $state, [$barrier], $bytes
    isa: 9.7.15.16.16
    doc: Adds `bytes` to what the phase waits for, arrives once, and returns a token for the phase.
    operands: {state: out b64, barrier: shared align 8, bytes: u32}
    effects: read_write
    variants: &ordered
      - {order: *releases}

  - ptx: mbarrier.arrive.expect_tx.<order>.shared::cta.b64 _, [$barrier], $bytes
    suffix: sink
    isa: 9.7.15.16.16
    doc: Adds `bytes` to what the phase waits for, then arrives once. Wait for the phase by its parity.
    operands: {barrier: shared align 8, bytes: u32}
    effects: read_write
    variants: *ordered
    guarded: [{order: ""}]

  - ptx: mbarrier.arrive.expect_tx.<order>.shared::cluster.b64 _, [$barrier], $bytes
    isa: 9.7.15.16.16
    doc: Expects `bytes` and arrives once at a barrier in any CTA of the cluster. That CTA must be running.
    operands: {barrier: cluster align 8, bytes: u32}
    effects: read_write
    variants: *ordered
    guarded: [{order: ""}]

  - ptx: mbarrier.arrive.noComplete.shared::cta.b64 $state, [$barrier], $count
    isa: 9.7.15.16.16
    doc: Arrives `count` times, which must not complete the phase. `mbarrier.pending_count` reads the token.
    operands: {state: out b64, barrier: shared align 8, count: u32}
    effects: read_write

  - ptx: mbarrier.arrive.noComplete.shared::cta.b64 _, [$barrier], $count
    suffix: sink
    isa: 9.7.15.16.16
    doc: Arrives `count` times, which must not complete the phase, and returns nothing.
    operands: {barrier: shared align 8, count: u32}
    effects: read_write

  - ptx: mbarrier.arrive_drop.<order>.shared::cta.b64 $state, [$barrier], $count
    suffix: <count>
    isa: 9.7.15.16.17
    doc: Arrives once, or `count` times, and makes later phases expect that many fewer. Returns a token for this phase.
    operands: {state: out b64, barrier: shared align 8, count: u32 if <count>}
    effects: read_write
    variants: *counted

  - ptx: mbarrier.arrive_drop.<order>.shared::cta.b64 _, [$barrier], $count
    suffix: <count>_sink
    isa: 9.7.15.16.17
    doc: Arrives once, or `count` times, and makes later phases expect that many fewer.
    operands: {barrier: shared align 8, count: u32 if <count>}
    effects: read_write
    variants: *counted

  - ptx: mbarrier.arrive_drop.<order>.shared::cluster.b64 _, [$barrier], $count
    suffix: <count>
    isa: 9.7.15.16.17
    doc: Arrives once, or `count` times, in any CTA of the cluster, and drops out of later phases.
    operands: {barrier: cluster align 8, count: u32 if <count>}
    effects: read_write
    variants: *counted

  - ptx: mbarrier.arrive_drop.expect_tx.<order>.shared::cta.b64 $state, [$barrier], $bytes
    isa: 9.7.15.16.17
    doc: Expects `bytes`, arrives once and drops out of later phases. Returns a token for this phase.
    operands: {state: out b64, barrier: shared align 8, bytes: u32}
    effects: read_write
    variants: *ordered

  - ptx: mbarrier.arrive_drop.expect_tx.<order>.shared::cta.b64 _, [$barrier], $bytes
    suffix: sink
    isa: 9.7.15.16.17
    doc: Expects `bytes`, arrives once and drops out of later phases.
    operands: {barrier: shared align 8, bytes: u32}
    effects: read_write
    variants: *ordered

  - ptx: mbarrier.arrive_drop.expect_tx.<order>.shared::cluster.b64 _, [$barrier], $bytes
    isa: 9.7.15.16.17
    doc: Expects `bytes` and arrives once in any CTA of the cluster, and drops out of later phases.
    operands: {barrier: cluster align 8, bytes: u32}
    effects: read_write
    variants: *ordered

  - ptx: mbarrier.arrive_drop.noComplete.shared::cta.b64 $state, [$barrier], $count
    isa: 9.7.15.16.17
    doc: Arrives `count` times, which must not complete the phase, and drops out of later phases.
    operands: {state: out b64, barrier: shared align 8, count: u32}
    effects: read_write

  - ptx: mbarrier.<wait>.<order>.shared::cta.b64 $done, [$barrier], $state, $time_hint
    suffix: <timed>
    isa: 9.7.15.16.19
    doc: >-
      Tells whether the phase of the token `state` has completed. It must be the current phase or the one before.
      `try_wait` may first sleep, for about `time_hint` ns if given. No clobber protects `__restrict__` data: such
      reads may move above the wait or become `ld.global.nc`.
    operands: {done: out pred, barrier: shared align 8, state: b64, time_hint: u32 if <timed>}
    effects: read_write
    variants: &waits
      - {wait: test_wait, order: &acquires ["", acquire.cluster, relaxed.cta, relaxed.cluster], timed: ""}
      - {wait: try_wait, order: *acquires, timed: ["", time_hint]}

  - ptx: mbarrier.<wait>.parity.<order>.shared::cta.b64 $done, [$barrier], $parity, $time_hint
    suffix: <timed>
    isa: 9.7.15.16.19
    doc: >-
      Tells whether the phase with this parity has completed. The first phase has parity 0. The phase meant must be
      the current one or the one before, as a parity tells no others apart. `try_wait` may first sleep, for about
      `time_hint` ns if given. No clobber protects `__restrict__` data: such reads may move above the wait or
      become `ld.global.nc`.
    operands: {done: out pred, barrier: shared align 8, parity: u32, time_hint: u32 if <timed>}
    effects: read_write
    variants: *waits

  - ptx: mbarrier.<wait>.<order>.shared::cta.b64
    suffix: <timed>_loop
    isa: 9.7.15.16.19
    doc: >-
      Blocks until the phase of the token `state` has completed. It must be the current phase or the one before. No
      clobber protects `__restrict__` data: such reads may move above the wait or become `ld.global.nc`.
    body: |
      .reg .pred done;
      retry:
      mbarrier.<wait>.<order>.shared::cta.b64 done, [$barrier], $state, $time_hint;
      @!done bra retry;
    operands: {barrier: shared align 8, state: b64, time_hint: u32 if <timed>}
    effects: read_write
    variants: *waits

  - ptx: mbarrier.<wait>.parity.<order>.shared::cta.b64
    suffix: <timed>_loop
    isa: 9.7.15.16.19
    doc: >-
      Blocks until the phase with this parity has completed. The first phase has parity 0, so waiting for 1 on a new
      barrier returns at once. The barrier must not get two phases ahead of a waiter, which could then block for ever.
      No clobber protects `__restrict__` data: such reads may move above the wait or become `ld.global.nc`.
    body: |
      .reg .pred done;
      retry:
      mbarrier.<wait>.parity.<order>.shared::cta.b64 done, [$barrier], $parity, $time_hint;
      @!done bra retry;
    operands: {barrier: shared align 8, parity: u32, time_hint: u32 if <timed>}
    effects: read_write
    variants: *waits

  - ptx: mbarrier.pending_count.b64 $count, $state
    isa: 9.7.15.16.20
    doc: The arrivals still missing just before the one that returned `state`. That one must have been `noComplete`.
    operands: {count: out u32, state: b64}
    effects: pure
