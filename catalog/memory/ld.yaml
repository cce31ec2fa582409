# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: ld
isa: 9.7.10.8
effects: read
wider: $widenable
orders: {order: acquire}
meanings: {value: at addr}
equivalents: {u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

axes:
  weak: ["", weak]
  space: ["", const, global, local, shared, shared::cta, shared::cluster]
  cop: ["", ca, cg, cs, lu, cv]
  prefetch: ["", L2::64B, L2::128B, L2::256B]
  vec: ["", v2, v4, v8]
  type: $access_types

constraints:
  - $access_rules
  - {never: {vec: v8, type.bits: [8, 16]}, because: "`.v8` needs a 32-bit type: ptxas crashes on a narrower one."}
  - {when: {prefetch: {not: ""}}, only: {space: ["", global]}, because: A prefetch size is for global memory.}

prose:
  hints: <cop.doc> <l1_priority.doc> <l2_priority.doc> <hint.access_note> <prefetch.doc>
  legacy: >-
    Prefer the L1 eviction priorities to the legacy cache operators, which are only hints and order nothing: to see
    another thread's writes, use a relaxed or acquire load. `ca` caches at every level, `cg` in L2 alone, `cs` and `lu`
    mark the data as read once, and `cv` fetches it again.
  ordered: >-
    Loads from <space.accessed>, which other threads in the scope may be writing. `relaxed` orders nothing else; after
    an `acquire` that reads a released value, this thread sees what the writer did before its release. Both are for
    global and shared memory alone. <prose.restrict>
  volatile: >-
    Loads from <space.accessed> afresh every time, like a relaxed load at system scope. It is never merged or dropped,
    but orders no other access: to read data behind a flag, use an acquire load.

tables:
  order: {volatile: {doc: <prose.volatile>}, relaxed: {doc: <prose.ordered>}, acquire: {doc: <prose.ordered>}}
  cop: {"": {doc: ""}, ca: &legacy {doc: <prose.legacy>}, cg: *legacy, cs: *legacy, lu: *legacy, cv: *legacy}
  prefetch:
    "": {doc: ""}
    L2::64B: &block {doc: "The prefetch size hints that L2 fetch a larger block, to which `addr` need not be aligned."}
    L2::128B: *block
    L2::256B: *block
  unified:
    "": {doc: ""}
    unified: {doc: "`addr` is that of a variable with the `.unified` attribute."}
  invariant:
    "": {effects: read, doc: ", and stays where it is written."}
    invariant:
      effects: invariant
      doc: >-
        , scheduled freely by the compiler. It may merge, move or drop the load, so `addr` must be valid even where the
        result goes unused; otherwise use a guarded form.

entries:
  - ptx: >-
      ld.<weak>.<space>.<cop>.<l1_priority>.<l2_priority>.<hint>.<prefetch>.<vec>.<type>
      $value, [$addr].<unified>, $policy
    suffix: <unified>
    doc: >-
      Loads from <space.accessed>, with no ordering. <prose.aligned> <space.access_note> <unified.doc> <prose.hints>
      <prose.sign_extended>
    operands: &operands
      value: out <vec.loaded>
      addr: const <space.kind> align <vec.count * type.bytes>
      policy: b64 if <hint>
    axes: {unified: ["", unified]}
    constraints:
      - {when: {unified: unified}, only: {space: ["", global]}, because: A `.unified` address lies in global memory.}
    equivalents: {weak: "", shared::cta: shared}
    omits: &sinks "`_` in place of a vector's element."

  - ptx: >-
      ld.<order>.<scope>.<space>.<cop>.<l1_priority>.<l2_priority>.<hint>.<prefetch>.<vec>.<type>
      $value, [$addr], $policy
    doc: <order.doc> <prose.aligned> <space.access_note> <prose.atomic_elements> <prose.hints> <prose.sign_extended>
    operands: *operands
    axes: {order: [volatile, relaxed, acquire], scope: ["", $scopes]}
    equivalents: {shared::cta: shared}

  - ptx: ld.<weak>.<param>.<cop>.<vec>.<type> $value, [$addr]
    doc: >-
      Loads from the kernel's parameters. `addr` must be aligned to the whole access and point into a parameter itself,
      not a copy: in CUDA C++, one declared `__grid_constant__`. Outside the kernel's own body, `param` needs `::entry`.
      <cop.doc> <prose.sign_extended>
    body: |
      .reg .u64 in_param;
      cvta.to.param.u64 in_param, $addr;
      ld.<weak>.<param>.<cop>.<vec>.<type> $value, [in_param];
    operands: {value: out <vec.loaded>, addr: const generic align <vec.count * type.bytes>}
    axes: {param: [param, param::entry]}
    constraints:
      - {never: {vec.count * type.bytes: 32}, because: Only global memory takes 256-bit accesses.}
    equivalents: {weak: "", param: param::entry}
    omits: "`ld.param::func`, which needs the name of a PTX variable."

  - ptx: ld.mmio.<sem>.sys.<space>.<type> $value, [$addr]
    doc: >-
      Reads a memory-mapped device register, exactly once. `addr` must lie in global memory and be aligned to the
      access. <prose.sign_extended> <prose.restrict>
    operands: {value: out <type.loaded>, addr: const <space.kind> align <type.bytes>}
    effects: read_write
    axes: {sem: [relaxed, acquire], space: ["", global]}
    orders: {sem: acquire}

  - ptx: ld.proxy::readonly.<space>.<type> $value, [$addr]
    doc: >-
      Loads data that stays unchanged for the whole kernel, through the read-only proxy. `addr` must be aligned to the
      access, and lie in global memory or, if generic, in global or constant memory. <prose.sign_extended>
    operands: {value: out <type.loaded>, addr: const <space.kind> align <type.bytes>}
    constraints:
      - {only: {space: ["", global]}, because: The read-only proxy takes a global or a generic address.}
      - {never: {type: b128}, because: A load through the read-only proxy has at most 64 bits.}

  - ptx: ld.global.<cop>.nc.<l1_priority>.<l2_priority>.<hint>.<prefetch>.<vec>.<type> $value, [$addr], $policy
    suffix: <invariant>
    isa: 9.7.10.9
    doc: >-
      Loads read-only global data through the non-coherent cache<invariant.doc> <prose.read_only> <prose.aligned>
      <prose.hints> <prose.sign_extended>
    operands: {value: out <vec.loaded>, addr: const global align <vec.count * type.bytes>, policy: b64 if <hint>}
    effects: <invariant.effects>
    axes: {invariant: ["", invariant]}
    constraints:
      - {never: {cop: [lu, cv]}, because: "The cache operators of a non-coherent load are `.ca`, `.cg` and `.cs`."}
    omits: *sinks

search:
  words:
    ld: [load, read, read memory]
    ld.global.nc: [read only, read only load, read only cache, non coherent, noncoherent, texture cache]
    ld.{acquire,relaxed}: [atomic load]
    ld.cs: [streaming load]
    ld.cg: [cache global]
    ld.cv: [uncached load, bypass cache]
    ld.local: [LDL]
    ld.const: [LDC]
    ld.v4.b32: [load int4]
    ld.mmio: [memory mapped io]
  intrinsics:
    __ldg: ld.global.nc
    __ld{ca,cg,cs,lu,cv}: ld.global.{ca,cg,cs,lu,cv}
  usual: ["ld.{global,global.nc,shared}.{,v4}.b32", "ld.{acquire,relaxed}.gpu.global.b32"]
