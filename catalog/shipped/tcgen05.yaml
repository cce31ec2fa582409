# yaml-language-server: $schema=../../generated/shipped.schema.json
format: 1
ships:
  tcgen05:
    doc: Allocation of tensor memory, and the fences, waits and commits that the other `tcgen05_*` families need.
    forms:
      - tcgen05.alloc.{,exclusive}.cta_group::{1,2}.sync.aligned.{shared::cta,}.b32
      - tcgen05.dealloc.{,exclusive}.cta_group::{1,2}.sync.aligned.b32
      - tcgen05.relinquish_alloc_permit.cta_group::{1,2}.sync.aligned
      - tcgen05.{wait::{ld,st}.sync.aligned,fence::{before,after}_thread_sync}
      - tcgen05.commit.cta_group::{1,2}.mbarrier::arrive::one.{,sync_restrict::shared::read::mma::a}.
        {shared::cluster,}.{,multicast::cluster{,::32b}}.b64
  tcgen05_cp:
    doc: Copies from shared memory to tensor memory, and shifts within it.
    forms:
      - tcgen05.shift.cta_group::{1,2}.down
    selectors:
      tcgen05_cp(ctas, shape, multicast, format): tcgen05.cp.cta_group::{1,2}.
        {128x256b,4x256b,128x128b,64x128b.warpx2::{02_13,01_23},32x128b.warpx4}.{,b8x16.{b6x16_p32,b4x16_p64}}
  tcgen05_ld:
    doc: Loads from tensor memory into registers. Their wait is in `tcgen05`.
    selectors:
      tcgen05_ld(shape, num): tcgen05.ld.sync.aligned.{{32x32b,16x64b,16x128b,16x256b}.x{1,2,4,8,16,32},
        {32x32b,16x64b}.x{64,128},16x128b.x64}.b32
      tcgen05_ld_pack(shape, num): tcgen05.ld.sync.aligned.{{32x32b,16x64b,16x128b,16x256b}.x{1,2,4,8,16,32},
        {32x32b,16x64b}.x{64,128},16x128b.x64}.pack::16b.b32
      tcgen05_ld_16x32bx2(num): tcgen05.ld.sync.aligned.16x32bx2.x{1,2,4,8,16,32,64,128}.b32
      tcgen05_ld_16x32bx2_pack(num): tcgen05.ld.sync.aligned.16x32bx2.x{1,2,4,8,16,32,64,128}.pack::16b.b32
  tcgen05_ld_red:
    doc: Loads from tensor memory that also find each thread's minimum or maximum. Their wait is in `tcgen05`.
    selectors:
      tcgen05_ld_red(num, op, type, abs, nan):
        - tcgen05.ld.red.sync.aligned.32x32b.x{2,4,8,16,32,64,128}.{min,max}.{{,abs}.{,NaN}.f32,u32,s32}
      tcgen05_ld_red_16x32bx2(num, op, type, abs, nan):
        - tcgen05.ld.red.sync.aligned.16x32bx2.x{2,4,8,16,32,64,128}.{min,max}.{{,abs}.{,NaN}.f32,u32,s32}
  tcgen05_ld_spcompress:
    doc: Loads from tensor memory that prune their data to 2:4 sparsity. Their wait is in `tcgen05`.
    selectors:
      tcgen05_ld_spcompress(num, op, abs):
        - tcgen05.ld.spcompress.sync.aligned.32x32b.x{4,8,16,32,64,128}.{min,max}.sp::2:4.{,abs}.f32.b2
      tcgen05_ld_red_spcompress(num, op, abs, nan):
        - tcgen05.ld.red.spcompress.sync.aligned.32x32b.x{4,8,16,32,64,128}.{min,max}.sp::2:4.{,abs}.{,NaN}.f32.b2
  tcgen05_st:
    doc: Stores from registers to tensor memory. Their wait is in `tcgen05`.
    selectors:
      tcgen05_st(shape, num): tcgen05.st.sync.aligned.{{32x32b,16x64b,16x128b,16x256b}.x{1,2,4,8,16,32},
        {32x32b,16x64b}.x{64,128},16x128b.x64}.b32
      tcgen05_st_unpack(shape, num): tcgen05.st.sync.aligned.{{32x32b,16x64b,16x128b,16x256b}.x{1,2,4,8,16,32},
        {32x32b,16x64b}.x{64,128},16x128b.x64}.unpack::16b.b32
      tcgen05_st_16x32bx2(num): tcgen05.st.sync.aligned.16x32bx2.x{1,2,4,8,16,32,64,128}.b32
      tcgen05_st_16x32bx2_unpack(num): tcgen05.st.sync.aligned.16x32bx2.x{1,2,4,8,16,32,64,128}.unpack::16b.b32
  tcgen05_mma:
    doc: Matrix products into tensor memory. Their allocation, fences and commit are in `tcgen05`.
    forms:
      - tcgen05.mma.cta_group::{1,2}.kind::{f16,tf32,f8f6f4,i8,ti16} {,atmem_}mask
      - tcgen05.mma.cta_group::{1,2}.kind::{f16,tf32} {,atmem_}{,mask_}scale
    selectors:
      tcgen05_mma(ctas, kind, reuse_a):
        - tcgen05.mma.cta_group::{1,2}.kind::{f16,tf32,f8f6f4,i8,ti16}.{,collector::a::{fill,use,lastuse}}
      tcgen05_mma_atmem(ctas, kind, reuse_a, ashift): tcgen05.mma.cta_group::{1,2}.kind::{f16,tf32,f8f6f4,i8,ti16}.
        {,collector::a::{fill,use,lastuse},ashift.{,collector::a::lastuse}} atmem
  tcgen05_mma_sp:
    doc: Sparse matrix products into tensor memory. Their allocation, fences and commit are in `tcgen05`.
    forms:
      - tcgen05.mma.sp.cta_group::{1,2}.kind::{f16,tf32,f8f6f4,i8,ti16} {,atmem_}mask
      - tcgen05.mma.sp.cta_group::{1,2}.kind::{f16,tf32} {,atmem_}{,mask_}scale
    selectors:
      tcgen05_mma_sp(ctas, kind, reuse_a):
        - tcgen05.mma.sp.cta_group::{1,2}.kind::{f16,tf32,f8f6f4,i8,ti16}.{,collector::a::{fill,use,lastuse}}
      tcgen05_mma_sp_atmem(ctas, kind, reuse_a, ashift):
        - tcgen05.mma.sp.cta_group::{1,2}.kind::{f16,tf32,f8f6f4,i8,ti16}.
          {,collector::a::{fill,use,lastuse},ashift.{,collector::a::lastuse}} atmem
  tcgen05_mma_block_scale:
    doc: Matrix products into tensor memory with a scale for each block of inputs, as in the MX and NVFP4 formats.
    selectors:
      tcgen05_mma_block_scale(ctas, kind, block, reuse_a):
        - tcgen05.mma.cta_group::{1,2}.kind::{mxf8f6f4.block_scale.{,block32,scale_vec::1X},
          mxf4.block_scale.{,block32,scale_vec::2X},mxf4nvf4.block_scale.{block{16,32},scale_vec::{2,4}X}}.
          {,collector::a::{fill,use,lastuse}}
      tcgen05_mma_block_scale_atmem(ctas, kind, block, reuse_a):
        - tcgen05.mma.cta_group::{1,2}.kind::{mxf8f6f4.block_scale.{,block32,scale_vec::1X},
          mxf4.block_scale.{,block32,scale_vec::2X},mxf4nvf4.block_scale.{block{16,32},scale_vec::{2,4}X}}.
          {,collector::a::{fill,use,lastuse}} atmem
  tcgen05_mma_sp_block_scale:
    doc: Sparse matrix products into tensor memory with a scale for each block of inputs, as in MX and NVFP4.
    selectors:
      tcgen05_mma_sp_block_scale(ctas, kind, block, reuse_a):
        - tcgen05.mma.sp.cta_group::{1,2}.kind::{mxf8f6f4.block_scale.{,block32,scale_vec::1X},
          mxf4.block_scale.{,block32,scale_vec::2X},mxf4nvf4.block_scale.{block{16,32},scale_vec::{2,4}X}}.
          {,collector::a::{fill,use,lastuse}}
      tcgen05_mma_sp_block_scale_atmem(ctas, kind, block, reuse_a):
        - tcgen05.mma.sp.cta_group::{1,2}.kind::{mxf8f6f4.block_scale.{,block32,scale_vec::1X},
          mxf4.block_scale.{,block32,scale_vec::2X},mxf4nvf4.block_scale.{block{16,32},scale_vec::{2,4}X}}.
          {,collector::a::{fill,use,lastuse}} atmem
  tcgen05_mma_collector_b:
    doc: Matrix products into tensor memory that keep B in the tensor core from one to the next.
    forms:
      - tcgen05.mma.cta_group::{1,2}.kind::{f16,tf32,f8f6f4,ti16,{mxf8f6f4,mxf4,mxf4nvf4}.block_scale.block32,
        mxf4nvf4.block_scale.block16}.collector::b::{fill,use,lastuse} {,atmem}
      - tcgen05.mma.cta_group::{1,2}.kind::{f16,f8f6f4}.collector::a::{fill,use,lastuse}.
        collector::b::{fill,use,lastuse}
  tcgen05_mma_sp_collector_b:
    doc: Sparse matrix products into tensor memory that keep B in the tensor core from one to the next.
    forms:
      - tcgen05.mma.sp.cta_group::{1,2}.kind::{f16,tf32,f8f6f4,ti16}.collector::b::{fill,use,lastuse} {,atmem}
      - tcgen05.mma.sp.cta_group::{1,2}.kind::{{mxf8f6f4,mxf4,mxf4nvf4}.block_scale.block32,
        mxf4nvf4.block_scale.block16}.collector::b::{fill,use,lastuse}
  tcgen05_mma_lut:
    doc: Matrix products into tensor memory whose B is compressed to indices into a table.
    forms:
      - tcgen05.mma.cta_group::{1,2}.kind::mxf8f6f4.block_scale.decompress::lut::b {,atmem}
      - tcgen05.mma.cta_group::{1,2}.kind::{f8f6f4.decompress::lut::b,mxf8f6f4.block_scale.decompress::lut::b.block32}.
        {,collector::{a,b}::{fill,use,lastuse}} {,atmem}
  tcgen05_mma_ws:
    doc: Weight-stationary matrix products into tensor memory, for convolutions.
    forms:
      - tcgen05.mma.ws.cta_group::1.kind::{f16,tf32,f8f6f4,i8,ti16} {,atmem_}mask
    selectors:
      tcgen05_mma_ws(kind, reuse_b=<buffer>): tcgen05.mma.ws.cta_group::1.kind::{f16,tf32,f8f6f4,i8,ti16}.
        {,collector::b{0..3}::{fill,use,lastuse},collector::b{1..3}::discard}
      tcgen05_mma_ws_atmem(kind, reuse_b=<buffer>): tcgen05.mma.ws.cta_group::1.kind::{f16,tf32,f8f6f4,i8,ti16}.
        {,collector::b{0..3}::{fill,use,lastuse},collector::b{1..3}::discard} atmem
  tcgen05_mma_ws_sp:
    doc: Sparse weight-stationary matrix products into tensor memory, for convolutions.
    forms:
      - tcgen05.mma.ws.sp.cta_group::1.kind::{f16,tf32,f8f6f4,i8,ti16} {,atmem_}mask
    selectors:
      tcgen05_mma_ws_sp(kind, reuse_b=<buffer>): tcgen05.mma.ws.sp.cta_group::1.kind::{f16,tf32,f8f6f4,i8,ti16}.
        {,collector::b{0..3}::{fill,use,lastuse},collector::b{1..3}::discard}
      tcgen05_mma_ws_sp_atmem(kind, reuse_b=<buffer>): tcgen05.mma.ws.sp.cta_group::1.kind::{f16,tf32,f8f6f4,i8,ti16}.
        {,collector::b{0..3}::{fill,use,lastuse},collector::b{1..3}::discard} atmem
