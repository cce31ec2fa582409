# yaml-language-server: $schema=../../generated/shared.schema.json
format: 1

axes:
  l1_priority: ["", "L1::{evict_normal,evict_unchanged,evict_first,evict_last,no_allocate}"]
  l2_priority: ["", "L2::{evict_normal,evict_first,evict_last}"]

lists:
  access_types: ["{b,u,s}{8,16,32,64}", b128, f32, f64]
  # What holds for both `ld` and `st`.
  access_rules:
    - {only: {vec.count * type.bytes: [1, 2, 4, 8, 16, 32]}, because: An access has at most 256 bits.}
    - {when: {type: b128}, only: {vec: ""}, because: There are no vectors of `.b128`.}
    - when: {vec.count * type.bytes: 32}
      only: {space: ["", global]}
      because: Only global memory takes 256-bit accesses.
    - when: {l2_priority: {not: ""}}
      only: {vec.count * type.bytes: 32}
      because: Only 256-bit accesses take an L2 priority. Use `.L2::cache_hint`.
    - when: {space: {not: ["", global]}}
      only: {l1_priority: "", hint: ""}
      because: Eviction priorities and cache policies are for global memory.
    - only: [{cop: ""}, {l1_priority: ""}]
      because: A legacy cache operator does not combine with an L1 eviction priority.
    - only: [{order: volatile, scope: ""}, {order: {not: volatile}, scope: {not: ""}}]
      because: "`.relaxed`, `.acquire` and `.release` need a scope, and `.volatile` takes none."
    - when: {order: {not: volatile}}
      only: {cop: ""}
      because: The legacy cache operators do not combine with the memory model. Use an eviction priority.
    - when: {order: volatile}
      only: {cop: "", l1_priority: "", hint: ""}
      because: A volatile access takes no cache operator, L1 eviction priority or cache policy.
    - only: [{space: ["", global, shared, shared::cta, shared::cluster]}, {order: volatile, space: local}]
      because: An ordered access is for global or shared memory, and a volatile one also for local memory.

prose:
  sign_extended: A scalar `s8` or `s16` has its sign extended to 32 bits.
  atomic_elements: A vector is atomic only element by element.
  read_only: Nothing may write the data while the kernel runs.

tables:
  # The register that a scalar is loaded into.
  type: {b8: {loaded: b8}, b16: {loaded: b16}, b32: {loaded: b32}, b64: {loaded: b64}, b128: {loaded: b128},
    u8: {loaded: u8}, u16: {loaded: u16}, u32: {loaded: u32}, u64: {loaded: u64}, f32: {loaded: f32},
    s8: {loaded: s32}, s16: {loaded: s32}, s32: {loaded: s32}, s64: {loaded: s64}, f64: {loaded: f64}}
  vec: {"": {loaded: <type.loaded>}, v2: {loaded: <type> x 2}, v4: {loaded: <type> x 4}, v8: {loaded: <type> x 8}}
  space:
    "":
      accessed: memory at a generic address
      access_note: >-
        It must lie in global memory for a 256-bit access, or one with an `L1` or `L2` qualifier. Where the space is
        known, naming it is faster.
    global: {accessed: global memory, access_note: ""}
    const: {accessed: constant memory, access_note: It is fastest when the whole warp reads one address.}
    local: {accessed: this thread's local memory, access_note: ""}
    shared: &own {accessed: this block's shared memory, access_note: ""}
    shared::cta: *own
    shared::cluster:
      accessed: the shared memory of any block in the cluster
      access_note: It usually comes from `mapa`, and its block must have started and not yet exited.
  hint: {"": {access_note: ""}, L2::cache_hint: {access_note: <prose.policy>}}
  l1_priority:
    "": {doc: ""}
    L1::evict_normal: &l1
      doc: >-
        The L1 priority is only a hint: `evict_first` and `no_allocate` suit data that this block will not read again,
        and `evict_last` data that it reads often.
    L1::evict_unchanged: *l1
    L1::evict_first: *l1
    L1::evict_last: *l1
    L1::no_allocate: *l1
  l2_priority:
    "": {doc: ""}
    L2::evict_normal: &l2 {doc: The L2 priority is only a hint. Accesses below 256 bits set one with `L2::cache_hint`.}
    L2::evict_first: *l2
    L2::evict_last: *l2
