# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cvt
doc: >-
  Conversions among f64, f32, tf32, f16 and bf16. The result's type is named first. The rounding is to nearest even (`.rn`),
  to nearest with ties away from zero (`.rna`), towards zero (`.rz`), down (`.rm`), up (`.rp`) or stochastic (`.rs`).
  Integers and the smaller floats have families of their own, named `cvt_*`.
isa: 9.7.10.24
omits: "`.pzo` together with `.relu`, which leaves it no negative results to act on."

entries:
  - ptx: cvt.<ftz>.<sat>.<dtype>.<atype> $d, $a
    doc: >-
      Converts a float to a format that holds it exactly.
      `.ftz` flushes f32 subnormals to zero. `.sat` clamps to [0, 1], NaN to 0.
    operands: &convert {d: out <dtype>, a: <atype>}
    effects: pure
    variants:
      - {ftz: ["", ftz], sat: ["", sat], dtype: f32, atype: [f16, f32]}
      - {ftz: ["", ftz], sat: ["", sat], dtype: f64, atype: f32}
      - {ftz: ["", ftz], sat: "", dtype: f32, atype: bf16}
      - {ftz: "", sat: ["", sat], dtype: [f16, f64], atype: f16}
      - {ftz: "", sat: ["", sat], dtype: f64, atype: f64}
      - {ftz: "", sat: "", dtype: [bf16, f64], atype: bf16}

  - ptx: cvt.<rnd>.<ftz>.<sat>.<dtype>.<atype> $d, $a
    doc: >-
      Rounds a float to a narrower format.
      `.ftz` flushes f32 subnormals to zero. `.sat` clamps to [0, 1], NaN to 0.
      Against the manual, on Hopper `.ftz` does nothing from f32 to f16: `.rp` and `.rm` can round a subnormal away from zero.
    operands: *convert
    effects: pure
    variants:
      - {rnd: &roundings [rn, rz, rm, rp], ftz: ["", ftz], sat: ["", sat], dtype: f32, atype: f64}
      - {rnd: *roundings, ftz: ["", ftz], sat: ["", sat], dtype: f16, atype: f32}
      - {rnd: *roundings, ftz: ["", ftz], sat: "", dtype: bf16, atype: f32}
      - {rnd: *roundings, ftz: "", sat: ["", sat], dtype: f16, atype: f64}
      - {rnd: *roundings, ftz: "", sat: "", dtype: bf16, atype: f64}

  - ptx: cvt.<rnd>.<dtype>.<atype> $d, $a
    doc: Converts between the two 16-bit formats. bf16 keeps three bits fewer of the mantissa, and f16 has less range.
    operands: *convert
    effects: pure
    variants:
      - {rnd: ["", rn, rz, rm, rp], dtype: bf16, atype: f16}
      - {rnd: ["", rn, rz, rm, rp], dtype: f16, atype: bf16}

  - ptx: cvt.<rnd>.<ftz>.<sat>.<type>.<type> $d, $a
    doc: >-
      Rounds a float to a whole number, in the same format.
      `.rni` is `rint`, `.rzi` is `trunc`, `.rmi` is `floor` and `.rpi` is `ceil`.
      `.ftz` flushes subnormals to zero. `.sat` clamps to [0, 1], NaN to 0.
    operands: {d: out <type>, a: <type>}
    effects: pure
    variants:
      - {rnd: [rni, rzi, rmi, rpi], ftz: ["", ftz], sat: ["", sat], type: f32}
      - {rnd: [rni, rzi, rmi, rpi], ftz: "", sat: ["", sat], type: [f16, f64]}
      - {rnd: [rni, rzi, rmi, rpi], ftz: "", sat: "", type: bf16}

  - ptx: cvt.<rnd>.<relu>.<satfinite>.<pzo>.<type>.f32 $d, $a
    doc: >-
      Rounds a float to 16 bits and limits the result.
      `.relu` turns negatives into 0, `.satfinite` overflow into the largest finite value, and `.pzo` -0 into +0. NaN stays NaN.
    operands: {d: out <type>, a: f32}
    effects: pure
    variants:
      - {rnd: [rn, rz], relu: "", satfinite: satfinite, pzo: "", type: [f16, bf16]}
      - {rnd: [rn, rz], relu: relu, satfinite: ["", satfinite], pzo: "", type: [f16, bf16]}
      - {rnd: [rn, rz], relu: "", satfinite: ["", satfinite], pzo: pzo, type: [f16, bf16]}

  - ptx: cvt.<rnd>.<relu>.<satfinite>.<pzo>.<type>.f32 $d, $a, $b
    doc: >-
      Packs two floats as 16-bit floats, with `a` in the upper half.
      `.relu` turns negatives into 0, `.satfinite` overflow into the largest finite value, and `.pzo` -0 into +0. NaN stays NaN.
    operands: {d: out <type>, a: f32, b: f32}
    effects: pure
    variants:
      - {rnd: [rn, rz], relu: ["", relu], satfinite: ["", satfinite], pzo: "", type: [f16x2, bf16x2]}
      - {rnd: [rn, rz], relu: "", satfinite: ["", satfinite], pzo: pzo, type: [f16x2, bf16x2]}

  - ptx: cvt.rs.<relu>.<satfinite>.<pzo>.<type>.f32 $d, $a, $b, $rbits
    doc: >-
      Packs two floats as 16-bit floats with stochastic rounding, `a` in the upper half.
      Each half of `rbits` holds the random bits for that half: 16 for bf16, and for f16 the low 13, with the other three zero.
      `.relu` turns negatives into 0, and `.satfinite` overflow into the largest finite value.
    operands: {d: out <type>, a: f32, b: f32, rbits: b32}
    effects: pure
    variants:
      - {relu: ["", relu], satfinite: ["", satfinite], pzo: "", type: [f16x2, bf16x2]}
    rejects:
      - where: {relu: "", satfinite: ["", satfinite], pzo: pzo, type: [f16x2, bf16x2]}
        because: The manual allows `.pzo` with `.rs`, but ptxas does not.

  - ptx: cvt.<rnd>.<satfinite>.<relu>.<pzo>.tf32.f32 $d, $a
    doc: >-
      Rounds a float to tf32, the input of the tensor cores with ten bits of mantissa.
      `.satfinite` turns overflow into the largest finite value, `.relu` negatives into 0, and `.pzo` -0 into +0.
      Against the manual, on Hopper `.rna` can lose a signalling NaN. One whose payload is under 2^13 becomes infinite, or with
      `.satfinite` the largest finite value; with `.satfinite`, one from there to under 2^14 becomes infinite.
    operands: {d: out tf32, a: f32}
    effects: pure
    variants:
      - {rnd: rna, satfinite: ["", satfinite], relu: "", pzo: ""}
      - {rnd: [rn, rz], satfinite: ["", satfinite], relu: ["", relu], pzo: ""}
      - {rnd: [rn, rz], satfinite: ["", satfinite], relu: "", pzo: pzo}
