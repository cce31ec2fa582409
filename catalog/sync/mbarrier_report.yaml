# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mbarrier_report
doc: >-
  Mbarriers of `layout::v1`, on which fabric operations and checked copies report trouble. The primary phase
  completes as usual, and carries the report. The conditional phase completes only if nothing was reported.
isa: 9.7.15.16.19
equivalents: {shared: shared::cta, acquire: "", cta: ""}

tables:
  result:
    "": {value: ""}
    reported: {value: ""}
    report: {value: report}

entries:
  - ptx: mbarrier.init.<layout>.shared::cta.b64 [$barrier], $count
    isa: 9.7.15.16.12
    doc: >-
      Sets up a barrier of this layout that expects `count` arrivals a phase. Only `v1` takes reports, and its
      `count` is at most 511. One thread does this, and synchronizes with the others before they use it.
    operands: {barrier: shared align 8, count: u32}
    effects: write
    omits: Layouts with generic addresses.
    variants: &layouts
      - {layout: [layout::v0, layout::v1]}

  - ptx: mbarrier.check_layout.<layout>.shared::cta.b64 $matches, [$barrier]
    isa: 9.7.15.16.21
    doc: Tells whether a barrier was set up with this layout.
    operands: {matches: out pred, barrier: const shared align 8}
    effects: read
    omits: Generic addresses.
    variants: *layouts

  - ptx: mbarrier.pending_count.layout::v0.b64 $count, $state
    isa: 9.7.15.16.20
    doc: The arrivals still missing just before the one that returned `state`. That one must have been `noComplete`.
    operands: {count: out u32, state: b64}
    effects: pure

  - ptx: mbarrier.<wait>.phase_type::primary.<order>.shared::cta.b64 $done|$reported, $report, [$barrier], $state, $time_hint
    suffix: <result>_<timed>
    doc: >-
      Tells whether the primary phase of the token `state` has completed, and what was reported in it. `reported`
      and `report` mean nothing until `done`. No clobber protects `__restrict__` data: such reads may move above
      the wait or become `ld.global.nc`.
    operands:
      done: out pred
      reported: out pred if <result>
      report: out b8 if <result.value>
      barrier: shared align 8
      state: b64
      time_hint: u32 if <timed>
    effects: read_write
    omits: Phase types with generic addresses.
    variants: &reports
      - wait: [test_wait, try_wait]
        order: &acquires ["", acquire.cluster, relaxed.cta, relaxed.cluster]
        result: ["", reported, report]
        timed: ""
      - {wait: try_wait, order: *acquires, result: ["", reported, report], timed: time_hint}

  - ptx: >-
      mbarrier.<wait>.parity.phase_type::primary.<order>.shared::cta.b64
      $done|$reported, $report, [$barrier], $parity, $time_hint
    suffix: <result>_<timed>
    doc: >-
      Tells whether the primary phase with this parity has completed, and what was reported in it. `reported` and
      `report` mean nothing until `done`. No clobber protects `__restrict__` data: such reads may move above the
      wait or become `ld.global.nc`.
    operands:
      done: out pred
      reported: out pred if <result>
      report: out b8 if <result.value>
      barrier: shared align 8
      parity: u32
      time_hint: u32 if <timed>
    effects: read_write
    variants: *reports

  - ptx: mbarrier.<wait>.parity.phase_type::conditional.<order>.shared::cta.b64 $done, [$barrier], $parity, $time_hint
    suffix: <timed>
    doc: >-
      Tells whether the conditional phase with this parity has completed. A report holds that phase back. No clobber
      protects `__restrict__` data: such reads may move above the wait or become `ld.global.nc`.
    operands: {done: out pred, barrier: shared align 8, parity: u32, time_hint: u32 if <timed>}
    effects: read_write
    variants:
      - {wait: test_wait, order: *acquires, timed: ""}
      - {wait: try_wait, order: *acquires, timed: ["", time_hint]}
