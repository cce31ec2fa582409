# yaml-language-server: $schema=../../generated/shipped.schema.json
format: 1
ships:
  cvt:
    doc: Conversions among f64, f32, tf32, f16 and bf16. Integers and the smaller floats are in the families `cvt_*`.
    forms:
      - cvt.{,ftz}.{,sat}.{f32.f16,f32.f32,f64.f32}
      - cvt.{,sat}.{f16.f16,f64.f16,f64.f64}
      - cvt.{bf16,f32,ftz.f32,f64}.bf16
      - cvt.{,rn,rz,rm,rp}.{bf16.f16,f16.bf16}
      - cvt.{rn,rz,rm,rp}.{{,ftz}.{,sat}.{f32.f64,f16.f32},{,sat}.f16.f64,{,ftz}.bf16.f32,bf16.f64}
      - cvt.{rni,rzi,rmi,rpi}.{{,ftz}.{,sat}.f32.f32,{,sat}.{f16.f16,f64.f64},bf16.bf16}
      - cvt.{rn,rz}.{{,relu}.{,satfinite},{,satfinite}.pzo}.{f16,bf16,f16x2,bf16x2}.f32
      - cvt.rs.{,relu}.{,satfinite}.{f16x2,bf16x2}.f32
      - cvt.{rna.{,satfinite},{rn,rz}.{,satfinite}.{,relu,pzo}}.tf32.f32
  cvt_int:
    doc: Conversions from one integer type to another, and packing with saturation.
    forms:
      - cvt.{u,s}{8,16,32,64}.{u,s}{8,16,32,64}
      - cvt.sat.{u{8,16,32,64}.s{8,16,32,64},u8.u{16,32,64},u16.u{32,64},u32.u64}
      - cvt.sat.{s8.{u8,{u,s}{16,32,64}},s16.{u16,{u,s}{32,64}},s32.{u32,u64,s64},s64.u64}
      - cvt.pack.sat.{{u,s}16.s32,{u,s}{2,4,8}.s32.b32}
  cvt_to_int:
    doc: Conversions from floats to integers.
    forms:
      - cvt.{rni,rzi,rmi,rpi}.{u,s}{8,16,32,64}.{f16,bf16,f32,f64}
      - cvt.{rni,rzi,rmi,rpi}.ftz.{u,s}{8,16,32,64}.f32
      - cvt.{rni,rzi}.sat.{u,s}{8,16,32,64}.{f16,f32,f64}
  cvt_from_int:
    doc: Conversions from integers to floats.
    forms:
      - cvt.{rn,rz,rm,rp}.{f16,bf16,f32,f64}.{u,s}{8,16,32,64}
  cvt_fp8:
    doc: Conversions to and from FP8 (e4m3 and e5m2). The result's type is named first.
    forms:
      - cvt.{rn,rz}.satfinite.{,relu,pzo}.{,scaled::n1::ue8m0}.{e4m3x2,e5m2x2}.{f32,f16x2,bf16x2}
      - cvt.rs.{,relu}.satfinite.{e4m3x4,e5m2x4}.f32
      - cvt.rn.{,relu}.{f16x2,{,satfinite}.{,scaled::n2::ue8m0}.bf16x2}.{e4m3x2,e5m2x2}
  cvt_fp6:
    doc: Conversions to and from FP6 (e2m3 and e3m2). The result's type is named first.
    forms:
      - cvt.{rn,rz}.satfinite.{,relu,pzo}.{,scaled::n1::ue8m0}.{e2m3x2,e3m2x2}.{f32,f16x2,bf16x2}
      - cvt.rs.{,relu}.satfinite.{e2m3x4,e3m2x4}.f32
      - cvt.rn.{,relu}.{f16x2,{,satfinite}.{,scaled::n2::ue8m0}.bf16x2}.{e2m3x2,e3m2x2}
  cvt_fp4:
    doc: Conversions to and from FP4 (e2m1). The result's type is named first.
    forms:
      - cvt.{rn,rz}.satfinite.{,relu,pzo}.{,scaled::n1::ue8m0}.e2m1x2.{f32,f16x2,bf16x2}
      - cvt.rs.{,relu}.satfinite.e2m1x4.f32
      - cvt.rn.{,relu}.{f16x2,{,satfinite}.{,scaled::n2::ue8m0}.bf16x2}.e2m1x2
  cvt_s2f6:
    doc: Conversions to and from s2f6, a fixed-point byte. The result's type is named first.
    forms:
      - cvt.{rn,rz}.satfinite.{,relu}.{,scaled::n2::ue8m0}.s2f6x2.{f32,bf16x2}
      - cvt.rn.{,satfinite}.{,relu}.{,scaled::n2::ue8m0}.bf16x2.s2f6x2
  cvt_scale:
    doc: Conversions to and from ue8m0 and ue5m3, which hold block scales. The result's type is named first.
    forms:
      - cvt.{rz,rp}.{,satfinite}.ue8m0x2.{f32,bf16x2}
      - cvt.{{rn,rz}.{,satfinite}.{,scaled::n1::ue8m0},rp.{,satfinite}}.ue5m3x2.{f32,f16x2,bf16x2}
      - cvt.rn.{bf16x2.ue8m0x2,f16x2.ue5m3x2,{,satfinite}.{,scaled::n2::ue8m0}.bf16x2.ue5m3x2}
  mov:
    doc: Copying registers, and packing them into wider ones or taking those apart.
    forms:
      - mov.{pred,{,v2}.{b16,b32,b64},v4.{b16,b32}}
      - mov.{b16,b32,b64,b128} {pack,unpack}
      - mov.{b32,b64,b128} {pack4,unpack4}
  spcompress:
    doc: Converting registers between dense vectors and structured sparse ones with their indices.
    forms:
      - spcompress.b{8,16}.b{2,4}.sp::2:4.x{8,16,32,64}
      - spcompress.{b8.b4.sp::2:4.x2,{b8.b2,b8.b4,b16.b4}.sp::2:4.x4}
      - spdecompress.b{8,16}.b{2,4}.sp::2:4.x{8,16,32,64}
      - spdecompress.b{8,16}.{b2.sp::1:{2,4}.x16,b4.sp::1:{2,4,8,16}.x8,b4.sp::2:{4,8,16}.x4}
      - spdecompress.b8.b4.sp::4:{8,16}.x2
