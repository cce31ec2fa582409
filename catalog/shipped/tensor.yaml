# yaml-language-server: $schema=../../generated/shipped.schema.json
format: 1
ships:
  ldmatrix:
    doc: Loads of small matrices from shared memory into the fragments that `mma` takes.
    forms:
      - ldmatrix.sync.aligned.m8n8.x{1,2,4}.{,trans}.b16
    selectors:
      ldmatrix(num, trans): ldmatrix.sync.aligned.m8n8.x{1,2,4}.{,trans}.shared.b16
      ldmatrix_m16n16(num, format, space):
        ldmatrix.sync.aligned.m16n16.x{1,2}.trans.{shared,}.{b8,b8x16.b6x16_p32,b8x16.b4x16_p64}
      ldmatrix_m8n16(num, format, space): ldmatrix.sync.aligned.m8n16.x{1,2,4}.{shared,}.b8x16.{b6x16_p32,b4x16_p64}
      ldmatrix_s4(num, space): ldmatrix.sync.aligned.m8n16.x{1,2,4}.{shared,}.s8.s4
  stmatrix:
    doc: Stores of `mma` fragments to shared memory as small matrices.
    forms:
      - stmatrix.sync.aligned.m8n8.x{1,2,4}.{,trans}.b16
    selectors:
      stmatrix(num, trans): stmatrix.sync.aligned.m8n8.x{1,2,4}.{,trans}.shared.b16
      stmatrix_m16n8(num, space): stmatrix.sync.aligned.m16n8.x{1,2,4}.trans.{shared,}.b8
  movmatrix:
    doc: The transpose of a matrix that a warp holds in registers.
    forms: [movmatrix.sync.aligned.m8n8.trans.b16]

  mma:
    doc: Warp-wide matrix products of f16, bf16, tf32 and f64. The other `mma_` families have other types and sparsity.
    forms:
      - mma.sync.aligned.m8n8k4.{row,col}.{row,col}.{f16.f16.f16.f16,f32.f16.f16.{f16,f32}}
    selectors:
      mma_sync(shape, dtype, type=<atype>):
        - mma.sync.aligned.m16n8k{8,16}.row.col.{f16.f16.f16.f16,f32.f16.f16.f32,f32.bf16.bf16.f32}
        - mma.sync.aligned.m16n8k{4,8}.row.col.f32.tf32.tf32.f32
      mma_sync_f64(shape, rnd): mma.sync.aligned.{m8n8k4,m16n8k{4,8,16}}.row.col.f64.f64.f64.f64.{,rn,rz,rm,rp}
  mma_int:
    doc: Warp-wide matrix products of 8-bit, 4-bit and single-bit integers.
    selectors:
      mma_sync_int(shape, atype, btype, sat):
        - mma.sync.aligned.{m8n8k16,m16n8k16,m16n8k32}.row.col.{,satfinite}.s32.{s8,u8}.{s8,u8}.s32
        - mma.sync.aligned.{m8n8k32,m16n8k32,m16n8k64}.row.col.{,satfinite}.s32.{s4,u4}.{s4,u4}.s32
      mma_sync_b1(shape, op): mma.sync.aligned.{m8n8k128,m16n8k128,m16n8k256}.row.col.s32.b1.b1.s32.{and,xor}.popc
  mma_fp8:
    doc: Warp-wide matrix products of e4m3 and e5m2.
    selectors:
      mma_sync_fp8(shape, dtype, atype, btype):
        mma.sync.aligned.m16n8k{16,32}.row.col.{f16.{e4m3,e5m2}.{e4m3,e5m2}.f16,f32.{e4m3,e5m2}.{e4m3,e5m2}.f32}
  mma_f8f6f4:
    doc: Warp-wide matrix products of any two 8-, 6- or 4-bit float types.
    selectors:
      mma_sync_f8f6f4(dtype, atype, btype):
        - mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.{e4m3,e5m2,e3m2,e2m3,e2m1}.{e4m3,e5m2,e3m2,e2m3,e2m1}.f16
        - mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.{e4m3,e5m2,e3m2,e2m3,e2m1}.{e4m3,e5m2,e3m2,e2m3,e2m1}.f32
  mma_block_scale:
    doc: Warp-wide matrix products with a scale for each block of inputs, as in the MX and NVFP4 formats.
    selectors:
      mma_sync_mxf8f6f4(atype, btype, scale_vec):
        - mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.{,scale_vec::1X}.
          f32.{e4m3,e5m2,e3m2,e2m3,e2m1}.{e4m3,e5m2,e3m2,e2m3,e2m1}.f32.ue8m0
      mma_sync_fp4(kind, scale_vec, stype):
        - mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.{,scale_vec::2X}.f32.e2m1.e2m1.f32.ue8m0
        - mma.sync.aligned.m16n8k64.row.col.kind::mxf4nvf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0
        - mma.sync.aligned.m16n8k64.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.{ue8m0,ue4m3}

  mma_sp:
    doc: Sparse warp-wide matrix products of f16, bf16 and tf32.
    selectors:
      mma_sp_sync(sp, shape, dtype, type=<atype>):
        - mma.sp{,::ordered_metadata}.sync.aligned.m16n8k{16,32}.row.col.{f16.f16.f16.f16,f32.{f16.f16,bf16.bf16}.f32}
        - mma.sp{,::ordered_metadata}.sync.aligned.m16n8k{8,16}.row.col.f32.tf32.tf32.f32
  mma_sp_int:
    doc: Sparse warp-wide matrix products of 8-bit and 4-bit integers.
    selectors:
      mma_sp_sync_int(sp, shape, atype, btype, sat):
        - mma.sp{,::ordered_metadata}.sync.aligned.m16n8k{32,64}.row.col.{,satfinite}.s32.{s8,u8}.{s8,u8}.s32
        - mma.sp{,::ordered_metadata}.sync.aligned.m16n8k{64,128}.row.col.{,satfinite}.s32.{s4,u4}.{s4,u4}.s32
  mma_sp_fp8:
    doc: Sparse warp-wide matrix products of e4m3 and e5m2.
    selectors:
      mma_sp_sync_fp8(sp, dtype, atype, btype):
        - mma.sp{,::ordered_metadata}.sync.aligned.m16n8k64.row.col.f32.{e4m3,e5m2}.{e4m3,e5m2}.f32
        - mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f16.{e4m3,e5m2}.{e4m3,e5m2}.f16
  mma_sp_f8f6f4:
    doc: Sparse warp-wide matrix products of any two 8-, 6- or 4-bit float types.
    selectors:
      mma_sp_sync_f8f6f4(dtype, atype, btype):
        - mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.
          {f16.{e4m3,e5m2,e3m2,e2m3,e2m1}.{e4m3,e5m2,e3m2,e2m3,e2m1}.f16,
          f32.{e4m3,e5m2,e3m2,e2m3,e2m1}.{e4m3,e5m2,e3m2,e2m3,e2m1}.f32}
  mma_sp_block_scale:
    doc: Sparse warp-wide matrix products with a scale for each block of inputs, as in the MX and NVFP4 formats.
    selectors:
      mma_sp_sync_mxf8f6f4(atype, btype, scale_vec):
        - mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.{,scale_vec::1X}.
          f32.{e4m3,e5m2,e3m2,e2m3,e2m1}.{e4m3,e5m2,e3m2,e2m3,e2m1}.f32.ue8m0
      mma_sp_sync_fp4(kind, scale_vec, stype):
        - mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.
          {kind::mxf4.block_scale.{,scale_vec::2X}.f32.e2m1.e2m1.f32.ue8m0,
          kind::mxf4nvf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0,
          kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.{ue8m0,ue4m3}}

  wmma_load:
    doc: Loads of matrices into the opaque fragments that `wmma.mma` takes.
    forms:
      - wmma.load.{a,b}.sync.aligned.{row,col}.m16n16k16.{,global,shared}.{f16,bf16,s8,u8} stride
      - wmma.load.c.sync.aligned.{row,col}.m16n16k16.{,global,shared}.{f16,f32,s32} stride
      - wmma.load.{a,b}.sync.aligned.{row,col}.m16n16k8.{,global,shared}.tf32 stride
      - wmma.load.c.sync.aligned.{row,col}.m16n16k8.{,global,shared}.f32 stride
      - wmma.load.{a,b,c}.sync.aligned.{row,col}.m8n8k4.{,global,shared}.f64 stride
      - wmma.load.{a,b}.sync.aligned.{row,col}.{m8n32k16,m32n8k16}.{f16,bf16} stride
      - wmma.load.c.sync.aligned.{row,col}.{m8n32k16,m32n8k16}.{f16,f32} stride
      - wmma.load.{a.sync.aligned.row,b.sync.aligned.col}.{m8n8k32.{s4,u4},m8n8k128.b1} stride
      - wmma.load.c.sync.aligned.{row,col}.{m8n8k32,m8n8k128}.s32 stride
  wmma_store:
    doc: Stores of the matrices that `wmma.mma` computes.
    forms:
      - wmma.store.d.sync.aligned.{row,col}.m16n16k16.{,global,shared}.{f16,f32,s32} stride
      - wmma.store.d.sync.aligned.{row,col}.{m16n16k8.{,global,shared}.f32,m8n8k4.{,global,shared}.f64} stride
      - wmma.store.d.sync.aligned.{row,col}.{{m8n32k16,m32n8k16}.{f16,f32},{m8n8k32,m8n8k128}.s32} stride
  wmma_mma:
    doc: Warp-wide matrix products on opaque fragments, which `wmma_load` and `wmma_store` move.
    forms:
      - wmma.mma.sync.aligned.{row,col}.{row,col}.{m16n16k16,m8n32k16,m32n8k16}.{f16.f16,f32.f32,f32.bf16.bf16.f32}
      - wmma.mma.sync.aligned.{row,col}.{row,col}.m16n16k16.s32.{s8.s8,u8.u8}.s32.{,satfinite}
      - wmma.mma.sync.aligned.{row,col}.{row,col}.{m16n16k8.f32.tf32.tf32.f32,m8n8k4.f64.f64.f64.f64}
      - wmma.mma.sync.aligned.row.col.m8n8k32.s32.{s4.s4,u4.u4}.s32.{,satfinite}
      - wmma.mma.{xor,and}.popc.sync.aligned.row.col.m8n8k128.s32.b1.b1.s32

  wgmma:
    doc: The fence, commit and wait around the warpgroup matrix products of `wgmma_bf16`, `wgmma_sp_bf16` and the like.
    forms:
      - wgmma.{fence,commit_group,wait_group}.sync.aligned
  wgmma_f16:
    doc: Warpgroup products of f16, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async(n, type=<atype>): wgmma.mma_async.sync.aligned.m64n{8..256..8}k16.f32.f16.f16
      wgmma_mma_async_areg(n, type=<atype>): wgmma.mma_async.sync.aligned.m64n{8..256..8}k16.f32.f16.f16 areg
  wgmma_f16_acc16:
    doc: Warpgroup products of f16, summed in f16. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_acc16(n): wgmma.mma_async.sync.aligned.m64n{8..256..8}k16.f16.f16.f16
      wgmma_mma_async_acc16_areg(n): wgmma.mma_async.sync.aligned.m64n{8..256..8}k16.f16.f16.f16 areg
  wgmma_bf16:
    doc: Warpgroup products of bf16, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async(n, type=<atype>): wgmma.mma_async.sync.aligned.m64n{8..256..8}k16.f32.bf16.bf16
      wgmma_mma_async_areg(n, type=<atype>): wgmma.mma_async.sync.aligned.m64n{8..256..8}k16.f32.bf16.bf16 areg
  wgmma_tf32:
    doc: Warpgroup products of tf32, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_tf32(n): wgmma.mma_async.sync.aligned.m64n{8..256..8}k8.f32.tf32.tf32
      wgmma_mma_async_tf32_areg(n): wgmma.mma_async.sync.aligned.m64n{8..256..8}k8.f32.tf32.tf32 areg
  wgmma_e4m3:
    doc: Warpgroup products of e4m3, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_fp8(n, type=<atype>): wgmma.mma_async.sync.aligned.m64n{8..256..8}k32.f32.e4m3.e4m3
      wgmma_mma_async_fp8_areg(n, type=<atype>): wgmma.mma_async.sync.aligned.m64n{8..256..8}k32.f32.e4m3.e4m3 areg
  wgmma_e5m2:
    doc: Warpgroup products of e5m2, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_fp8(n, type=<atype>): wgmma.mma_async.sync.aligned.m64n{8..256..8}k32.f32.e5m2.e5m2
      wgmma_mma_async_fp8_areg(n, type=<atype>): wgmma.mma_async.sync.aligned.m64n{8..256..8}k32.f32.e5m2.e5m2 areg
  wgmma_e4m3_e5m2:
    doc: Warpgroup products of e4m3 by e5m2, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_fp8_mixed(n, atype, btype): wgmma.mma_async.sync.aligned.m64n{8..256..8}k32.f32.e4m3.e5m2
      wgmma_mma_async_fp8_mixed_areg(n, atype, btype):
        wgmma.mma_async.sync.aligned.m64n{8..256..8}k32.f32.e4m3.e5m2 areg
  wgmma_e5m2_e4m3:
    doc: Warpgroup products of e5m2 by e4m3, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_fp8_mixed(n, atype, btype): wgmma.mma_async.sync.aligned.m64n{8..256..8}k32.f32.e5m2.e4m3
      wgmma_mma_async_fp8_mixed_areg(n, atype, btype):
        wgmma.mma_async.sync.aligned.m64n{8..256..8}k32.f32.e5m2.e4m3 areg
  wgmma_fp8_acc16:
    doc: Warpgroup products of one 8-bit float type, summed in f16. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_fp8_acc16(n, type=<atype>):
        wgmma.mma_async.sync.aligned.m64n{8..256..8}k32.f16.{e4m3.e4m3,e5m2.e5m2}
      wgmma_mma_async_fp8_acc16_areg(n, type=<atype>):
        wgmma.mma_async.sync.aligned.m64n{8..256..8}k32.f16.{e4m3.e4m3,e5m2.e5m2} areg
  wgmma_fp8_mixed_acc16:
    doc: Warpgroup products of both 8-bit float types, summed in f16. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_fp8_mixed_acc16(n, atype, btype):
        wgmma.mma_async.sync.aligned.m64n{8..256..8}k32.f16.{e4m3.e5m2,e5m2.e4m3}
      wgmma_mma_async_fp8_mixed_acc16_areg(n, atype, btype):
        wgmma.mma_async.sync.aligned.m64n{8..256..8}k32.f16.{e4m3.e5m2,e5m2.e4m3} areg
  wgmma_s8:
    doc: Warpgroup products of s8, summed in s32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_int8(n, type=<atype>, sat):
        wgmma.mma_async.sync.aligned.m64n{8,16,24,{32..256..16}}k32.{,satfinite}.s32.s8.s8
      wgmma_mma_async_int8_areg(n, type=<atype>, sat):
        wgmma.mma_async.sync.aligned.m64n{8,16,24,{32..256..16}}k32.{,satfinite}.s32.s8.s8 areg
  wgmma_u8:
    doc: Warpgroup products of u8, summed in s32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_int8(n, type=<atype>, sat):
        wgmma.mma_async.sync.aligned.m64n{8,16,24,{32..256..16}}k32.{,satfinite}.s32.u8.u8
      wgmma_mma_async_int8_areg(n, type=<atype>, sat):
        wgmma.mma_async.sync.aligned.m64n{8,16,24,{32..256..16}}k32.{,satfinite}.s32.u8.u8 areg
  wgmma_s8_u8:
    doc: Warpgroup products of s8 by u8, summed in s32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_int8_mixed(n, atype, btype, sat):
        wgmma.mma_async.sync.aligned.m64n{8,16,24,{32..256..16}}k32.{,satfinite}.s32.s8.u8
      wgmma_mma_async_int8_mixed_areg(n, atype, btype, sat):
        wgmma.mma_async.sync.aligned.m64n{8,16,24,{32..256..16}}k32.{,satfinite}.s32.s8.u8 areg
  wgmma_u8_s8:
    doc: Warpgroup products of u8 by s8, summed in s32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_int8_mixed(n, atype, btype, sat):
        wgmma.mma_async.sync.aligned.m64n{8,16,24,{32..256..16}}k32.{,satfinite}.s32.u8.s8
      wgmma_mma_async_int8_mixed_areg(n, atype, btype, sat):
        wgmma.mma_async.sync.aligned.m64n{8,16,24,{32..256..16}}k32.{,satfinite}.s32.u8.s8 areg
  wgmma_b1:
    doc: Warpgroup products of single bits, summed in s32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_b1(n): wgmma.mma_async.sync.aligned.m64n{8,16,24,{32..256..16}}k256.s32.b1.b1.and.popc
      wgmma_mma_async_b1_areg(n): wgmma.mma_async.sync.aligned.m64n{8,16,24,{32..256..16}}k256.s32.b1.b1.and.popc areg

  wgmma_sp_f16:
    doc: Sparse warpgroup products of f16, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp(n, type=<atype>): wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k32.f32.f16.f16
      wgmma_mma_async_sp_areg(n, type=<atype>): wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k32.f32.f16.f16 areg
  wgmma_sp_f16_acc16:
    doc: Sparse warpgroup products of f16, summed in f16. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp_acc16(n): wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k32.f16.f16.f16
      wgmma_mma_async_sp_acc16_areg(n): wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k32.f16.f16.f16 areg
  wgmma_sp_bf16:
    doc: Sparse warpgroup products of bf16, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp(n, type=<atype>): wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k32.f32.bf16.bf16
      wgmma_mma_async_sp_areg(n, type=<atype>): wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k32.f32.bf16.bf16 areg
  wgmma_sp_tf32:
    doc: Sparse warpgroup products of tf32, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp_tf32(n): wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k16.f32.tf32.tf32
      wgmma_mma_async_sp_tf32_areg(n): wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k16.f32.tf32.tf32 areg
  wgmma_sp_e4m3:
    doc: Sparse warpgroup products of e4m3, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp_fp8(n, type=<atype>): wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k64.f32.e4m3.e4m3
      wgmma_mma_async_sp_fp8_areg(n, type=<atype>):
        wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k64.f32.e4m3.e4m3 areg
  wgmma_sp_e5m2:
    doc: Sparse warpgroup products of e5m2, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp_fp8(n, type=<atype>): wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k64.f32.e5m2.e5m2
      wgmma_mma_async_sp_fp8_areg(n, type=<atype>):
        wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k64.f32.e5m2.e5m2 areg
  wgmma_sp_e4m3_e5m2:
    doc: Sparse warpgroup products of e4m3 by e5m2, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp_fp8_mixed(n, atype, btype): wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k64.f32.e4m3.e5m2
      wgmma_mma_async_sp_fp8_mixed_areg(n, atype, btype):
        wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k64.f32.e4m3.e5m2 areg
  wgmma_sp_e5m2_e4m3:
    doc: Sparse warpgroup products of e5m2 by e4m3, summed in f32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp_fp8_mixed(n, atype, btype): wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k64.f32.e5m2.e4m3
      wgmma_mma_async_sp_fp8_mixed_areg(n, atype, btype):
        wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k64.f32.e5m2.e4m3 areg
  wgmma_sp_fp8_acc16:
    doc: Sparse warpgroup products of one 8-bit float type, summed in f16. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp_fp8_acc16(n, type=<atype>):
        wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k64.f16.{e4m3.e4m3,e5m2.e5m2}
      wgmma_mma_async_sp_fp8_acc16_areg(n, type=<atype>):
        wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k64.f16.{e4m3.e4m3,e5m2.e5m2} areg
  wgmma_sp_fp8_mixed_acc16:
    doc: Sparse warpgroup products of both 8-bit float types, summed in f16. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp_fp8_mixed_acc16(n, atype, btype):
        wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k64.f16.{e4m3.e5m2,e5m2.e4m3}
      wgmma_mma_async_sp_fp8_mixed_acc16_areg(n, atype, btype):
        wgmma.mma_async.sp.sync.aligned.m64n{8..256..8}k64.f16.{e4m3.e5m2,e5m2.e4m3} areg
  wgmma_sp_s8:
    doc: Sparse warpgroup products of s8, summed in s32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp_int8(n, type=<atype>, sat):
        wgmma.mma_async.sp.sync.aligned.m64n{8,16,24,{32..256..16}}k64.{,satfinite}.s32.s8.s8
      wgmma_mma_async_sp_int8_areg(n, type=<atype>, sat):
        wgmma.mma_async.sp.sync.aligned.m64n{8,16,24,{32..256..16}}k64.{,satfinite}.s32.s8.s8 areg
  wgmma_sp_u8:
    doc: Sparse warpgroup products of u8, summed in s32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp_int8(n, type=<atype>, sat):
        wgmma.mma_async.sp.sync.aligned.m64n{8,16,24,{32..256..16}}k64.{,satfinite}.s32.u8.u8
      wgmma_mma_async_sp_int8_areg(n, type=<atype>, sat):
        wgmma.mma_async.sp.sync.aligned.m64n{8,16,24,{32..256..16}}k64.{,satfinite}.s32.u8.u8 areg
  wgmma_sp_s8_u8:
    doc: Sparse warpgroup products of s8 by u8, summed in s32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp_int8_mixed(n, atype, btype, sat):
        wgmma.mma_async.sp.sync.aligned.m64n{8,16,24,{32..256..16}}k64.{,satfinite}.s32.s8.u8
      wgmma_mma_async_sp_int8_mixed_areg(n, atype, btype, sat):
        wgmma.mma_async.sp.sync.aligned.m64n{8,16,24,{32..256..16}}k64.{,satfinite}.s32.s8.u8 areg
  wgmma_sp_u8_s8:
    doc: Sparse warpgroup products of u8 by s8, summed in s32. `wgmma` has their fence, commit and wait.
    selectors:
      wgmma_mma_async_sp_int8_mixed(n, atype, btype, sat):
        wgmma.mma_async.sp.sync.aligned.m64n{8,16,24,{32..256..16}}k64.{,satfinite}.s32.u8.s8
      wgmma_mma_async_sp_int8_mixed_areg(n, atype, btype, sat):
        wgmma.mma_async.sp.sync.aligned.m64n{8,16,24,{32..256..16}}k64.{,satfinite}.s32.u8.s8 areg
