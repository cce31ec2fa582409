# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: bits
effects: pure
meanings: {d: integer}
axes: {type: [b32, b64], mode: [clamp, wrap]}
prose: {none: "Bit 0 is the least significant. Where there is no such bit, the result is 0xffffffff."}
entries:
  - ptx: popc.<type> $d, $a
    isa: 9.7.1.15
    doc: How many bits of `a` are set.
    operands: &count {d: out u32, a: <type>}
  - ptx: clz.<type> $d, $a
    isa: 9.7.1.16
    doc: How many zeros lie above the highest set bit of `a`. Zero gives the type's width.
    operands: *count
  - ptx: bfind.<shiftamt>.<type> $d, $a
    isa: 9.7.1.17
    doc: The position of the highest set bit of `a`, or of the highest clear bit if `a` is negative.
      <prose.none> `.shiftamt` counts from the top bit instead.
    operands: *count
    axes: {shiftamt: ["", shiftamt], type: [u32, u64, s32, s64]}
  - ptx: fns.b32 $d, $mask, $base, $offset
    isa: 9.7.1.18
    doc: The position of the `offset`-th set bit of `mask`, counting from bit `base`.
      The count starts at 1 and includes `base`, which must be under 32. A negative `offset` searches downwards,
      and 0 looks at `base` alone. <prose.none> On Hopper an `offset` of -2^31 gives 0 instead.
    operands: {d: out u32, mask: b32, base: u32, offset: s32}
  - ptx: brev.<type> $d, $a
    isa: 9.7.1.19
    doc: The bits of `a` in the opposite order.
    operands: {d: out <type>, a: <type>}
  - ptx: bfe.<type> $d, $a, $start, $length
    isa: 9.7.1.20
    doc: Extracts `length` bits of `a`, from bit `start` upwards.
      Signed types extend the field's top bit. A `length` of 0 gives 0. Keep `start` and `length` under 256.
    operands: {d: out <type>, a: <type>, start: u32, length: u32}
    axes: {type: [u32, u64, s32, s64]}
  - ptx: bfi.<type> $d, $field, $base, $start, $length
    isa: 9.7.1.21
    doc: Returns `base` with the low `length` bits of `field` written at bit `start`.
      Bits that would fall beyond the top are dropped. Keep `start` and `length` under 256.
    operands: {d: out <type>, field: <type>, base: <type>, start: u32, length: u32}
  - ptx: szext.<mode>.<type> $d, $a, $length
    isa: 9.7.1.22
    doc: Extends the low `length` bits of `a` with their sign (`s32`) or with zeros (`u32`).
      A `length` of 0 gives 0. `.clamp` caps `length` at 32, and `.wrap` takes it modulo 32.
    operands: {d: out <type>, a: <type>, length: u32}
    axes: {type: [u32, s32]}
  - ptx: bmsk.<mode>.b32 $d, $start, $length
    isa: 9.7.1.23
    doc: A mask of `length` ones, from bit `start` upwards.
      Ones beyond bit 31 are dropped. `.clamp` caps both operands at 32, and `.wrap` takes them modulo 32.
    operands: {d: out b32, start: u32, length: u32}

search:
  words:
    popc: [popcount, population count, count bits, count set bits, count ones, hamming weight, number of set bits,
      number of one bits, how many bits, builtin_popcount]
    clz: [count leading zeros, leading zeros, lzcnt, builtin_clz]
    bfind: [most significant bit, msb, highest set bit, find leading one, bit scan, integer log2, position of top bit]
    fns: [find nth set bit, first set bit, lowest set bit, ffs, count trailing zeros, ctz, builtin_ctz, builtin_ffs]
    brev: [bit reverse, reverse bits, bit reversal, flip bit order, mirror bits]
    bfe: [bit field extract, extract bits, bitfield, range of bits, slice bits]
    bfe.{s,u}32: [int4 to, uint4 to, s4 to, u4 to, from int4, unpack int4]
    bfi: [bit field insert, insert bits, bitfield, replace range of bits, deposit bits, put field, set field]
    bmsk: [bit mask, bitmask, make mask]
    szext: [sign extend, zero extend, sign extension]
  intrinsics:
    __{popc,clz,brev}{,ll}: "{popc,clz,brev}.b{32,64}"
    __fns: fns.b32
  usual: [bfe.u32, bfind.u32]
