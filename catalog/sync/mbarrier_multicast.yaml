# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mbarrier_multicast
doc: >-
  Signalling the mbarriers of several CTAs at once. Each CTA whose rank is set in `cta_mask` must be running, and
  is signalled at the offset of `barrier` in its own shared memory.
equivalents: {release: "", cta: ""}

entries:
  - ptx: mbarrier.expect_tx.<order>.shared::cluster.multicast::cluster::32b.b64 [$barrier], $bytes, $cta_mask
    isa: 9.7.15.16.14
    doc: Adds `bytes` to what the current phase waits for, in each CTA of `cta_mask`.
    operands: &bytes {barrier: cluster align 8, bytes: u32, cta_mask: b32}
    effects: read_write
    equivalents: &relaxed {relaxed: "", cta: ""}
    variants: &transactions
      - {order: ["", relaxed.cluster]}

  - ptx: mbarrier.complete_tx.<order>.shared::cluster.multicast::cluster::32b.b64 [$barrier], $bytes, $cta_mask
    isa: 9.7.15.16.15
    doc: Counts `bytes` as delivered, in each CTA of `cta_mask`. It moves no data and orders none.
    operands: *bytes
    effects: read_write
    equivalents: *relaxed
    variants: *transactions

  - ptx: mbarrier.<arrive>.<order>.shared::cluster.multicast::cluster::32b.b64 _, [$barrier], $count, $cta_mask
    suffix: <count>
    isa: 9.7.15.16.16
    doc: >-
      Arrives once, or `count` times, in each CTA of `cta_mask`. `arrive_drop` also makes later phases expect that
      many fewer.
    operands: {barrier: cluster align 8, count: u32 if <count>, cta_mask: b32}
    effects: read_write
    variants:
      - arrive: [arrive, arrive_drop]
        order: &releases ["", release.cluster, relaxed.cta, relaxed.cluster]
        count: ["", count]

  - ptx: mbarrier.<arrive>.expect_tx.<order>.shared::cluster.multicast::cluster::32b.b64 _, [$barrier], $bytes, $cta_mask
    isa: 9.7.15.16.16
    doc: Expects `bytes` and arrives once, in each CTA of `cta_mask`. `arrive_drop` also drops out of later phases.
    operands: *bytes
    effects: read_write
    variants:
      - {arrive: [arrive, arrive_drop], order: *releases}
