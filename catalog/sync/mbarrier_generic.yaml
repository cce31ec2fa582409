# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mbarrier_generic
doc: >-
  The `mbarrier` operations on a generic pointer, which must point into shared memory. Only the forms that return
  nothing may be given a barrier in another CTA of the cluster.
equivalents: {release: "", acquire: "", cta: ""}

entries:
  - ptx: mbarrier.init.b64 [$barrier], $count
    isa: 9.7.15.16.12
    doc: >-
      Sets up a barrier in this CTA that expects `count` arrivals a phase, from 1 to 2^20 - 1. One thread does this,
      and synchronizes with the others before they use it.
    operands: {barrier: generic align 8, count: u32}
    effects: write

  - ptx: mbarrier.inval.b64 [$barrier]
    isa: 9.7.15.16.13
    doc: Ends the life of a barrier in this CTA. Nothing may still wait on it or signal it.
    operands: {barrier: generic align 8}
    effects: write

  - ptx: mbarrier.expect_tx.<order>.b64 [$barrier], $bytes
    isa: 9.7.15.16.14
    doc: Adds `bytes` to what the current phase waits for, without arriving. The total must stay below 2^20.
    operands: {barrier: generic align 8, bytes: u32}
    effects: read_write
    equivalents: &relaxed {relaxed: "", cta: ""}
    variants: &transactions
      - {order: ["", relaxed.cluster]}

  - ptx: mbarrier.complete_tx.<order>.b64 [$barrier], $bytes
    isa: 9.7.15.16.15
    doc: Counts `bytes` as delivered, as a finished copy would. It moves no data and orders none.
    operands: {barrier: generic align 8, bytes: u32}
    effects: read_write
    equivalents: *relaxed
    variants: *transactions

  - ptx: mbarrier.<arrive>.<order>.b64 $state, [$barrier], $count
    suffix: <count>
    isa: 9.7.15.16.16
    doc: >-
      Arrives once, or `count` times, at a barrier in this CTA, and returns a token for the phase. `arrive_drop`
      also makes later phases expect that many fewer.
    operands: {state: out b64, barrier: generic align 8, count: u32 if <count>}
    effects: read_write
    variants: &counted
      - arrive: [arrive, arrive_drop]
        order: &releases ["", release.cluster, relaxed.cta, relaxed.cluster]
        count: ["", count]

  - ptx: mbarrier.<arrive>.<order>.b64 _, [$barrier], $count
    suffix: <count>_sink
    isa: 9.7.15.16.16
    doc: >-
      Arrives once, or `count` times, at a barrier in any running CTA of the cluster. `arrive_drop` also makes later
      phases expect that many fewer.
    operands: {barrier: generic align 8, count: u32 if <count>}
    effects: read_write
    variants: *counted

  - ptx: mbarrier.<arrive>.expect_tx.<order>.b64 $state, [$barrier], $bytes
    isa: 9.7.15.16.16
    doc: >-
      Expects `bytes` and arrives once at a barrier in this CTA, and returns a token for the phase. `arrive_drop`
      also drops out of later phases.
    operands: {state: out b64, barrier: generic align 8, bytes: u32}
    effects: read_write
    variants: &ordered
      - {arrive: [arrive, arrive_drop], order: *releases}

  - ptx: mbarrier.<arrive>.expect_tx.<order>.b64 _, [$barrier], $bytes
    suffix: sink
    isa: 9.7.15.16.16
    doc: >-
      Expects `bytes` and arrives once at a barrier in any running CTA of the cluster. `arrive_drop` also drops out
      of later phases.
    operands: {barrier: generic align 8, bytes: u32}
    effects: read_write
    variants: *ordered

  - ptx: mbarrier.<arrive>.noComplete.b64 $state, [$barrier], $count
    isa: 9.7.15.16.16
    doc: >-
      Arrives `count` times at a barrier in this CTA, which must not complete the phase. `arrive_drop` also makes
      later phases expect that many fewer.
    operands: {state: out b64, barrier: generic align 8, count: u32}
    effects: read_write
    variants:
      - {arrive: [arrive, arrive_drop]}

  - ptx: mbarrier.<wait>.<order>.b64 $done, [$barrier], $state, $time_hint
    suffix: <timed>
    isa: 9.7.15.16.19
    doc: >-
      Tells whether the phase of the token `state` has completed, at a barrier in this CTA. `try_wait` may first
      sleep, for about `time_hint` ns if given. No clobber protects `__restrict__` data: such reads may move above
      the wait or become `ld.global.nc`.
    operands: {done: out pred, barrier: generic align 8, state: b64, time_hint: u32 if <timed>}
    effects: read_write
    variants: &waits
      - {wait: test_wait, order: &acquires ["", acquire.cluster, relaxed.cta, relaxed.cluster], timed: ""}
      - {wait: try_wait, order: *acquires, timed: ["", time_hint]}

  - ptx: mbarrier.<wait>.parity.<order>.b64 $done, [$barrier], $parity, $time_hint
    suffix: <timed>
    isa: 9.7.15.16.19
    doc: >-
      Tells whether the phase with this parity has completed, at a barrier in this CTA. `try_wait` may first sleep,
      for about `time_hint` ns if given. No clobber protects `__restrict__` data: such reads may move above the
      wait or become `ld.global.nc`.
    operands: {done: out pred, barrier: generic align 8, parity: u32, time_hint: u32 if <timed>}
    effects: read_write
    variants: *waits

  - ptx: mbarrier.<wait>.<order>.b64
    suffix: loop
    isa: 9.7.15.16.19
    doc: >-
      Blocks until the phase of the token `state` has completed, at a barrier in this CTA. No clobber protects
      `__restrict__` data: such reads may move above the wait or become `ld.global.nc`.
    body: |
      .reg .pred done;
      retry:
      mbarrier.<wait>.<order>.b64 done, [$barrier], $state;
      @!done bra retry;
    operands: {barrier: generic align 8, state: b64}
    effects: read_write
    variants: &loops
      - {wait: [test_wait, try_wait], order: ["", acquire.cluster]}

  - ptx: mbarrier.<wait>.parity.<order>.b64
    suffix: loop
    isa: 9.7.15.16.19
    doc: >-
      Blocks until the phase with this parity has completed, at a barrier in this CTA. The first phase has parity 0.
      The barrier must not get two phases ahead of a waiter, which could then block for ever. No clobber protects
      `__restrict__` data: such reads may move above the wait or become `ld.global.nc`.
    body: |
      .reg .pred done;
      retry:
      mbarrier.<wait>.parity.<order>.b64 done, [$barrier], $parity;
      @!done bra retry;
    operands: {barrier: generic align 8, parity: u32}
    effects: read_write
    variants: *loops
