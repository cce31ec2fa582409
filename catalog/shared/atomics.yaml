# yaml-language-server: $schema=../../generated/shared.schema.json
format: 1

# What `atom` and `red` have in common.
lists:
  atomic_spaces: ["", global, shared, shared::cta, shared::cluster]
  atomic_ops: [and, or, xor, add, inc, dec, min, max]
  atomic_halves: [f16, f16x2, bf16, bf16x2]
  atomic_types: [b32, b64, u32, u64, s32, s64, f32, f64, $atomic_halves]
  atomic_scalar_rules:
    - {when: {op: [and, or, xor]}, only: {type: [b32, b64]}, because: Atomic logic takes `.b32` or `.b64`.}
    - {when: {op: [inc, dec]}, only: {type: u32}, because: "`.inc` and `.dec` take `.u32`."}
    - when: {op: [min, max]}
      only: {type: [u32, u64, s32, s64]}
      because: "`.min` and `.max` take an integer type, or a vector of 16-bit floats."
    - when: {op: add}
      only: {type: [u32, u64, s32, f32, f64, $atomic_halves]}
      because: "`.add` takes a float type, `.u32`, `.s32` or `.u64`, which serves for `.s64` too."
    - only: [{noftz: "", type: {not: $atomic_halves}}, {noftz: noftz, type: [f32, $atomic_halves]}]
      because: 16-bit floats need `.noftz`, and of the other types only `.f32` takes it.
    - {when: {hint: L2::cache_hint}, only: {space: ["", global]}, because: A cache hint is for global memory.}
  atomic_vector_rules:
    - {when: {type: f32}, only: {op: add}, because: Vectors of `.f32` can only be added.}
    - {when: {type: $atomic_halves}, only: {noftz: noftz}, because: 16-bit floats need `.noftz`.}
    - {never: {vec.count * type.bytes: 32}, because: An atomic vector has at most 16 bytes.}

prose:
  atomic_remote_pairs: In another block's shared memory it adds the bits of a pair as an integer; add each half alone.
  atomic_remote_wide: In another block's shared memory it is a plain load and store, so loop on `atom.cas.b64` there.
  atomic_defaults: The order is `relaxed` and the scope `gpu` unless they are given.
  atomic_running: Its block must have started and not yet exited.
  atomic_scalar: >-
    `addr` must be aligned to the type. <space.atomic_doc> <prose.atomic_defaults> <noftz.atomic_doc> <hint.atomic_doc>
  atomic_vector: >-
    Each element is atomic alone, not the vector as a whole. `addr` must lie in global memory, and be aligned to the
    whole vector. <prose.atomic_defaults> Subnormals are <noftz.atomic_subnormals>. <hint.atomic_doc>

tables:
  space:
    "": {atomic_place: memory at a generic address, atomic_doc: <hint.atomic_generic>}
    global: {atomic_place: global memory, atomic_doc: ""}
    shared: {atomic_place: this block's shared memory, atomic_doc: ""}
    shared::cta: {atomic_place: this block's shared memory, atomic_doc: ""}
    shared::cluster: {atomic_place: the cluster's shared memory, atomic_doc: <prose.atomic_running>}
  hint:
    "": {atomic_doc: "", atomic_generic: It must lie in global or shared memory.}
    L2::cache_hint: {atomic_doc: <prose.policy>, atomic_generic: It must lie in global memory.}
  noftz:
    "":
      atomic_subnormals: flushed to zero
      atomic_doc: >-
        `inc` counts up to `value` and then wraps to 0; `dec` counts down to 0 and then wraps to `value`. `add.f32`
        flushes subnormals to zero in global memory, but not in shared.
    noftz:
      atomic_subnormals: kept
      atomic_doc: Subnormals are kept, and the halves of a pair are atomic only one by one.
