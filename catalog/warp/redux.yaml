# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: redux
isa: 9.7.15.13
meanings: {d: integer}
tables:
  type:
    u32: &integer {doc: A sum wraps around.}
    s32: *integer
    b32: {doc: ""}
    f32: {doc: "`.abs` takes magnitudes. NaNs are skipped, unless the form says `.NaN`; -0 is below +0."}
entries:
  - ptx: redux.sync.<op>.<abs>.<nan>.<type> $d, $a, $membermask
    doc: Reduces `a` over the lanes in `membermask`, which all receive the result. <prose.warp_members> <type.doc>
    operands: {d: out <type>, a: <type>, membermask: b32}
    effects: state
    converges: warp
    axes: {op: [add, min, max, and, or, xor], abs: ["", abs], nan: ["", NaN], type: [u32, s32, b32, f32]}
    constraints:
      - {when: {type: f32}, only: {op: [min, max]}, because: Floats have only a minimum and a maximum.}
      - {when: {type: {not: f32}}, only: {abs: "", nan: ""}, because: "`.abs` and `.NaN` are for `.f32`."}
      - only: [{op: [and, or, xor], type: b32}, {op: [add, min, max], type: {not: b32}}]
        because: Logic takes `.b32`, and arithmetic a number's type.

search:
  words:
    redux: [warp reduce, warp reduction, reduce, across lanes, warp level reduction, warp wide reduction,
      cg::reduce]
    redux.add: [warp sum, warp add, sum across warp]
    redux.min: [warp min, warp minimum]
    redux.max: [warp max, warp maximum]
  intrinsics:
    __reduce_{add,min,max,and,or,xor}_sync: redux.sync.{add,min,max,and,or,xor}
    cooperative_groups::reduce: redux.sync
  usual: [redux.sync.add.s32]
