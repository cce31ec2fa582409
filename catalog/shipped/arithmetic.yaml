# yaml-language-server: $schema=../../generated/shipped.schema.json
format: 1
ships:
  approx:
    doc: Fast approximations of division, roots and transcendental functions.
    forms: ["{div,rcp,sqrt,rsqrt,sin,cos,lg2,ex2}.approx.{,ftz}.f32", "div.full.{,ftz}.f32",
      "{rcp.approx.ftz,rsqrt.approx.{,ftz}}.f64", "ex2.approx.{f16,ftz.bf16}{,x2}", "tanh.approx.{f32,{f16,bf16}{,x2}}"]
  bits:
    doc: Counting, finding and reversing bits, and bit fields. Bit 0 is the least significant.
    forms: ["{popc,clz,brev,bfi}.b{32,64}", fns.b32, "{bfe,bfind.{,shiftamt}}.{u,s}{32,64}",
      "szext.{clamp,wrap}.{u32,s32}", "bmsk.{clamp,wrap}.b32"]
  carry:
    doc: Additions, subtractions and multiply-adds that chain into arithmetic on many words.
    forms: ["{add,sub,mad.{hi,lo}}.cc.{u,s}{32,64}", "{addc,subc,madc.{hi,lo}}.{,cc}.{u,s}{32,64}"]
  dp4a:
    doc: Dot products of packed 8- and 16-bit integers, accumulated in 32 bits.
    forms: ["{dp4a,dp2a.{lo,hi}}.{u32,s32}.{u32,s32}"]
  f32x2:
    doc: Arithmetic on two floats packed in 64 bits. `mov.b64` packs and unpacks them.
    forms: ["{add,sub,mul}.{,rn,rz,rm,rp}.{,ftz}.f32x2", "fma.{rn,rz,rm,rp}.{,ftz}.f32x2"]
  float:
    doc: Single- and double-precision arithmetic with a chosen rounding.
    forms:
      - "{testp.{finite,infinite,number,notanumber,normal,subnormal},copysign}.{f32,f64}"
      - "{{add,sub,mul}.{,rn,rz,rm,rp},{fma,mad}.{rn,rz,rm,rp}}.{{,ftz}.{,sat}.f32,f64}"
      - "{abs,neg,{div,rcp,sqrt}.{rn,rz,rm,rp}}.{{,ftz}.f32,f64}"
      - "{min,max}.{f64,{,ftz}.{,NaN}.{{,xorsign.abs}.f32,{,abs}.f32 of3}}"
  fp8:
    doc: Arithmetic on four packed FP8, FP6 or FP4 values or power-of-two scales, with FP8 results.
    forms:
      - "{add,sub}.rn.{,satfinite}.{e5m2,e4m3}x4.{e5m2,e4m3,e3m2,e2m3,e2m1,e2m1p4,ue8m0}x4"
      - "{mul,fma}.rn.{,satfinite}.{e5m2,e4m3}x4.{e5m2,e4m3}x4.{e5m2,e4m3,ue8m0}x4"
      - "{mul,fma}.rn.{,satfinite}.{e5m2,e4m3}x4.{e3m2,e2m3,e2m1,e2m1p4}x4.{e4m3,ue8m0}x4"
  half:
    doc: Arithmetic on f16 and bf16, singly or two to a register.
    forms:
      - "{{add,sub,mul}.{,rn},fma.rn}.{{,ftz}.{,sat}.f16,bf16}{,x2}"
      - "{neg,abs,{min,max}}.{{,ftz}.f16,bf16}{,x2}"
      - "{min,max}.{,NaN}.{,xorsign.abs}.{f16,bf16}{,x2}"
      - "{min,max}.ftz.{,NaN}.{,xorsign.abs}.f16{,x2}"
      - fma.rn.{{,oob}.{,relu}.{f16,bf16},ftz.relu.f16}{,x2}
  integer:
    doc: Integer arithmetic, on whole registers and on packed 16- and 8-bit lanes.
    forms:
      - "{add,sub,{mul,mad}.{hi,lo},sad,div,rem,min,max}.{u,s}{16,32,64}"
      - "{add.{,sat},min,max}.{u,s}{32,16x2,8x4}"
      - "{sub.{,sat}.{s32,u8x4,s8x4},{min,max}.relu.s{32,16x2,8x4},{abs,neg}.s{16,32,64},neg.s8x4}"
      - "{{mul,mad}.wide.{u,s}{16,32},{mul24,mad24}.{hi,lo}.{u,s}32,{mad,mad24}.hi.sat.s32,clmad.{hi,lo}.u64}"
  logic:
    doc: Bitwise logic, three-input truth tables (`lop3`), shifts and funnel shifts.
    forms: ["{and,or,xor,not}.{pred,b16,b32,b64}", "{cnot,shl}.b{16,32,64}", "shr.{b,u,s}{16,32,64}",
      lop3.b32, "lop3.{or,and}.b32 {,sink}", "shf.{l,r}.{clamp,wrap}.b32"]
  mixed_precision:
    doc: Arithmetic that mixes f16 or bf16 with f32, converting as part of the operation.
    forms:
      - "{add,sub}.{,rn,rz,rm,rp}.{{,sat}.f32.{f16,bf16},f32x2.{f16x2,bf16x2}.f32x2}"
      - fma.{rn,rz,rm,rp}.{{,sat}.f32.{f16,bf16},f32x2.{f16x2,bf16x2}.f32x2.f32x2}
      - "{add,sub}.rz.{ftz.f16x2,bf16x2}.f32x2.f32x2"
      - mul.{{ftz.rz.f16x2,rz.bf16x2}.f32x2.f32x2,bf16x2.bf16x2.f16x2,f16x2.f16x2.bf16x2}
  prmt: {doc: Byte permutations of a pair of registers., forms: ["prmt.b32.{,f4e,b4e,rc8,rc16,ecl,ecr}"]}
  selp:
    doc: Choosing between two values without a branch.
    forms: ["selp.b{16,32,64}", "slct.{{b,u,s}{16,32,64},f32,f64}.s32", "slct.{,ftz}.{{b,u,s}{16,32,64},f32,f64}.f32"]
  set:
    doc: Comparisons that give a mask, or the float 1 or 0.
    forms:
      - set.{{eq,ne}.u32.b{16,32,64},{lo,ls,hi,hs}.u32.u{32,64}}
      - set.{eq,ne,lt,le,gt,ge}.{u32.{u,s}{16,32,64},{s32,f32}.{u32,s32},{u,s}{8x4,16x2},u16.{f16,bf16},{f16,bf16}.f32,
        ftz.{{u32,f32}.f32,{u32,f16x2}.f16x2},and.u32.{s32,u32,f32},{or,xor}.u32.s32}
      - set.{eq,ne,lt,le,gt,ge,equ,neu,ltu,leu,gtu,geu,num,nan}.
        {u32.{f32,f64,{f16,bf16}{,x2}},{s32,f32}.f32,f16.f16,bf16.bf16,f16x2.f16x2,bf16x2.bf16x2}
  setp:
    doc: Comparisons that give a predicate.
    forms:
      - setp.{eq,ne}.{b{16,32,64},{and,or}.{b16,b32,b64,u16},xor.b32}
      - setp.{eq,ne,lt,le,gt,ge}.{{u,s}{16,32,64},{and,or,xor}.{u32,s32,f32},{and,or}.{u64,s64}}
      - setp.{lo,ls,hi,hs}.u{16,32,64}
      - setp.{eq,ne,lt,le,gt,ge,equ,neu,ltu,leu,gtu,geu,num,nan}.{{,ftz}.{f32,f16,f16x2},f64,bf16,bf16x2}
  video:
    doc: Integer arithmetic on words, halves or bytes, with clamping and a second operation.
    forms:
      - "{vadd,vsub,vabsdiff,vmin,vmax}.{u32.u32.u32.{,add},s32.s32.s32.{,sat,add}}"
      - "{{vmin,vmax}.{u32.u32.u32,s32.s32.s32}.{min,max},{vshl,vshr}.{u32.u32,s32.s32}.u32.{clamp,wrap}}"
      - "{vmad.{u32.u32.u32.{,po},s32.s32.s32.{,po,sat,shr7,shr15}},vset.{u32.u32,s32.s32}.{eq,ne,lt,le,gt,ge}}"
      - "{v{sub,absdiff,min,max}.u32.u32.u32.sat,vmad.{u32.u32.u32,s32.s32.s32} a_h{0,1} b_h{0,1}}"
  video2:
    doc: Integer arithmetic and comparisons on two 16-bit lanes.
    forms: ["v{add,sub,avrg,absdiff,min,max}2.{u32.u32.u32,s32.s32.s32}.{,sat,add}", "vadd2.s32.s32.s32.sat d_h{0,1}",
      "vset2.{u32.u32,s32.s32}.{eq,ne,lt,le,gt,ge}", "vset2.u32.u32.{eq,ne}.add", "v{add,sub}2.s32.s32.s32.sat b_h23"]
  video4:
    doc: Integer arithmetic and comparisons on four 8-bit lanes.
    forms: ["v{add,sub,avrg,absdiff,min,max}4.{u32.u32.u32,s32.s32.s32}.{,sat,add}", vavrg4.u32.u32.u32 b_b4321,
      "vset4.{u32.u32,s32.s32}.{eq,ne,lt,le,gt,ge}", "vset4.u32.u32.{eq,ne}.add", vabsdiff4.u32.u32.u32.add d_b210]
