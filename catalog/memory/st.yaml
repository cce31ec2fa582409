# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: st
isa: 9.7.10.11
effects: write
wider: $widenable
orders: {order: release}
meanings: {value: at addr}
equivalents: {u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

axes:
  space: ["", global, local, shared, shared::cta, shared::cluster]
  cop: ["", wb, cg, cs, wt]
  vec: ["", v2, v4, v8]
  type: $access_types

constraints: [$access_rules]
faults:
  - where: {vec: v8, type.bits: [8, 16]}
    what: The manual gives `.v8` only 32-bit types. ptxas takes this one, and stores only its first element.
    affects: {cuda: [13.5]}
prose:
  hints: <cop.doc> <l1_priority.doc> <l2_priority.doc> <hint.access_note>
  legacy: >-
    Prefer the L1 eviction priorities to the legacy cache operators, which are only hints and order nothing: to signal
    another thread, use a relaxed or release store. `wb` writes back, `cg` caches in L2 alone, `cs` marks the data as
    streaming, and `wt` writes through L2 to system memory.
  ordered: >-
    Stores to <space.accessed>, which other threads in the scope may be reading. `relaxed` orders nothing else;
    `release` publishes this thread's earlier accesses to whoever acquires the value. Both are for global and shared
    memory alone.
  volatile: >-
    Stores to <space.accessed> every time, like a relaxed store at system scope. It is never merged or dropped, but
    orders no other access: to publish data behind a flag, use a release store.

tables:
  order: {volatile: {doc: <prose.volatile>}, relaxed: {doc: <prose.ordered>}, release: {doc: <prose.ordered>}}
  cop: {"": {doc: ""}, wb: &legacy {doc: <prose.legacy>}, cg: *legacy, cs: *legacy, wt: *legacy}

entries:
  - ptx: st.<weak>.<space>.<cop>.<l1_priority>.<l2_priority>.<hint>.<vec>.<type> [$addr], $value, $policy
    doc: Stores to <space.accessed>, with no ordering. <prose.aligned> <space.access_note> <prose.hints>
    operands: &operands
      addr: <space.kind> align <vec.count * type.bytes>
      value: <type> <vec.list>
      policy: b64 if <hint>
    axes: {weak: ["", weak]}
    equivalents: {weak: "", shared::cta: shared}
    omits: "`st.param`, which needs the name of a PTX variable, and `_` in place of a vector's element."

  - ptx: st.<order>.<scope>.<space>.<cop>.<l1_priority>.<l2_priority>.<hint>.<vec>.<type> [$addr], $value, $policy
    doc: <order.doc> <prose.aligned> <space.access_note> <prose.atomic_elements> <prose.hints>
    operands: *operands
    axes: {order: [volatile, relaxed, release], scope: ["", $scopes]}
    equivalents: {shared::cta: shared}

  - ptx: st.mmio.<sem>.sys.<space>.<type> [$addr], $value
    doc: >-
      Writes a memory-mapped device register, exactly once. `addr` must lie in global memory and be aligned to the
      access. `release` also orders this thread's earlier accesses before the write.
    operands: {addr: <space.kind> align <type.bytes>, value: <type>}
    axes: {sem: [relaxed, release], space: ["", global]}
    orders: {sem: release}

search:
  words:
    st: [store, write, write memory]
    st.{release,relaxed}: [atomic store, set flag, signal]
    st.cs: [streaming store]
    st.wt: [write through]
    st.wb: [write back]
    st.v4.b32: [store int4]
    st.mmio: [memory mapped io]
  intrinsics:
    __st{wb,cg,cs,wt}: st.global.{wb,cg,cs,wt}
  usual: ["st.{global,shared}.{,v4}.b32", "st.{release,relaxed}.gpu.global.b32"]
