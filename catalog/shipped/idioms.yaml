# yaml-language-server: $schema=../../generated/shipped.schema.json
format: 1
ships:
  fp4_word:
    doc: Eight floats to one word of FP4, and back.
    forms: ["cvt.rn.satfinite.{,relu}.e2m1x2.f32 word", "cvt.rn.f16x2.e2m1x2 {word,word_f32}"]
  limbs:
    doc: Addition and subtraction over 2 to 8 limbs, with the carry chain in one statement.
    forms: ["{add,sub}.cc.{u32,u64} x{2..8}_wrap"]
    selectors: {"add_limbs(n, type)": "add.cc.{u32,u64} x{2..8}", "sub_limbs(n, type)": "sub.cc.{u32,u64} x{2..8}"}
  spin:
    doc: Loops that wait on memory, with a compare-and-swap or with an acquire load.
    forms:
      - atom.{relaxed,acquire,release,acq_rel}.{gpu,sys}.global.cas.{b32,b64} loop
      - atom.acquire.{cta.shared,gpu,sys}.cas.b32 loop
      - ld.acquire.{gpu.global,sys.global,cta.shared,gpu,sys}.{u32,s32,u64} until_{eq,ne,ge}
