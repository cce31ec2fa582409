# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_async
doc: >-
  Asynchronous copies of 4 to 16 bytes a thread from global to shared memory. `ca` caches in L1 and L2, `cg` in L2
  alone. The L2 prefetch size and the cache policy are hints.
isa: 9.7.10.28.3.1
equivalents: {shared::cta: shared}

tables:
  space:
    shared::cta: {kind: shared}
    "": {kind: generic}

entries:
  - ptx: cp.async.ca.shared.global.<hint>.<prefetch> [$dst], [$src], $size, $policy
    doc: >-
      Starts a copy of `size` bytes from global to shared memory. Both addresses must be aligned to `size`.
      `cp.async.wait_group` or `wait_all` completes it for this thread; others also need a barrier.
    operands:
      dst: shared align $size
      src: const global align $size
      size: imm 4|8|16
      policy: b64 if <hint>
    effects: read_write
    variants: &hints
      - {hint: ["", L2::cache_hint], prefetch: ["", L2::64B, L2::128B, L2::256B]}
    guarded: true

  - ptx: cp.async.cg.shared.global.<hint>.<prefetch> [$dst], [$src], 16, $policy
    doc: >-
      Starts a copy of 16 aligned bytes from global to shared memory, past L1. `cp.async.wait_group` or
      `wait_all` completes it for this thread; others also need a barrier.
    operands: {dst: shared align 16, src: const global align 16, policy: b64 if <hint>}
    effects: read_write
    variants: *hints
    guarded: true

  - ptx: cp.async.ca.shared.global.<hint>.<prefetch> [$dst], [$src], $size, $src_size, $policy
    suffix: src_size
    doc: >-
      Starts a copy of `src_size` bytes, padded with zeros to `size`. `src_size` must not exceed `size`, to which
      both addresses are aligned. `cp.async.wait_group` or `wait_all` completes it.
    operands:
      dst: shared align $size
      src: const global align $size
      size: imm 4|8|16
      src_size: u32
      policy: b64 if <hint>
    effects: read_write
    variants: *hints
    guarded: [{hint: ""}]

  - ptx: cp.async.cg.shared.global.<hint>.<prefetch> [$dst], [$src], 16, $src_size, $policy
    suffix: src_size
    doc: >-
      Starts a copy of `src_size` bytes past L1, padded with zeros to 16. `src_size` must not exceed 16, to which
      both addresses are aligned. `cp.async.wait_group` or `wait_all` completes it.
    operands: {dst: shared align 16, src: const global align 16, src_size: u32, policy: b64 if <hint>}
    effects: read_write
    variants: *hints
    guarded: [{hint: ""}]

  - ptx: cp.async.ca.shared.global.<hint>.<prefetch> [$dst], [$src], $size, $ignore_src, $policy
    suffix: ignore_src
    doc: >-
      Starts a copy of `size` bytes, or writes zeros where `ignore_src` is true. Both addresses must be aligned
      to `size`. `cp.async.wait_group` or `wait_all` completes it.
    operands:
      dst: shared align $size
      src: const global align $size
      size: imm 4|8|16
      ignore_src: pred
      policy: b64 if <hint>
    effects: read_write
    variants: *hints

  - ptx: cp.async.cg.shared.global.<hint>.<prefetch> [$dst], [$src], 16, $ignore_src, $policy
    suffix: ignore_src
    doc: >-
      Starts a copy of 16 aligned bytes past L1, or writes zeros where `ignore_src` is true.
      `cp.async.wait_group` or `wait_all` completes it.
    operands: {dst: shared align 16, src: const global align 16, ignore_src: pred, policy: b64 if <hint>}
    effects: read_write
    variants: *hints

  - ptx: cp.async.commit_group
    isa: 9.7.10.28.3.2
    doc: Closes a group of this thread's copies since the last commit. A group may be empty, and has no inner order.
    effects: read_write

  - ptx: cp.async.wait_group $pending
    isa: 9.7.10.28.3.3
    doc: >-
      Waits until at most the `pending` newest groups of this thread's copies are unfinished. Other threads need a
      barrier to see the data. No clobber protects `__restrict__` data: such reads may move above the wait.
    operands: {pending: imm 0..63}
    effects: read_write

  - ptx: cp.async.wait_all
    isa: 9.7.10.28.3.3
    doc: >-
      Waits for all of this thread's copies, committed or not. Other threads need a barrier to see the data.
      No clobber protects `__restrict__` data: such reads may move above the wait.
    effects: read_write

  - ptx: cp.async.mbarrier.arrive.<noinc>.<space>.b64 [$barrier]
    isa: 9.7.15.16.18
    doc: >-
      Holds an mbarrier's phase open until this thread's earlier copies are done. With `noinc` this uses up one of
      the arrivals given to `mbarrier.init`; without, it uses none. The barrier must be in this CTA.
    operands: {barrier: <space.kind> align 8}
    effects: read_write
    variants:
      - {noinc: ["", noinc], space: [shared::cta, ""]}
