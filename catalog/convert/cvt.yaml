# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: cvt
isa: 9.7.10.24
effects: pure
wider: $widenable

axes:
  rnd: [rn, rz]
  relu: ["", relu]
  satfinite: ["", satfinite]
  pzo: ["", pzo]
  halves: [f16x2, bf16x2]

lists:
  unsigned: [u8, u16, u32, u64]
  signed: [s8, s16, s32, s64]
  floats: [bf16, f16, f32, f64]
  to_whole: [rni, rzi, rmi, rpi]
  any_rounding: ["", $roundings, $to_whole]
  small_pairs: [e4m3x2, e5m2x2, e2m3x2, e3m2x2, e2m1x2]
  one_scale: ["", scaled::n1::ue8m0]
  two_scales: ["", scaled::n2::ue8m0]
  stochastic:
    - {never: {pzo: pzo}, because: "The manual allows `.pzo` with `.rs`, but ptxas does not."}

prose:
  order: The result's type is named first.
  rounding: The rounding is to nearest even (`.rn`), towards zero (`.rz`), down (`.rm`) or up (`.rp`).
  rn_rz: The rounding is to nearest even (`.rn`) or towards zero (`.rz`).
  ftz_sat: "`.ftz` flushes f32 subnormals to zero. `.sat` clamps to [0, 1], NaN to 0."
  exact: Converts a float to a format that holds it exactly. <prose.ftz_sat>
  narrower: Rounds a float to a narrower format. <prose.rounding> <prose.ftz_sat>
  to_half: >-
    <prose.narrower> Against the manual, on Hopper `.ftz` does nothing from f32 to f16: `.rp` and `.rm` can round a
    subnormal away from zero.
  sideways: >-
    Converts between the two 16-bit formats. bf16 keeps three bits fewer of the mantissa, and f16 has less range.
    <prose.rounding>
  relu: "`.relu` turns negatives into 0."
  zeros: "`.relu` turns negatives into 0, and `.pzo` -0 into +0."
  finite: "`.satfinite` turns overflow into the largest finite value."
  lanes: keeping the order of the lanes
  fp8: e4m3 reaches 448 and has no infinity, and e5m2 reaches 57344.
  fp6: >-
    e2m3 reaches 7.5 and e3m2 28, and neither has infinity or NaN. Each value takes the low six bits of a byte, whose
    other two bits must be zero.
  fp4: The magnitudes of e2m1 are 0, 0.5, 1, 1.5, 2, 3, 4 and 6.
  s2f6: s2f6 is signed, with six bits of fraction.
  ue8m0: The byte s stands for 2^(s - 127).
  ue5m3: ue5m3 is an unsigned 8-bit float.
  random_halves: >-
    The upper half of `rbits` holds the random bits for `a` and `b`, and the lower half those for `e` and `f`.
  random_bytes: >-
    Bytes 1 and 3 of `rbits` hold the random bits for `a` and `b`, and bytes 0 and 2 those for `e` and `f`.

tables:
  # What a conversion between two floats does: `dtype` picks the column, and `atype` the row.
  dtype:
    bf16: {doc: <atype.to_bf16>}
    f16: {doc: <atype.to_f16>}
    f32: {doc: <atype.to_f32>}
    f64: {doc: <prose.exact>}
  atype:
    bf16: {to_bf16: <prose.exact>, to_f16: <prose.sideways>, to_f32: <prose.exact>}
    f16: {to_bf16: <prose.sideways>, to_f16: <prose.exact>, to_f32: <prose.exact>}
    f32: {to_bf16: <prose.narrower>, to_f16: <prose.to_half>, to_f32: <prose.exact>}
    f64: {to_bf16: <prose.narrower>, to_f16: <prose.narrower>, to_f32: <prose.narrower>}
  # The small floats. An FP4 pair that is packed from two f32 without a scale is returned as plain bits.
  type:
    e4m3x2: &fp8
      {name: FP8, field: byte, kind: <type>, format: <prose.fp8>, random: <prose.random_halves>,
       overflow: "Overflow gives the largest finite value, and NaN stays NaN."}
    e2m3x2: &fp6
      {name: FP6, field: byte, kind: <type>, format: <prose.fp6>, random: <prose.random_halves>,
       overflow: "Overflow gives the largest value of that sign, and NaN the largest positive one."}
    e2m1x2: &fp4
      {name: FP4, field: four bits, kind: <scaled.fp4_kind>, format: <prose.fp4>, random: <prose.random_bytes>,
       overflow: "Overflow gives 6 or -6, and NaN gives 6."}
    e5m2x2: *fp8
    e4m3x4: *fp8
    e5m2x4: *fp8
    e3m2x2: *fp6
    e2m3x4: *fp6
    e3m2x4: *fp6
    e2m1x4: *fp4
  scaled:
    "": {before: "", after: "", fp4_kind: b8}
    scaled::n1::ue8m0:
      before: Each input is first divided by 2^(`scale` - 127), and a subnormal input counts as zero.
      fp4_kind: e2m1x2
    scaled::n2::ue8m0:
      before: Each input is first divided by 2^(s - 127), where s is the matching byte of `scales`.
      after: Each lane is then multiplied by 2^(s - 127), where s is the matching byte of `scales`.

constraints:
  - {when: {ftz: ftz}, only: [{dtype: f32}, {atype: f32}], because: "`.ftz` needs one of the types to be `.f32`."}
  - {when: {sat: sat}, never: [{dtype: bf16}, {atype: bf16}], because: "There is no `.sat` to or from `.bf16`."}
  - when: {scaled: scaled::n1::ue8m0}
    only: {rnd: [rn, rz]}
    because: A scaled conversion rounds with `.rn` or `.rz`.

entries:
  # Single integers and floats.
  - ptx: cvt.<rnd>.<ftz>.<sat>.<dtype>.<atype> $d, $a
    doc: >-
      Converts an integer as a C++ cast does, or with `.sat` clamps it to the range of the result. A cast keeps the low
      bits when it narrows, and extends a signed `a`'s sign when it widens. <prose.order>
    operands: &single {d: out <dtype>, a: <atype>}
    axes: {rnd: $any_rounding, dtype: [$unsigned, $signed], atype: [$unsigned, $signed]}
    constraints:
      - {only: {rnd: ""}, because: A conversion between integers takes no rounding.}
      - when:
          - {dtype: <atype>}
          - {dtype.bits - atype.bits: 8..56 step 8, atype: $unsigned}
          - {dtype.bits - atype.bits: 8..56 step 8, dtype: $signed}
        never: {sat: sat}
        because: "`.sat` is illegal where every value of the source fits the result."

  - ptx: cvt.<rnd>.<ftz>.<sat>.<dtype>.<atype> $d, $a
    doc: >-
      Rounds a float to an integer, clamped to the result's range with or without `.sat`. The rounding is to nearest
      even (`.rni`), towards zero (`.rzi`), down (`.rmi`) or up (`.rpi`). NaN gives 0, or only the top bit set where
      either type has 64 bits. `.ftz` flushes subnormals to zero. <prose.order>
    operands: *single
    equivalents: {sat: ""}
    axes: {rnd: $any_rounding, dtype: [$unsigned, $signed], atype: $floats}
    constraints:
      - {only: {rnd: $to_whole}, because: "A float becomes an integer with `.rni`, `.rzi`, `.rmi` or `.rpi`."}

  - ptx: cvt.<rnd>.<ftz>.<sat>.<dtype>.<atype> $d, $a
    doc: >-
      Converts an integer to a float, rounding where it has more bits than the mantissa. <prose.rounding> `.sat` leaves
      only 0 or 1, and `.ftz` changes nothing. <prose.order>
    operands: *single
    equivalents: {ftz: ""}
    axes: {rnd: $any_rounding, dtype: $floats, atype: [$unsigned, $signed]}
    constraints:
      - {only: {rnd: $roundings}, because: "An integer becomes a float with `.rn`, `.rz`, `.rm` or `.rp`."}

  - ptx: cvt.<rnd>.<ftz>.<sat>.<dtype>.<atype> $d, $a
    doc: <dtype.doc> <prose.order>
    operands: *single
    axes: {rnd: ["", $roundings], dtype: $floats, atype: $floats}
    constraints:
      - when: {atype.bits - dtype.bits: [16, 32, 48]}
        never: {rnd: ""}
        because: A conversion to a narrower float needs `.rn`, `.rz`, `.rm` or `.rp`.
      - when: [{dtype: <atype>}, {dtype.bits - atype.bits: [16, 32, 48], atype: {not: bf16}}]
        only: {rnd: ""}
        because: An exact conversion takes no `.rn`, `.rz`, `.rm` or `.rp`, unless it widens `.bf16`.

  - ptx: cvt.<rnd>.<ftz>.<sat>.<dtype>.<atype> $d, $a
    doc: >-
      Rounds a float to a whole number, in the same format. `.rni` is `rint`, `.rzi` is `trunc`, `.rmi` is `floor` and
      `.rpi` is `ceil`. <prose.ftz_sat>
    operands: *single
    axes: {rnd: $to_whole, dtype: $floats, atype: $floats}
    constraints:
      - {only: {dtype: <atype>}, because: A float that is rounded to a whole number keeps its format.}

  # From f32 to the inputs of the tensor cores: f16, bf16 and tf32.
  - ptx: cvt.<rnd>.<relu>.<satfinite>.<pzo>.<type>.f32 $d, $a
    doc: Rounds a float to 16 bits and limits the result. <prose.rn_rz> <prose.zeros> <prose.finite> NaN stays NaN.
    operands: {d: out <type>, a: f32}
    axes: {type: [f16, bf16]}
    constraints:
      - {never: {relu: "", satfinite: "", pzo: ""}, because: Without a limit this is the plain conversion of a float.}

  - ptx: cvt.<rnd>.<relu>.<satfinite>.<pzo>.<halves>.f32 $d, $a, $b
    doc: >-
      Packs two floats as 16-bit floats, with `a` in the upper half. <prose.rn_rz> <prose.zeros> <prose.finite> NaN
      stays NaN.
    operands: {d: out <halves>, a: f32, b: f32}

  - ptx: cvt.rs.<relu>.<satfinite>.<pzo>.<halves>.f32 $d, $a, $b, $rbits
    doc: >-
      Packs two floats as 16-bit floats with stochastic rounding, `a` in the upper half. Each half of `rbits` holds the
      random bits for that half: 16 for bf16, and for f16 the low 13, with the other three zero. <prose.relu>
      <prose.finite>
    operands: {d: out <halves>, a: f32, b: f32, rbits: b32}
    constraints: [$stochastic]

  - ptx: cvt.<rnd>.<satfinite>.<relu>.<pzo>.tf32.f32 $d, $a
    doc: >-
      Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa. The rounding is to nearest, with
      ties away from zero (`.rna`) or to even (`.rn`), or towards zero (`.rz`). <prose.finite> <prose.zeros> Against the
      manual, on Hopper `.rna` can lose a signalling NaN. One whose payload is under 2^13 becomes infinite, or with
      `.satfinite` the largest finite value; with `.satfinite`, one from there to under 2^14 becomes infinite.
    operands: {d: out tf32, a: f32}
    axes: {rnd: [rna, rn, rz]}
    constraints:
      - {when: {rnd: rna}, only: {relu: "", pzo: ""}, because: "`.relu` and `.pzo` need `.rn` or `.rz`."}

  # FP8, FP6 and FP4.
  - ptx: cvt.<rnd>.satfinite.<relu>.<pzo>.<scaled>.<type>.f32 $d, $a, $b, $scale
    doc: >-
      Packs two floats as <type.name>, with `a` in the upper <type.field>. <scaled.before> <prose.rn_rz> <type.overflow>
      <prose.zeros> <type.format>
    operands: {d: out <type.kind>, a: f32, b: f32, scale: b8 if <scaled>}
    axes: {scaled: $one_scale, type: $small_pairs}

  - ptx: cvt.<rnd>.satfinite.<relu>.<pzo>.<scaled>.<type>.<halves> $d, $a, $scale
    doc: >-
      Narrows a pair of 16-bit floats to <type.name>, <prose.lanes>. <scaled.before> <prose.rn_rz> <type.overflow>
      <prose.zeros> <type.format>
    operands: {d: out <type>, a: <halves>, scale: b8 if <scaled>}
    axes: {scaled: $one_scale, type: $small_pairs}

  - ptx: cvt.rs.<relu>.satfinite.<pzo>.<type>.f32 $d, {$a, $b, $e, $f}, $rbits
    doc: >-
      Packs four floats as <type.name> with stochastic rounding, from `a` in the highest <type.field> down to `f`.
      <type.random> <type.overflow> <prose.relu> <type.format>
    operands: {d: out <type>, a: f32, b: f32, e: f32, f: f32, rbits: b32}
    axes: {type: [e4m3x4, e5m2x4, e2m3x4, e3m2x4, e2m1x4]}
    constraints: [$stochastic]

  - ptx: cvt.rn.<relu>.f16x2.<type> $d, $a
    doc: Widens a pair of <type.name> values to f16 exactly, <prose.lanes>. <prose.relu> <type.format>
    operands: {d: out f16x2, a: <type>}
    axes: {type: $small_pairs}

  - ptx: cvt.rn.<relu>.<satfinite>.<scaled>.bf16x2.<type> $d, $a, $scales
    doc: >-
      Widens a pair of <type.name> values to bf16, <prose.lanes>. <scaled.after> <prose.relu> `.satfinite` turns
      infinities into the largest finite value. <type.format>
    operands: {d: out bf16x2, a: <type>, scales: ue8m0x2 if <scaled>}
    axes: {scaled: $two_scales, type: $small_pairs}

  # Fixed-point bytes.
  - ptx: cvt.<rnd>.satfinite.<relu>.<scaled>.s2f6x2.f32 $d, $a, $b, $scales
    doc: >-
      Packs two floats as fixed-point bytes, with `a` in the upper byte. <scaled.before> <prose.rn_rz> Overflow clamps,
      and NaN gives the largest value. <prose.relu> <prose.s2f6>
    operands: {d: out s2f6x2, a: f32, b: f32, scales: ue8m0x2 if <scaled>}
    axes: {scaled: $two_scales}

  - ptx: cvt.<rnd>.satfinite.<relu>.<scaled>.s2f6x2.bf16x2 $d, $a, $scales
    doc: >-
      Narrows a pair of bf16 to fixed-point bytes, <prose.lanes>. <scaled.before> <prose.rn_rz> Overflow clamps, and NaN
      gives the largest value. <prose.relu> <prose.s2f6>
    operands: {d: out s2f6x2, a: bf16x2, scales: ue8m0x2 if <scaled>}
    axes: {scaled: $two_scales}

  - ptx: cvt.rn.<satfinite>.<relu>.<scaled>.bf16x2.s2f6x2 $d, $a, $scales
    doc: Widens two fixed-point bytes to bf16, <prose.lanes>. <scaled.after> <prose.finite> <prose.relu> <prose.s2f6>
    operands: {d: out bf16x2, a: s2f6x2, scales: ue8m0x2 if <scaled>}
    axes: {scaled: $two_scales}

  # Block scales: ue8m0 and ue5m3.
  - ptx: cvt.<rnd>.<satfinite>.ue8m0x2.f32 $d, $a, $b
    doc: >-
      Rounds two floats down (`.rz`) or up (`.rp`) to powers of two, with `a` in the upper byte. <prose.ue8m0>
      `.satfinite` turns overflow into 2^127. NaN gives 0xff.
    operands: {d: out ue8m0x2, a: f32, b: f32}
    axes: {rnd: [rz, rp]}

  - ptx: cvt.<rnd>.<satfinite>.ue8m0x2.bf16x2 $d, $a
    doc: >-
      Rounds a pair of bf16 down (`.rz`) or up (`.rp`) to powers of two, <prose.lanes>. <prose.ue8m0> `.satfinite` turns
      overflow into 2^127. NaN gives 0xff.
    operands: {d: out ue8m0x2, a: bf16x2}
    axes: {rnd: [rz, rp]}

  - ptx: cvt.rn.bf16x2.ue8m0x2 $d, $a
    doc: Widens two power-of-two scales to bf16, <prose.lanes>. <prose.ue8m0> The byte 0xff gives NaN.
    operands: {d: out bf16x2, a: ue8m0x2}

  - ptx: cvt.<rnd>.<satfinite>.<scaled>.ue5m3x2.f32 $d, $a, $b, $scale
    doc: Packs two floats as ue5m3 scales, with `a` in the upper byte. <scaled.before> <prose.finite> <prose.ue5m3>
    operands: {d: out ue5m3x2, a: f32, b: f32, scale: b8 if <scaled>}
    axes: {rnd: [rn, rz, rp], scaled: $one_scale}

  - ptx: cvt.<rnd>.<satfinite>.<scaled>.ue5m3x2.<halves> $d, $a, $scale
    doc: Narrows a pair of 16-bit floats to ue5m3 scales, <prose.lanes>. <scaled.before> <prose.finite> <prose.ue5m3>
    operands: {d: out ue5m3x2, a: <halves>, scale: b8 if <scaled>}
    axes: {rnd: [rn, rz, rp], scaled: $one_scale}

  - ptx: cvt.rn.f16x2.ue5m3x2 $d, $a
    doc: Widens two ue5m3 scales to f16, <prose.lanes>. <prose.ue5m3>
    operands: {d: out f16x2, a: ue5m3x2}

  - ptx: cvt.rn.<satfinite>.<scaled>.bf16x2.ue5m3x2 $d, $a, $scales
    doc: Widens two ue5m3 scales to bf16, <prose.lanes>. <scaled.after> <prose.finite> <prose.ue5m3>
    operands: {d: out bf16x2, a: ue5m3x2, scales: ue8m0x2 if <scaled>}
    axes: {scaled: $two_scales}

search:
  words:
    cvt: [convert, conversion, cast, type conversion]
    cvt.{e4m3x2,e5m2x2,e2m3x2,e3m2x2,e2m1x2}.{f32,f16x2,bf16x2}: [quantize, quantization, downcast]
    cvt.{f16x2,bf16x2}.{e4m3x2,e5m2x2,e2m3x2,e3m2x2,e2m1x2}: [dequantize, dequantization, upcast]
    cvt.{f16x2,bf16x2}.f32: [pack two floats]
    cvt.f16x2.f32: [float2 to half2]
    cvt.f32.f16: [half2 to float2, half2 to float]
    cvt.f32.bf16: [bfloat162 to float2, bfloat162 to float]
    cvt.rni: [round, rint, round to integer]
    cvt.rs: [stochastic rounding]
    cvt.rzi: [trunc, truncate]
    cvt.rmi: [floor]
    cvt.rpi: [ceil, ceiling]
    cvt.sat.f32.f32: [saturate, clamp]
  intrinsics:
    __float2half{,_rn,_rz,_rd,_ru}: cvt.r{n,n,z,m,p}.f16.f32
    __float2bfloat16{,_rn,_rz,_rd,_ru}: cvt.r{n,n,z,m,p}.bf16.f32
    __{half,bfloat16}2float: cvt.f32.{f16,bf16}
    __{half2,bfloat162}2float2: cvt.f32.{f16,bf16}
    __{low,high}2float: cvt.f32.f16
    __float2{half2,bfloat162}_rn: cvt.rn.{f16,bf16}.f32
    __float{s2,22}half2_rn: cvt.rn.f16x2.f32
    __float{s2,22}bfloat162_rn: cvt.rn.bf16x2.f32
    __double2{half,bfloat16}: cvt.rn.{f16,bf16}.f64
    __double2float_r{n,z,d,u}: cvt.r{n,z,m,p}.f32.f64
    __{float,double,half}2int_r{n,z,d,u}: cvt.{r{n,z,m,p}i.s32.f32,r{n,z,m,p}i.s32.f64,r{n,z,m,p}i.s32.f16}
    __float2{uint,ll,ull}_r{n,z}: cvt.{r{n,z}i.u32,r{n,z}i.s64,r{n,z}i.u64}.f32
    __int2float_r{n,z,d,u}: cvt.r{n,z,m,p}.f32.s32
    __{uint,ll,ull}2float_rn: cvt.rn.f32.{u32,s64,u64}
    __{uint,ll,ull}2double_rn: cvt.rn.f64.{u32,s64,u64}
    __double2{uint,ll,ull}_r{n,z}: cvt.{r{n,z}i.u32,r{n,z}i.s64,r{n,z}i.u64}.f64
    __int2{double,half,bfloat16}_rn: cvt.rn.{f64,f16,bf16}.s32
    "{rint,trunc,floor,ceil}f": cvt.r{n,z,m,p}i.f32.f32
    __saturatef: cvt.sat.f32.f32
    __nv_cvt_float{_to_fp8,2_to_fp8x2}: cvt.rn.satfinite.e4m3x2.f32
    __nv_cvt_float{_to_fp6,2_to_fp6x2}: cvt.rn.satfinite.e2m3x2.f32
    __nv_cvt_float{_to_fp4,2_to_fp4x2}: cvt.rn.satfinite.e2m1x2.f32
    __nv_cvt_fp{8,6,4}_to_halfraw: cvt.rn.f16x2.{e4m3,e2m3,e2m1}x2
    __nv_cvt_fp{8,6,4}x2_to_halfraw2: cvt.rn.f16x2.{e4m3,e2m3,e2m1}x2
    __nv_cvt_float_to_e8m0: cvt.ue8m0x2.f32
    wmma::__float_to_tf32: cvt.rna.tf32.f32
  usual:
    - cvt.rn.{f16,bf16}.f32
    - cvt.f32.f16
    - cvt.rzi.s32.f32
    - cvt.rn.f32.s32
    - cvt.rn.satfinite.{e4m3,e2m3,e2m1}x2.f32
    - cvt.rn.{f16,bf16}x2.{e4m3,e2m3,e2m1}x2
    - cvt.rna.tf32.f32
    - cvt.s64.s32
  conversions: [cvt]
