# yaml-language-server: $schema=../../generated/shipped.schema.json
format: 1
ships:
  control:
    doc: Sleeping, stopping and signalling the profiler.
    forms: [nanosleep.u32, trap, brkpt, exit, pmevent, pmevent.mask]
  setmaxnreg:
    doc: Moves registers between the warpgroups of a CTA.
    forms:
      - setmaxnreg.{dec,inc}.sync.aligned.u32
  sreg:
    doc: Special registers. Those that never change for a thread are pure; the others are read anew each time.
    forms:
      - sreg.{{,n}{tid,ctaid,clusterid},cluster_{,n}ctaid}.{x,y,z}
      - sreg.{laneid,{,n}{warpid,smid},gridid,is_explicit_cluster,cluster_{,n}ctarank,lanemask_{eq,le,lt,ge,gt}}
      - sreg.{clock{,_hi,64},globaltimer{,_lo,_hi},pm{0..7}{,_64},envreg{0..31},current_graph_exec}
      - sreg.{reserved_smem_offset_{begin,end,cap,0,1},{total,aggr,dynamic}_smem_size}
  sreg_ext:
    doc: Special registers for a block's own slice of global memory, and for locality domains.
    forms:
      - sreg.{perctamemory{offset,size},locality_domain_{id,supplemental_sm}}
  stack:
    doc: Allocating on a thread's stack at run time, behind the compiler's back.
    forms: [stacksave.u64, stackrestore.u64, alloca.u64, alloca.u64 align]
