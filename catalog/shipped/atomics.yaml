# yaml-language-server: $schema=../../generated/shipped.schema.json
format: 1
ships:
  atom_generic:
    doc: Atomic operations through a generic address, that return the old value. Vectors are in `atom_vector`.
    forms: [atom.add.noftz.f32]
    selectors:
      atom_generic(order, scope, op, type):
        - atom.{,relaxed.sys}.{add.{f32,f64},{min,max}.{u32,s32,u64,s64},{inc,dec}.u32,{and,or,xor}.{b32,b64}}
        - atom.{,{relaxed,acquire,release,acq_rel}.{cta,gpu,sys}}.{add.{u32,s32,u64},exch.{b32,b64}}
        - atom.{acquire,release,acq_rel}.gpu.{inc.u32,{and,or}.b32}
        - atom.{exch.b128,add.noftz.{f16,bf16,f16x2,bf16x2}}
      atom_generic_cas(order, scope, type):
        - atom.cas.{b16,b32,b64,b128}
        - atom.{relaxed,acquire,release,acq_rel}.{cta,gpu,sys}.cas.{b32,b64}
  atom_global:
    doc: Atomic operations on global memory that return the old value. `red_global` is cheaper; see also `atom_vector`.
    forms:
      - atom.global.add.{u32,s32,u64,f32,f64} guarded
      - atom.global.add.{noftz.f32,L2::cache_hint.{u32,s32,u64,f32},noftz.L2::cache_hint.{f16x2,bf16x2}}
      - atom.global.exch.L2::cache_hint.{b32,b64}
    selectors:
      atom_global(order, scope, op, type):
        - atom.{,{relaxed,acquire,release,acq_rel}.{gpu,sys}}.global.
          {add.{u32,s32,u64,f32},{min,max}.{u32,s32},{inc,dec}.u32,{and,or,xor}.b32,exch.{b32,b64}}
        - atom.{,{relaxed,acq_rel}.{gpu,sys}}.global.{add.f64,{min,max}.{u64,s64},{and,or,xor}.b64,exch.b128}
        - atom.{relaxed,acquire,release,acq_rel}.{cta.global.{add.{u32,s32,u64,f32},exch.b32},cluster.global.add.u32}
        - atom.{,{relaxed,acquire,release,acq_rel}.gpu,relaxed.sys}.global.add.noftz.{f16,bf16,f16x2,bf16x2}
      atom_global_cas(order, scope, type):
        - atom.global.cas.{b16,b32,b64,b128}
        - atom.{relaxed,acquire,release,acq_rel}.{gpu,sys}.global.cas.{b32,b64,b128}
        - atom.{relaxed,acquire,release,acq_rel}.{cta.global.cas.{b32,b64},cluster.global.cas.b32}
  atom_shared:
    doc: Atomic operations on the shared memory of a block or its cluster, that return the old value.
    selectors:
      atom_shared(order, scope, op, type):
        - atom.shared.{add.{u32,s32,u64,f32,f64},{min,max}.{u32,s32,u64,s64},{inc,dec}.u32,{and,or,xor}.{b32,b64}}
        - atom.shared.{exch.{b32,b64,b128},add.noftz.{f16,bf16,f16x2,bf16x2}}
        - atom.relaxed.cta.shared.{add.{u64,f32},{min,max}.{u32,s32}}
        - atom.{relaxed,acquire,release,acq_rel}.cta.shared.{add.{u32,s32},inc.u32,{and,or,exch}.b32}
        - atom.{relaxed,acquire,release,acq_rel}.cluster.shared.add.u32
      atom_shared_cas(order, scope, type):
        - atom.shared.cas.{b16,b32,b64,b128}
        - atom.{relaxed,acquire,release,acq_rel}.cta.shared.cas.{b32,b64}
      atom_shared_cluster(order, scope, op, type):
        - atom.shared::cluster.{add.{u32,s32,u64,f32},{min,max}.{u32,s32},{inc,dec}.u32,{and,or,xor,exch}.b32}
        - atom.{relaxed,acquire,release,acq_rel}.cluster.shared::cluster.add.{u32,s32}
        - atom.relaxed.cluster.shared::cluster.add.f32
      atom_shared_cluster_cas(order, scope, type):
        - atom.shared::cluster.cas.{b32,b64}
        - atom.{relaxed,acquire,release,acq_rel}.cluster.shared::cluster.cas.b32
  atom_vector:
    doc: Atomic operations on vectors of floats in global memory, that return the old values.
    forms:
      - atom.global.add.{noftz.{v2,v4}.f32,L2::cache_hint.v4.f32,noftz.L2::cache_hint.v4.{f16x2,bf16x2}}
      - atom.add.{{v2,v4}.f32,noftz.{v2,v4}.{f16,bf16,f16x2,bf16x2}}
    selectors:
      atom_global_vector(order, scope, op, n=<vec.count>, type):
        - atom.global.{add,min,max}.noftz.{{v2,v4,v8}.{f16,bf16},{v2,v4}.{f16x2,bf16x2}}
        - atom.{,{relaxed,acquire,release,acq_rel}.gpu}.global.add.{{v2,v4}.f32,noftz.v4.{f16x2,bf16x2}}
        - atom.{acquire,release,acq_rel}.gpu.global.add.noftz.{v2,v4}.{f16,bf16}
  red_async:
    doc: Atomic operations that the thread does not wait for, on another block's shared memory or on global memory.
    forms:
      - red.async.relaxed.cluster.{shared::cluster,}.mbarrier::complete_tx::bytes.add.{u32,s32,u64}
      - red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.
        {{min,max}.{u32,s32},{inc,dec}.u32,{and,or,xor}.b32}
      - red.async.{release.{gpu,sys},mmio.release.sys}.global.add.{u32,s32,u64,s64}
  red_generic:
    doc: Atomic operations through a generic address, with no result. Vectors are in `red_vector`.
    forms: [red.add.noftz.f32]
    selectors:
      red_generic(order, scope, op, type):
        - red.{add.{u32,s32,u64,f32,f64},{min,max}.{u32,s32,u64,s64},{inc,dec}.u32,{and,or,xor}.{b32,b64}}
        - red.{relaxed,release}.{{gpu,sys}.add.{u32,s32,u64,f32},{cta,cluster}.add.{u32,s32}}
        - red.release.{gpu,sys}.{and,or}.b32
        - red.add.noftz.{f16,bf16,f16x2,bf16x2}
  red_global:
    doc: Atomic operations on global memory with no result, which the thread need not wait for. See also `red_vector`.
    forms:
      - red.global.add.{u32,s32,u64,f32,f64,noftz.{f16x2,bf16x2}} guarded
      - red.release.{{cta,gpu,sys}.global.add.{u32,s32},cluster.global.add.u32} guarded
      - red.global.add.{noftz.f32,L2::cache_hint.{u32,s32,u64,f32},noftz.L2::cache_hint.{f16x2,bf16x2}}
    selectors:
      red_global(order, scope, op, type):
        - red.{,{relaxed,release}.{gpu,sys}}.global.
          {add.{u32,s32,u64,f32,noftz.{f16x2,bf16x2}},{min,max}.{u32,s32,u64},inc.u32,{and,or,xor}.{b32,b64}}
        - red.{,relaxed.{gpu,sys}}.global.{add.{f64,noftz.{f16,bf16}},{min,max}.s64,dec.u32}
        - red.{relaxed,release}.{cta.global.add.{u32,s32,u64,f32},cluster.global.add.u32}
  red_shared:
    doc: Atomic operations on the shared memory of a block or its cluster, with no result.
    selectors:
      red_shared(order, scope, op, type):
        - red.shared.{add.{u32,s32,u64,f32,f64},{min,max}.{u32,s32,u64,s64},{inc,dec}.u32,{and,or,xor}.{b32,b64}}
        - red.shared.add.noftz.{f16,bf16,f16x2,bf16x2}
        - red.relaxed.cta.shared.{add.{u64,f32},{min,max}.{u32,s32}}
        - red.{relaxed,release}.{cta.shared.{add.{u32,s32},{and,or}.b32},cluster.shared.add.u32}
      red_shared_cluster(order, scope, op, type):
        - red.shared::cluster.{add.{u32,s32,u64,f32},{min,max}.{u32,s32},{inc,dec}.u32,{and,or,xor}.b32}
        - red.{relaxed,release}.cluster.shared::cluster.add.{u32,s32}
        - red.relaxed.cluster.shared::cluster.add.f32
  red_vector:
    doc: Atomic operations on vectors of floats in global memory, with no result.
    forms:
      - red.global.add.{v4.f32,noftz.v4.{f16x2,bf16x2}} guarded
      - red.global.add.{{noftz,L2::cache_hint}.{v2,v4}.f32,noftz.L2::cache_hint.{v2,v4}.{f16x2,bf16x2}}
      - red.add.{{v2,v4}.f32,noftz.{v2,v4}.{f16,bf16,f16x2,bf16x2}}
    selectors:
      red_global_vector(order, scope, op, n=<vec.count>, type):
        - red.global.{add,min,max}.noftz.{{v2,v4,v8}.{f16,bf16},{v2,v4}.{f16x2,bf16x2}}
        - red.{,{relaxed,release}.{gpu,sys}}.global.add.{{v2,v4}.f32,noftz.{v2,v4}.{f16x2,bf16x2}}
