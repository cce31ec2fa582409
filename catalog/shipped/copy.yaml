# yaml-language-server: $schema=../../generated/shipped.schema.json
format: 1
ships:
  cp_async:
    doc: Asynchronous copies of 4 to 16 bytes a thread from global to shared memory.
    forms:
      - cp.async.{ca,cg}.shared.global.{,L2::cache_hint}.{,L2::64B,L2::128B,L2::256B} {,src_size,ignore_src,guarded}
      - cp.async.{ca,cg}.shared.global.{,L2::64B,L2::128B,L2::256B} src_size guarded
      - cp.async.{commit_group,wait_group,wait_all}
      - cp.async.mbarrier.arrive.{,noinc}.{shared::cta,}.b64
  cp_async_bulk:
    doc: Asynchronous copies of contiguous bytes, each started by one thread.
    forms:
      - cp.async.bulk.shared::{cta,cluster}.global.mbarrier::complete_tx::bytes.{,L2::cache_hint}
      - cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.{,L2::cache_hint}
      - cp.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes
      - cp.async.bulk.{global.shared::cta.bulk_group,prefetch.L2.global}.{,L2::cache_hint}
      - cp.async.bulk.{commit_group,wait_group,wait_group.read}
  cp_async_bulk_ext:
    doc: Bulk copies with byte masks, ragged ends, atomic 16-byte pieces, wide multicasts or checks of the data.
    forms:
      - cp.async.bulk.global.shared::cta.bulk_group.{,L2::cache_hint}.cp_mask
      - cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.{,L2::cache_hint}.ignore_oob
      - cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.{,L2::cache_hint}
      - cp.async.bulk.shared::{cta,cluster}.global.mbarrier::complete_tx::bytes.
        mbarrier::report::validity::{per_16bytes::{80000000,8000,80,8},per_element::ff}
      - cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.
        mbarrier::report::validity::{per_16bytes::{80000000,8000,80,8},per_element::ff}.multicast::cluster::32b
      - cp.async.bulk.relaxed.{cta,cluster,gpu,sys}.shared::{cta,cluster}.global.mbarrier::complete_tx::bytes.
        {,L2::cache_hint}.b128
      - cp.async.bulk.relaxed.{cta,cluster,gpu,sys}.shared::cluster.global.mbarrier::complete_tx::bytes.
        multicast::cluster.{,L2::cache_hint}.b128
      - cp.async.bulk.relaxed.{cta,cluster,gpu,sys}.global.shared::cta.bulk_group.{,L2::cache_hint}.{,cp_mask}.b128
      - cp.async.bulk.relaxed.{cta,cluster}.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.b128
      - cp.async.bulk.{prefetch.L2.global.L2::evict_last,wait_group.sync_restrict::proxy::async}
  cp_reduce_async_bulk:
    doc: Asynchronous reductions of contiguous shared memory into global or another CTA's, each started by one thread.
    forms:
      - cp.reduce.async.bulk.global.shared::cta.bulk_group.{,L2::cache_hint}.{add.{u32,s32,u64,f32,f64},
        add.noftz.{f16,bf16},{min,max}.{u32,s32,u64,s64,f16,bf16},{inc,dec}.u32,{and,or,xor}.{b32,b64}}
      - cp.reduce.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.
        {add.{u32,s32,u64},{min,max}.{u32,s32},{inc,dec}.u32,{and,or,xor}.b32}
  cp_reduce_async_bulk_ext:
    doc: Bulk reductions that are atomic within a narrower scope than the system, and `add.noftz.f32`.
    forms:
      - cp.reduce.async.bulk.relaxed.{cta,cluster,gpu}.global.shared::cta.bulk_group.{add.{u32,s32,u64,f32,f64},
        add.noftz.{f16,bf16},{min,max}.{u32,s32,u64,s64,f16,bf16},{inc,dec}.u32,{and,or,xor}.{b32,b64}}
      - cp.reduce.async.bulk.relaxed.{cta,cluster}.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.
        {add.{u32,s32,u64},{min,max}.{u32,s32},{inc,dec}.u32,{and,or,xor}.b32}
      - cp.reduce.async.bulk.global.shared::cta.bulk_group.{,L2::cache_hint}.add.noftz.f32
  multimem_cp:
    doc: Bulk copies and reductions from shared memory to a multimem address, which stands for memory on several GPUs.
    forms:
      - multimem.cp.async.bulk.global.shared::cta.bulk_group.{,cp_mask}
      - multimem.cp.async.bulk.relaxed.{cta,cluster,gpu,sys}.global.shared::cta.bulk_group.{,cp_mask}.b128
      - multimem.cp.reduce.async.bulk.{,relaxed.{cta,cluster,gpu}}.global.shared::cta.bulk_group.
        add.{u32,s32,u64,f32,f64,noftz.{f16,bf16}}
      - multimem.cp.reduce.async.bulk.global.shared::cta.bulk_group.
        {add.noftz.f32,{min,max}.{u32,s32,u64,s64,f16,bf16},{inc,dec}.u32,{and,or,xor}.{b32,b64}}

  cp_async_bulk_tensor:
    doc: Tensor memory accelerator (TMA) copies of a box that a tensor map describes, each started by one thread.
    selectors:
      cp_async_bulk_tensor_load(dim, space, multicast=<bulk_multicast>, hint):
        - cp.async.bulk.tensor.{1..5}d.shared::{cta,cluster}.global.mbarrier::complete_tx::bytes.{,L2::cache_hint}
        - cp.async.bulk.tensor.{1..5}d.shared::cluster.global.mbarrier::complete_tx::bytes.
          multicast::cluster.{,L2::cache_hint}
      cp_async_bulk_tensor_load_im2col(dim, space, multicast=<bulk_multicast>, hint):
        - cp.async.bulk.tensor.{3..5}d.shared::{cta,cluster}.global.im2col.mbarrier::complete_tx::bytes.
          {,L2::cache_hint}
        - cp.async.bulk.tensor.{3..5}d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.
          multicast::cluster.{,L2::cache_hint}
      cp_async_bulk_tensor_store(dim, hint):
        - cp.async.bulk.tensor.{1..5}d.global.shared::cta.bulk_group.{,L2::cache_hint}
      cp_async_bulk_tensor_store_im2col(dim, hint):
        - cp.async.bulk.tensor.{3..5}d.global.shared::cta.im2col_no_offs.bulk_group.{,L2::cache_hint}
      cp_async_bulk_tensor_prefetch(dim, hint=<bulk_cache>):
        - cp.async.bulk.prefetch.tensor.{1..5}d.L2.global.{,L2::cache_hint}
      cp_async_bulk_tensor_prefetch_im2col(dim, hint=<bulk_cache>):
        - cp.async.bulk.prefetch.tensor.{3..5}d.L2.global.im2col.{,L2::cache_hint}
  cp_async_bulk_tensor_cta_group:
    doc: Tensor loads for CTAs that work in pairs, so that one CTA can wait for both halves of a tile.
    forms:
      - cp.async.bulk.tensor.{3..5}d.shared::{cta,cluster}.global.im2col.mbarrier::complete_tx::bytes.
        cta_group::{1,2}.{,L2::cache_hint}
      - cp.async.bulk.tensor.{3..5}d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes.
        multicast::cluster.cta_group::{1,2}.{,L2::cache_hint}
    selectors:
      cp_async_bulk_tensor_load_cta_group(dim, space, multicast=<bulk_multicast>, ctas=<group.ctas>, hint):
        - cp.async.bulk.tensor.{1..5}d.shared::{cta,cluster}.global.mbarrier::complete_tx::bytes.
          cta_group::{1,2}.{,L2::cache_hint}
        - cp.async.bulk.tensor.{1..5}d.shared::cluster.global.mbarrier::complete_tx::bytes.
          multicast::cluster.cta_group::{1,2}.{,L2::cache_hint}
  cp_async_bulk_tensor_ext:
    doc: Tensor loads that multicast to up to 32 CTAs, and prefetches that L2 evicts last.
    forms:
      - cp.async.bulk.tensor.{{1..5}d.shared::cluster.global,2d.shared::cluster.global.tile::gather4}.
        mbarrier::complete_tx::bytes.multicast::cluster::32b.{,cta_group::2}.{,L2::cache_hint}
      - cp.async.bulk.prefetch.tensor.{{1..5}d.L2.global,2d.L2.global.tile::gather4}.L2::evict_last
  cp_async_bulk_tensor_gather:
    doc: Tensor copies of four chosen rows of a matrix.
    forms:
      - cp.async.bulk.tensor.2d.shared::{cta,cluster}.global.tile::gather4.mbarrier::complete_tx::bytes.
        {,cta_group::{1,2}}.{,L2::cache_hint}
      - cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.
        multicast::cluster.{,cta_group::{1,2}}.{,L2::cache_hint}
      - cp.async.bulk.tensor.2d.global.shared::cta.tile::scatter4.bulk_group.{,L2::cache_hint}
      - cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4.{,L2::cache_hint}
  cp_async_bulk_tensor_im2col_w:
    doc: Tensor copies that unroll an image along W alone, through a wide im2col map.
    forms:
      - cp.async.bulk.tensor.{3..5}d.shared::cta.global.im2col::w{,::128}.mbarrier::complete_tx::bytes.{,L2::cache_hint}
      - cp.async.bulk.tensor.{3..5}d.shared::cluster.global.im2col::w{,::128}.mbarrier::complete_tx::bytes.
        {,multicast::cluster}.{,cta_group::2}.{,L2::cache_hint}
      - cp.async.bulk.tensor.{3..5}d.global.shared::cta.im2col_no_offs::w.bulk_group.{,L2::cache_hint}
      - cp.async.bulk.prefetch.tensor.{3..5}d.L2.global.im2col::w{,::128}.{,L2::cache_hint}
      - cp.reduce.async.bulk.tensor.{3..5}d.global.shared::cta.{add,min,max,inc,dec,and,or,xor}.
        im2col_no_offs::w.bulk_group
  cp_async_bulk_tensor_override:
    doc: Tensor copies that take the tensor's address, and perhaps its shape, from operands in place of the tensor map.
    forms:
      - cp.async.bulk.tensor.1d.{shared::{cta,cluster}.global.mbarrier::complete_tx::bytes,
        global.shared::cta.bulk_group}.{,L2::cache_hint}.override::global_address.{,override::global_dim}
      - cp.async.bulk.tensor.{2..5}d.{shared::{cta,cluster}.global.mbarrier::complete_tx::bytes,
        global.shared::cta.bulk_group}.{,L2::cache_hint}.override::global_address.{,override::global_dim_stride}
      - cp.async.bulk.tensor.2d.{shared::{cta,cluster}.global.tile::gather4.mbarrier::complete_tx::bytes,
        global.shared::cta.tile::scatter4.bulk_group}.{,L2::cache_hint}.override::global_address
      - cp.async.bulk.tensor.{1..5}d.shared::cluster.global.mbarrier::complete_tx::bytes.
        {,multicast::cluster::32b}.{,cta_group::2}.{,L2::cache_hint}.override::global_address
      - cp.async.bulk.prefetch.tensor.1d.L2.global.{,L2::cache_hint,L2::evict_last}.
        override::global_address.{,override::global_dim}
      - cp.async.bulk.prefetch.tensor.{2..5}d.L2.global.{,L2::cache_hint,L2::evict_last}.
        override::global_address.{,override::global_dim_stride}
      - cp.async.bulk.prefetch.tensor.2d.L2.global.tile::gather4.{,L2::cache_hint,L2::evict_last}.
        override::global_address
  cp_async_bulk_tensor_report:
    doc: Tensor loads that look for a bit pattern in the data and report it on their mbarrier.
    forms:
      - cp.async.bulk.tensor.{{1..5}d.shared::cta.global,2d.shared::cta.global.tile::gather4}.
        mbarrier::complete_tx::bytes.
        mbarrier::report::{disabled,validity::{per_16bytes::{80000000,8000,80,8},per_element::ff}}.
        cta_group::{1,2}
      - cp.async.bulk.tensor.{{1..5}d.shared::cluster.global,2d.shared::cluster.global.tile::gather4}.
        mbarrier::complete_tx::bytes.
        mbarrier::report::{disabled,validity::{per_16bytes::{80000000,8000,80,8},per_element::ff}}.
        multicast::cluster::32b.cta_group::{1,2}
  cp_async_bulk_tensor_report_override:
    doc: Tensor loads into this CTA that both report on their data and override the tensor map.
    forms:
      - cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::complete_tx::bytes.
        mbarrier::report::{disabled,validity::{per_16bytes::{80000000,8000,80,8},per_element::ff}}.
        cta_group::{1,2}.override::global_address.{,override::global_dim}
      - cp.async.bulk.tensor.{2..5}d.shared::cta.global.mbarrier::complete_tx::bytes.
        mbarrier::report::{disabled,validity::{per_16bytes::{80000000,8000,80,8},per_element::ff}}.
        cta_group::{1,2}.override::global_address.{,override::global_dim_stride}
      - cp.async.bulk.tensor.2d.shared::cta.global.tile::gather4.mbarrier::complete_tx::bytes.
        mbarrier::report::{disabled,validity::{per_16bytes::{80000000,8000,80,8},per_element::ff}}.
        cta_group::{1,2}.override::global_address
  cp_async_bulk_tensor_report_override_multicast:
    doc: Tensor multicasts that both report on their data and override the tensor map.
    forms:
      - cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes.
        mbarrier::report::{disabled,validity::{per_16bytes::{80000000,8000,80,8},per_element::ff}}.
        multicast::cluster::32b.cta_group::{1,2}.override::global_address.{,override::global_dim}
      - cp.async.bulk.tensor.{2..5}d.shared::cluster.global.mbarrier::complete_tx::bytes.
        mbarrier::report::{disabled,validity::{per_16bytes::{80000000,8000,80,8},per_element::ff}}.
        multicast::cluster::32b.cta_group::{1,2}.override::global_address.{,override::global_dim_stride}
      - cp.async.bulk.tensor.2d.shared::cluster.global.tile::gather4.mbarrier::complete_tx::bytes.
        mbarrier::report::{disabled,validity::{per_16bytes::{80000000,8000,80,8},per_element::ff}}.
        multicast::cluster::32b.cta_group::{1,2}.override::global_address
  cp_reduce_async_bulk_tensor:
    doc: Tensor memory accelerator (TMA) reductions of shared memory into a box of a tensor, each started by one thread.
    selectors:
      cp_async_bulk_tensor_reduce(dim, op, hint):
        - cp.reduce.async.bulk.tensor.{1..5}d.global.shared::cta.{add,min,max,inc,dec,and,or,xor}.
          bulk_group.{,L2::cache_hint}
      cp_async_bulk_tensor_reduce_im2col(dim, op, hint):
        - cp.reduce.async.bulk.tensor.{3..5}d.global.shared::cta.{add,min,max,inc,dec,and,or,xor}.
          im2col_no_offs.bulk_group.{,L2::cache_hint}
  cp_reduce_async_bulk_tensor_override:
    doc: Tensor reductions that take the tensor's address, and perhaps its shape, from operands.
    forms:
      - cp.reduce.async.bulk.tensor.1d.global.shared::cta.{{add,min,max,inc,dec,and,or,xor}.bulk_group,
        add.bulk_group.L2::cache_hint}.override::global_address.{,override::global_dim}
      - cp.reduce.async.bulk.tensor.{2..5}d.global.shared::cta.{{add,min,max,inc,dec,and,or,xor}.bulk_group,
        add.bulk_group.L2::cache_hint}.override::global_address.{,override::global_dim_stride}
  tensormap:
    doc: Editing a tiled tensor map on the device.
    forms:
      - tensormap.replace.tile.{global_address,global_stride}.{global,shared::cta,}.b1024.b64
      - tensormap.replace.tile.{rank,box_dim,global_dim,element_stride}.{global,shared::cta,}.b1024.b32
      - tensormap.replace.tile.{elemtype,interleave_layout,swizzle_mode,fill_mode}.{global,shared::cta,}.b1024.b32
      - tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.{cta,cluster,gpu,sys}.sync.aligned
  tensormap_ext:
    doc: The tensor map fields and values that came after Hopper.
    forms:
      - tensormap.replace.tile.elemtype.{global,shared::cta,}.b1024.b32 sub_byte
      - tensormap.replace.tile.swizzle_mode.{global,shared::cta,}.b1024.b32 96B
      - tensormap.replace.tile.swizzle_atomicity.{global,shared::cta,}.b1024.b32
      - tensormap.replace.tile.global_address.alloc_{small,large,same}.{global,shared::cta,}.b1024.b64
      - tensormap.replace.tile.alloc_{small,large}.{global,shared::cta,}.b1024
      - tensormap.query.alloc_class_large.{global,}.b1024

  fabric:
    doc: Copies between shared memory and another GPU, named by a logical endpoint and an offset into it.
    forms:
      - fabric.try_get.async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.
        {,L2::cache_hint}.relaxed.sys.b128
      - fabric.try_put.async.{,multimem}.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.
        {{,counted::bytes}.{,L2::cache_hint},cp_mask}.relaxed.sys.b128
      - fabric.{submit.{,op_restrict::fetching,commit_group},wait.sync_restrict::{read,reads}}
  fabric_atom:
    doc: Atomic operations on one element of another GPU's memory, through 16-byte blocks of shared memory.
    forms:
      - fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.{,L2::cache_hint}.
        relaxed.sys.{{and,or,xor}.{b32,b64},{exch,cas}.{b32,b64,b128},{min,max,add}.{u32,u64,f16x2,bf16x2},add.f{32,64}}
  fabric_pullred:
    doc: Reductions across the GPUs of a multicast endpoint, delivered to shared memory.
    forms:
      - fabric.try_pullred.async.multimem.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.relaxed.sys.
        {{and,or,xor}.{b32,b64},{min,max}.{u32,s32,u64,s64,f16,bf16,e4m3,e5m2},
        add.{u32,u64,f16,bf16,f32,acc::f16.{e4m3,e5m2},acc::f32.{f16,bf16}}}.sync
  fabric_red:
    doc: Reductions of shared memory into another GPU's memory.
    forms:
      - fabric.try_red.async.{,multimem}.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.
        {,counted::bytes}.relaxed.sys.{{and,or,xor}.{b32,b64},{min,max}.{u32,s32,u64,s64,f16,bf16}}
      - fabric.try_red.async.{,multimem}.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.
        {,counted::bytes,L2::cache_hint}.relaxed.sys.add.{u32,u64,f16,bf16,f32,f64}
  fabric_tensor:
    doc: Tensor copies to and from another GPU.
    forms:
      - fabric.try_get.async.tensor.1d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.
        {,L2::cache_hint}.override::global_address.{,override::global_dim}.relaxed.sys.b128
      - fabric.try_get.async.tensor.{2..5}d.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric.
        {,L2::cache_hint}.override::global_address.{,override::global_dim_stride}.relaxed.sys.b128
      - fabric.try_put.async.tensor.{,multimem}.1d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.
        {,counted::bytes}.{,L2::cache_hint}.override::global_address.{,override::global_dim}.relaxed.sys.b128
      - fabric.try_put.async.tensor.{,multimem}.{2..5}d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.
        {,counted::bytes}.{,L2::cache_hint}.override::global_address.{,override::global_dim_stride}.relaxed.sys.b128
      - fabric.try_red.async.tensor.{1..5}d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.
        override::global_address.relaxed.sys.{add,min,max,and,or,xor}
      - fabric.try_red.async.tensor.multimem.{1..5}d.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.
        override::global_address.relaxed.sys.add
