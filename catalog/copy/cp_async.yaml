# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: cp_async
effects: read_write
equivalents: {shared::cta: shared}
prose:
  seen: "Other threads need a barrier to see the data. No clobber protects `__restrict__` data: such reads may move
    above the wait."
tables:
  cache:
    ca: {size: $size, any_size: yes, bytes: "`size`", doc: It caches in L1 and L2.}
    cg: {size: 16, any_size: "", bytes: 16, doc: It caches in L2 alone.}
  source:
    "": {size: "", ignore: "", doc: ""}
    src_size: {size: yes, ignore: "", doc: "Only `src_size` of them, at most all, are read, and the rest become zeros."}
    ignore_src: {size: "", ignore: yes, doc: It writes zeros instead where `ignore_src` is true.}

entries:
  - ptx: cp.async.<cache>.<space>.global.<hint>.<prefetch> [$dst], [$src], <cache.size>, $src_size, $ignore_src, $policy
    isa: 9.7.10.28.3.1
    suffix: <source>
    doc: >-
      Starts a copy of <cache.bytes> bytes from global to shared memory. <source.doc> Both addresses must be aligned to
      <cache.bytes>. <cache.doc> An L2 prefetch size or cache policy is only a hint. `cp.async.wait_group` or `wait_all`
      completes it for this thread; others also need a barrier.
    operands:
      dst: shared align <cache.size>
      src: const global align <cache.size>
      size: imm 4|8|16 if <cache.any_size>
      src_size: u32 if <source.size>
      ignore_src: pred if <source.ignore>
      policy: b64 if <hint>
    axes:
      cache: [ca, cg]
      space: [shared, shared::cta]
      prefetch: ["", L2::64B, L2::128B, L2::256B]
      source: ["", src_size, ignore_src]
    faults:
      - where: {hint: L2::cache_hint}
        what: ptxas can leave the policy unset where `dst` lies in dynamic shared memory, and the kernel then crashes.
        affects: {cuda: [13.0], fixed: 13.5, gpus: [sm_90]}

  - ptx: cp.async.commit_group
    isa: 9.7.10.28.3.2
    doc: Closes a group of this thread's copies since the last commit. A group may be empty, and has no inner order.

  - ptx: cp.async.wait_group $pending
    isa: 9.7.10.28.3.3
    doc: Waits until at most the `pending` newest groups of this thread's copies are unfinished. <prose.seen>
    operands: {pending: imm 0..63}
    orders: true

  - ptx: cp.async.wait_all
    isa: 9.7.10.28.3.3
    doc: Waits for all of this thread's copies, committed or not. <prose.seen>
    orders: true

  - ptx: cp.async.mbarrier.arrive.<noinc>.<space>.b64 [$barrier]
    isa: 9.7.15.16.18
    doc: >-
      Holds an mbarrier's phase open until this thread's earlier copies are done. With `noinc` this uses up one of
      the arrivals given to `mbarrier.init`; without, it uses none. The barrier must be in this CTA.
    operands: {barrier: <space.kind> align 8}
    axes: {noinc: ["", noinc], space: ["", shared, shared::cta]}

search:
  words:
    cp.async.{ca,cg}: [async copy, asynchronous copy, copy, memcpy, memcpy async, global to shared, pipeline]
    cp.async.cg: [16 bytes]
    cp.async.src_size: [zero fill, zfill]
    cp.async.commit_group: [async copy commit, pipeline commit]
    cp.async.{wait_group,wait_all}: [async copy wait, wait for copy, wait for async copy, pipeline wait,
      until copies finish, copy done, copy complete, DEPBAR]
    cp.async.mbarrier.arrive: [async copy barrier]
  intrinsics:
    __pipeline_memcpy_async: cp.async.cg.shared.global
    __pipeline_{commit,wait_prior}: cp.async.{commit,wait}_group
    __pipeline_arrive_on: cp.async.mbarrier.arrive
  usual: [cp.async.cg.shared.global]
