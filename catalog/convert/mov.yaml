# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: mov
isa: 9.7.10.4
effects: pure
equivalents: {u16: b16, s16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}
axes:
  type: [$bits, b128]
tables:
  type:
    pred: {bits: 1}
entries:
  - ptx: mov.<vec>.<type> $d, $a
    meanings: {d: like a}
    isa: 9.7.10.3
    doc: Copies `a`, whatever its bits stand for. With `.v2` or `.v4` it is a short vector of registers.
    operands: {d: out <type> <vec.list>, a: <type> <vec.list>}
    omits: Taking the address of a variable or function, which needs its PTX name rather than an operand.
    axes: {vec: ["", v2, v4], type: [pred, $bits, b128, $integers, f32, f64]}
    constraints:
      - when: {vec: {not: ""}}
        only: {vec.count * type.bits: [32, 64, 128]}
        because: A vector holds at most 128 bits, and no predicates.
    operator: {where: {vec: "", type: {not: b128}}, is: "="}

  - ptx: mov.<type> $d, {$lo, $hi}
    suffix: pack
    doc: Joins two halves into one value, with `lo` in the lower bits.
    operands: {d: out <type>, lo: &half b<type.bits / 2>, hi: *half}

  - ptx: mov.<type> {$lo, $hi}, $a
    suffix: unpack
    doc: Splits `a` into its halves, the lower one first.
    operands: {lo: &out_half out b<type.bits / 2>, hi: *out_half, a: <type>}
    omits: &sinks The sink `_` for one of the parts. Leave that result unused instead.

  - ptx: mov.<type> $d, {$x, $y, $z, $w}
    suffix: pack4
    doc: Joins four quarters into one value, from `x` in the lowest bits to `w` in the highest.
    operands: {d: out <type>, x: &quarter b<type.bits / 4>, y: *quarter, z: *quarter, w: *quarter}
    axes: {type: [b32, b64, b128]}

  - ptx: mov.<type> {$x, $y, $z, $w}, $a
    suffix: unpack4
    doc: Splits `a` into its quarters, the lowest one first.
    operands: {x: &out_quarter out b<type.bits / 4>, y: *out_quarter, z: *out_quarter, w: *out_quarter, a: <type>}
    omits: *sinks
    axes: {type: [b32, b64, b128]}

search:
  words:
    mov: [move, copy register, bit cast, bitcast, reinterpret]
    mov.b32: [float_as_int, float_as_uint, int_as_float, uint_as_float, tf32 to float, tf32 to f32, tf32 to fp32,
      float from tf32, bitcast float to int, bitcast int to float, bit cast float to int, bit cast int to float]
    mov.b64: [double_as_longlong, longlong_as_double]
    mov.b16: [half_as_short, half_as_ushort, short_as_half, ushort_as_half]
    mov.b32.pack: [halves2half2, half2half2, make_half2, halves2bfloat162]
    mov.b32.unpack: [low2half, high2half]
    mov.b64.pack: [hiloint2double]
    mov.b64.unpack: [double2hiint, double2loint]
    mov.{pack,pack4}: [pack, pack registers, concatenate, combine halves]
    mov.{unpack,unpack4}: [unpack, unpack registers, split, split in two]
  usual: [mov.b32]
