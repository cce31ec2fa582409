# yaml-language-server: $schema=../generated/family.schema.json
format: 1
family: example
doc: A first family. Change it, or add a file beside it, and run `catalog gen`.

entries:
  # Four forms, from szext_clamp_u32 to szext_wrap_s32.
  - ptx: szext.<mode>.<type> $d, $a, $bits
    doc: Extends the low `bits` bits of `a` with zeros (`u32`) or with their sign (`s32`).
    operands: {d: out <type>, a: <type>, bits: u32}
    effects: pure
    variants:
      - {mode: [clamp, wrap], type: [u32, s32]}
