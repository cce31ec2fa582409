# The sections of the PTX manual that describe an instruction or a special register.
# A family's `isa` names one of them, and `catalog coverage` reports on each.
format: 1
manual: PTX ISA 9.4
url: https://docs.nvidia.com/cuda/parallel-thread-execution/

sections:
  "9.7.1.1": {title: "add (integer)", anchor: integer-arithmetic-instructions-add}
  "9.7.1.2": {title: "sub (integer)", anchor: integer-arithmetic-instructions-sub}
  "9.7.1.3": {title: "mul (integer)", anchor: integer-arithmetic-instructions-mul}
  "9.7.1.4": {title: "mad (integer)", anchor: integer-arithmetic-instructions-mad}
  "9.7.1.5": {title: "clmad", anchor: integer-arithmetic-instructions-clmad}
  "9.7.1.6": {title: "mul24", anchor: integer-arithmetic-instructions-mul24}
  "9.7.1.7": {title: "mad24", anchor: integer-arithmetic-instructions-mad24}
  "9.7.1.8": {title: "sad", anchor: integer-arithmetic-instructions-sad}
  "9.7.1.9": {title: "div (integer)", anchor: integer-arithmetic-instructions-div}
  "9.7.1.10": {title: "rem", anchor: integer-arithmetic-instructions-rem}
  "9.7.1.11": {title: "abs (integer)", anchor: integer-arithmetic-instructions-abs}
  "9.7.1.12": {title: "neg (integer)", anchor: integer-arithmetic-instructions-neg}
  "9.7.1.13": {title: "min (integer)", anchor: integer-arithmetic-instructions-min}
  "9.7.1.14": {title: "max (integer)", anchor: integer-arithmetic-instructions-max}
  "9.7.1.15": {title: "popc", anchor: integer-arithmetic-instructions-popc}
  "9.7.1.16": {title: "clz", anchor: integer-arithmetic-instructions-clz}
  "9.7.1.17": {title: "bfind", anchor: integer-arithmetic-instructions-bfind}
  "9.7.1.18": {title: "fns", anchor: integer-arithmetic-instructions-fns}
  "9.7.1.19": {title: "brev", anchor: integer-arithmetic-instructions-brev}
  "9.7.1.20": {title: "bfe", anchor: integer-arithmetic-instructions-bfe}
  "9.7.1.21": {title: "bfi", anchor: integer-arithmetic-instructions-bfi}
  "9.7.1.22": {title: "szext", anchor: integer-arithmetic-instructions-szext}
  "9.7.1.23": {title: "bmsk", anchor: integer-arithmetic-instructions-bmsk}
  "9.7.1.24": {title: "dp4a", anchor: integer-arithmetic-instructions-dp4a}
  "9.7.1.25": {title: "dp2a", anchor: integer-arithmetic-instructions-dp2a}

  "9.7.2.1": {title: "add.cc", anchor: extended-precision-arithmetic-instructions-add-cc}
  "9.7.2.2": {title: "addc", anchor: extended-precision-arithmetic-instructions-addc}
  "9.7.2.3": {title: "sub.cc", anchor: extended-precision-arithmetic-instructions-sub-cc}
  "9.7.2.4": {title: "subc", anchor: extended-precision-arithmetic-instructions-subc}
  "9.7.2.5": {title: "mad.cc", anchor: extended-precision-arithmetic-instructions-mad-cc}
  "9.7.2.6": {title: "madc", anchor: extended-precision-arithmetic-instructions-madc}

  "9.7.3.1": {title: "testp", anchor: floating-point-instructions-testp}
  "9.7.3.2": {title: "copysign", anchor: floating-point-instructions-copysign}
  "9.7.3.3": {title: "add (float)", anchor: floating-point-instructions-add}
  "9.7.3.4": {title: "sub (float)", anchor: floating-point-instructions-sub}
  "9.7.3.5": {title: "mul (float)", anchor: floating-point-instructions-mul}
  "9.7.3.6": {title: "fma (float)", anchor: floating-point-instructions-fma}
  "9.7.3.7": {title: "mad (float)", anchor: floating-point-instructions-mad}
  "9.7.3.8": {title: "div (float)", anchor: floating-point-instructions-div}
  "9.7.3.9": {title: "abs (float)", anchor: floating-point-instructions-abs}
  "9.7.3.10": {title: "neg (float)", anchor: floating-point-instructions-neg}
  "9.7.3.11": {title: "min (float)", anchor: floating-point-instructions-min}
  "9.7.3.12": {title: "max (float)", anchor: floating-point-instructions-max}
  "9.7.3.13": {title: "rcp", anchor: floating-point-instructions-rcp}
  "9.7.3.14": {title: "rcp.approx.ftz.f64", anchor: floating-point-instructions-rcp-approx-ftz-f64}
  "9.7.3.15": {title: "sqrt", anchor: floating-point-instructions-sqrt}
  "9.7.3.16": {title: "rsqrt", anchor: floating-point-instructions-rsqrt}
  "9.7.3.17": {title: "rsqrt.approx.ftz.f64", anchor: floating-point-instructions-rsqrt-approx-ftz-f64}
  "9.7.3.18": {title: "sin", anchor: floating-point-instructions-sin}
  "9.7.3.19": {title: "cos", anchor: floating-point-instructions-cos}
  "9.7.3.20": {title: "lg2", anchor: floating-point-instructions-lg2}
  "9.7.3.21": {title: "ex2 (float)", anchor: floating-point-instructions-ex2}
  "9.7.3.22": {title: "tanh (float)", anchor: floating-point-instructions-tanh}

  "9.7.4.1": {title: "add (half precision)", anchor: half-precision-floating-point-instructions-add}
  "9.7.4.2": {title: "sub (half precision)", anchor: half-precision-floating-point-instructions-sub}
  "9.7.4.3": {title: "mul (half precision)", anchor: half-precision-floating-point-instructions-mul}
  "9.7.4.4": {title: "fma (half precision)", anchor: half-precision-floating-point-instructions-fma}
  "9.7.4.5": {title: "neg (half precision)", anchor: half-precision-floating-point-instructions-neg}
  "9.7.4.6": {title: "abs (half precision)", anchor: half-precision-floating-point-instructions-abs}
  "9.7.4.7": {title: "min (half precision)", anchor: half-precision-floating-point-instructions-min}
  "9.7.4.8": {title: "max (half precision)", anchor: half-precision-floating-point-instructions-max}
  "9.7.4.9": {title: "tanh (half precision)", anchor: half-precision-floating-point-instructions-tanh}
  "9.7.4.10": {title: "ex2 (half precision)", anchor: half-precision-floating-point-instructions-ex2}

  "9.7.5.1": {title: "add (mixed precision)", anchor: mixed-precision-floating-point-instructions-add}
  "9.7.5.2": {title: "sub (mixed precision)", anchor: mixed-precision-floating-point-instructions-sub}
  "9.7.5.3": {title: "fma (mixed precision)", anchor: mixed-precision-floating-point-instructions-fma}
  "9.7.5.4": {title: "mul (mixed precision)"}

  "9.7.6.1": {title: "add (packed FP8)", anchor: alternate-floating-point-instructions-add}
  "9.7.6.2": {title: "sub (packed FP8)"}
  "9.7.6.3": {title: "mul (packed FP8)", anchor: alternate-floating-point-instructions-mul}
  "9.7.6.4": {title: "fma (packed FP8)"}

  "9.7.7.1": {title: "set", anchor: comparison-and-selection-instructions-set}
  "9.7.7.2": {title: "setp", anchor: comparison-and-selection-instructions-setp}
  "9.7.7.3": {title: "selp", anchor: comparison-and-selection-instructions-selp}
  "9.7.7.4": {title: "slct", anchor: comparison-and-selection-instructions-slct}

  "9.7.8.1": {title: "set (half precision)", anchor: half-precision-comparison-instructions-set}
  "9.7.8.2": {title: "setp (half precision)", anchor: half-precision-comparison-instructions-setp}

  "9.7.9.1": {title: "and", anchor: logic-and-shift-instructions-and}
  "9.7.9.2": {title: "or", anchor: logic-and-shift-instructions-or}
  "9.7.9.3": {title: "xor", anchor: logic-and-shift-instructions-xor}
  "9.7.9.4": {title: "not", anchor: logic-and-shift-instructions-not}
  "9.7.9.5": {title: "cnot", anchor: logic-and-shift-instructions-cnot}
  "9.7.9.6": {title: "lop3", anchor: logic-and-shift-instructions-lop3}
  "9.7.9.7": {title: "shf", anchor: logic-and-shift-instructions-shf}
  "9.7.9.8": {title: "shl", anchor: logic-and-shift-instructions-shl}
  "9.7.9.9": {title: "shr", anchor: logic-and-shift-instructions-shr}

  "9.7.10.3": {title: "mov", anchor: data-movement-and-conversion-instructions-mov}
  "9.7.10.4": {title: "mov (pack and unpack)", anchor: data-movement-and-conversion-instructions-mov-2}
  "9.7.10.5": {title: "shfl (without .sync)", anchor: data-movement-and-conversion-instructions-shfl, left_out: "Deprecated, and gone from every supported target. Use shfl.sync."}
  "9.7.10.6": {title: "shfl.sync", anchor: data-movement-and-conversion-instructions-shfl-sync}
  "9.7.10.7": {title: "prmt", anchor: data-movement-and-conversion-instructions-prmt}
  "9.7.10.8": {title: "ld", anchor: data-movement-and-conversion-instructions-ld}
  "9.7.10.9": {title: "ld.global.nc", anchor: data-movement-and-conversion-instructions-ld-global-nc}
  "9.7.10.10": {title: "ldu", anchor: data-movement-and-conversion-instructions-ldu}
  "9.7.10.11": {title: "st", anchor: data-movement-and-conversion-instructions-st}
  "9.7.10.12": {title: "st.async", anchor: data-movement-and-conversion-instructions-st-async}
  "9.7.10.13": {title: "multimem.st.async", anchor: data-movement-and-conversion-instructions-multimem-st-async}
  "9.7.10.14": {title: "st.bulk", anchor: data-movement-and-conversion-instructions-st-bulk}
  "9.7.10.15": {title: "multimem.ld_reduce, multimem.st, multimem.red", anchor: data-movement-and-conversion-instructions-multimem}
  "9.7.10.16": {title: "prefetch, prefetchu", anchor: data-movement-and-conversion-instructions-prefetch-prefetchu}
  "9.7.10.17": {title: "applypriority", anchor: data-movement-and-conversion-instructions-applypriority}
  "9.7.10.18": {title: "applypriority.async.bulk", anchor: data-movement-and-conversion-instructions-applypriority-async-bulk}
  "9.7.10.19": {title: "applypriority.async.bulk.tensor", anchor: data-movement-and-conversion-instructions-applypriority-async-bulk-tensor}
  "9.7.10.20": {title: "discard", anchor: data-movement-and-conversion-instructions-discard}
  "9.7.10.21": {title: "createpolicy", anchor: data-movement-and-conversion-instructions-createpolicy}
  "9.7.10.22": {title: "isspacep", anchor: data-movement-and-conversion-instructions-isspacep}
  "9.7.10.23": {title: "cvta", anchor: data-movement-and-conversion-instructions-cvta}
  "9.7.10.24": {title: "cvt", anchor: data-movement-and-conversion-instructions-cvt}
  "9.7.10.25": {title: "cvt.pack", anchor: data-movement-and-conversion-instructions-cvt-pack}
  "9.7.10.26": {title: "mapa", anchor: data-movement-and-conversion-instructions-mapa}
  "9.7.10.27": {title: "getctarank", anchor: data-movement-and-conversion-instructions-getctarank}
  "9.7.10.28.3.1": {title: "cp.async", anchor: data-movement-and-conversion-instructions-cp-async}
  "9.7.10.28.3.2": {title: "cp.async.commit_group", anchor: data-movement-and-conversion-instructions-cp-async-commit-group}
  "9.7.10.28.3.3": {title: "cp.async.wait_group, cp.async.wait_all", anchor: data-movement-and-conversion-instructions-cp-async-wait-group}
  "9.7.10.28.4.1": {title: "cp.async.bulk", anchor: data-movement-and-conversion-instructions-cp-async-bulk}
  "9.7.10.28.4.2": {title: "cp.reduce.async.bulk", anchor: data-movement-and-conversion-instructions-cp-reduce-async-bulk}
  "9.7.10.28.4.3": {title: "cp.async.bulk.prefetch", anchor: data-movement-and-conversion-instructions-cp-async-bulk-prefetch}
  "9.7.10.28.4.4": {title: "multimem.cp.async.bulk", anchor: data-movement-and-conversion-instructions-multimem-cp-async-bulk}
  "9.7.10.28.4.5": {title: "multimem.cp.reduce.async.bulk", anchor: data-movement-and-conversion-instructions-multimem-cp-reduce-async-bulk}
  "9.7.10.28.5.3": {title: "cp.async.bulk.tensor", anchor: data-movement-and-conversion-instructions-cp-async-bulk-tensor}
  "9.7.10.28.5.4": {title: "cp.reduce.async.bulk.tensor", anchor: data-movement-and-conversion-instructions-cp-reduce-async-bulk-tensor}
  "9.7.10.28.5.5": {title: "cp.async.bulk.prefetch.tensor", anchor: data-movement-and-conversion-instructions-cp-async-bulk-prefetch-tensor}
  "9.7.10.28.6.1": {title: "cp.async.bulk.commit_group", anchor: data-movement-and-conversion-instructions-cp-async-bulk-commit-group}
  "9.7.10.28.6.2": {title: "cp.async.bulk.wait_group", anchor: data-movement-and-conversion-instructions-cp-async-bulk-wait-group}
  "9.7.10.29": {title: "tensormap.replace", anchor: data-movement-and-conversion-instructions-tensormap-replace}
  "9.7.10.30": {title: "spcompress", anchor: data-movement-and-conversion-instructions-spcompress}
  "9.7.10.31": {title: "spdecompress", anchor: data-movement-and-conversion-instructions-spdecompress}

  "9.7.11.5.1": {title: "fabric.try_get", anchor: fabric-instructions-try-get}
  "9.7.11.5.2": {title: "fabric.try_put", anchor: fabric-instructions-try-put}
  "9.7.11.5.3": {title: "fabric.try_red", anchor: fabric-instructions-try-red}
  "9.7.11.5.4": {title: "fabric.try_pullred", anchor: fabric-instructions-try-pullred}
  "9.7.11.5.5": {title: "fabric.submit", anchor: fabric-instructions-submit}
  "9.7.11.5.6": {title: "fabric.wait", anchor: fabric-instructions-wait}
  "9.7.11.5.7": {title: "fabric.try_get.async.tensor", anchor: fabric-instructions-try-get-async-tensor}
  "9.7.11.5.8": {title: "fabric.try_put.async.tensor", anchor: fabric-instructions-try-put-async-tensor}
  "9.7.11.5.9": {title: "fabric.try_red.async.tensor", anchor: fabric-instructions-try-red-async-tensor}
  "9.7.11.5.10": {title: "fabric.try_atom", anchor: fabric-instructions-try-atom}

  "9.7.12.3": {title: "tex"}
  "9.7.12.4": {title: "tld4"}
  "9.7.12.5": {title: "txq"}
  "9.7.12.6": {title: "istypep"}

  "9.7.13.1": {title: "suld"}
  "9.7.13.2": {title: "sust"}
  "9.7.13.3": {title: "sured"}
  "9.7.13.4": {title: "suq"}

  "9.7.14.1": {title: "{}", anchor: control-flow-instructions-curly-braces, left_out: "Control flow belongs to the calling language."}
  "9.7.14.2": {title: "@", anchor: control-flow-instructions-at, left_out: "Control flow belongs to the calling language."}
  "9.7.14.3": {title: "bra", anchor: control-flow-instructions-bra, left_out: "Control flow belongs to the calling language."}
  "9.7.14.4": {title: "brx.idx", anchor: control-flow-instructions-brx-idx, left_out: "Control flow belongs to the calling language."}
  "9.7.14.5": {title: "call", anchor: control-flow-instructions-call, left_out: "Control flow belongs to the calling language."}
  "9.7.14.6": {title: "ret", anchor: control-flow-instructions-ret, left_out: "Control flow belongs to the calling language."}
  "9.7.14.7": {title: "exit", anchor: control-flow-instructions-exit}

  "9.7.15.1": {title: "bar, barrier", anchor: parallel-synchronization-and-communication-instructions-bar}
  "9.7.15.2": {title: "bar.warp.sync", anchor: parallel-synchronization-and-communication-instructions-bar-warp-sync}
  "9.7.15.3": {title: "barrier.cluster", anchor: parallel-synchronization-and-communication-instructions-barrier-cluster}
  "9.7.15.4": {title: "membar, fence", anchor: parallel-synchronization-and-communication-instructions-membar}
  "9.7.15.5": {title: "atom", anchor: parallel-synchronization-and-communication-instructions-atom}
  "9.7.15.6": {title: "red", anchor: parallel-synchronization-and-communication-instructions-red}
  "9.7.15.7": {title: "red.async", anchor: parallel-synchronization-and-communication-instructions-red-async}
  "9.7.15.8": {title: "multimem.red.async", anchor: parallel-synchronization-and-communication-instructions-multimem-red-async}
  "9.7.15.9": {title: "vote (without .sync)", anchor: parallel-synchronization-and-communication-instructions-vote, left_out: "Deprecated, and gone from every supported target. Use vote.sync."}
  "9.7.15.10": {title: "vote.sync", anchor: parallel-synchronization-and-communication-instructions-vote-sync}
  "9.7.15.11": {title: "match.sync", anchor: parallel-synchronization-and-communication-instructions-match-sync}
  "9.7.15.12": {title: "activemask", anchor: parallel-synchronization-and-communication-instructions-activemask}
  "9.7.15.13": {title: "redux.sync", anchor: parallel-synchronization-and-communication-instructions-redux-sync}
  "9.7.15.14": {title: "griddepcontrol", anchor: parallel-synchronization-and-communication-instructions-griddepcontrol}
  "9.7.15.15": {title: "elect.sync", anchor: parallel-synchronization-and-communication-instructions-elect-sync}
  "9.7.15.16.12": {title: "mbarrier.init", anchor: parallel-synchronization-and-communication-instructions-mbarrier-init}
  "9.7.15.16.13": {title: "mbarrier.inval", anchor: parallel-synchronization-and-communication-instructions-mbarrier-inval}
  "9.7.15.16.14": {title: "mbarrier.expect_tx", anchor: parallel-synchronization-and-communication-instructions-mbarrier-expect-tx}
  "9.7.15.16.15": {title: "mbarrier.complete_tx", anchor: parallel-synchronization-and-communication-instructions-mbarrier-complete-tx}
  "9.7.15.16.16": {title: "mbarrier.arrive", anchor: parallel-synchronization-and-communication-instructions-mbarrier-arrive}
  "9.7.15.16.17": {title: "mbarrier.arrive_drop", anchor: parallel-synchronization-and-communication-instructions-mbarrier-arrive-drop}
  "9.7.15.16.18": {title: "cp.async.mbarrier.arrive", anchor: parallel-synchronization-and-communication-instructions-cp-async-mbarrier-arrive}
  "9.7.15.16.19": {title: "mbarrier.test_wait, mbarrier.try_wait", anchor: parallel-synchronization-and-communication-instructions-mbarrier-test-wait-try-wait}
  "9.7.15.16.20": {title: "mbarrier.pending_count", anchor: parallel-synchronization-and-communication-instructions-mbarrier-pending-count}
  "9.7.15.16.21": {title: "mbarrier.check_layout", anchor: parallel-synchronization-and-communication-instructions-mbarrier-check-layout}
  "9.7.15.17": {title: "tensormap.cp_fenceproxy", anchor: parallel-synchronization-and-communication-instructions-tensormap-cp-fenceproxy}
  "9.7.15.18": {title: "clusterlaunchcontrol.try_cancel", anchor: parallel-synchronization-and-communication-instructions-clusterlaunchcontrol-try-cancel}
  "9.7.15.19": {title: "clusterlaunchcontrol.query_cancel", anchor: parallel-synchronization-and-communication-instructions-clusterlaunchcontrol-query-cancel}

  "9.7.16.4.3": {title: "wmma.load", anchor: warp-level-matrix-instructions-wmma-ld}
  "9.7.16.4.4": {title: "wmma.store", anchor: warp-level-matrix-instructions-wmma-st}
  "9.7.16.4.5": {title: "wmma.mma", anchor: warp-level-matrix-instructions-wmma-mma}
  "9.7.16.5.14": {title: "mma", anchor: warp-level-matrix-instructions-mma}
  "9.7.16.5.15": {title: "ldmatrix", anchor: warp-level-matrix-instructions-ldmatrix}
  "9.7.16.5.16": {title: "stmatrix", anchor: warp-level-matrix-instructions-stmatrix}
  "9.7.16.5.17": {title: "movmatrix", anchor: warp-level-matrix-instructions-movmatrix}
  "9.7.16.6.3": {title: "mma.sp, mma.sp::ordered_metadata", anchor: warp-level-matrix-instructions-sparse-mma}

  "9.7.17.5.2": {title: "wgmma.mma_async", anchor: asynchronous-warpgroup-level-matrix-instructions-wgmma-mma}
  "9.7.17.6.3": {title: "wgmma.mma_async.sp", anchor: asynchronous-warpgroup-level-matrix-instructions-wgmma-mma-sp}
  "9.7.17.7.1": {title: "wgmma.fence", anchor: asynchronous-warpgroup-level-matrix-instructions-wgmma-fence}
  "9.7.17.7.2": {title: "wgmma.commit_group", anchor: asynchronous-warpgroup-level-matrix-instructions-wgmma-commit-group}
  "9.7.17.7.3": {title: "wgmma.wait_group", anchor: asynchronous-warpgroup-level-matrix-instructions-wgmma-wait-group}

  "9.7.18.7.1": {title: "tcgen05.alloc, tcgen05.dealloc, tcgen05.relinquish_alloc_permit", anchor: tcgen05-instructions-tcgen05-alloc-dealloc-relinquish-alloc-permit}
  "9.7.18.8.3": {title: "tcgen05.ld", anchor: tcgen05-instructions-tcgen05-ld}
  "9.7.18.8.4": {title: "tcgen05.st", anchor: tcgen05-instructions-tcgen05-st}
  "9.7.18.8.5": {title: "tcgen05.wait", anchor: tcgen05-instructions-tcgen05-wait}
  "9.7.18.9.2": {title: "tcgen05.cp", anchor: tcgen05-instructions-tcgen05-cp}
  "9.7.18.9.3": {title: "tcgen05.shift", anchor: tcgen05-instructions-tcgen05-shift}
  "9.7.18.10.10.1": {title: "tcgen05.mma", anchor: tcgen05-mma-instructions-mma}
  "9.7.18.10.10.2": {title: "tcgen05.mma.sp", anchor: tcgen05-mma-instructions-mma-sp}
  "9.7.18.10.10.3": {title: "tcgen05.mma.ws", anchor: tcgen05-mma-instructions-mma-ws}
  "9.7.18.10.10.4": {title: "tcgen05.mma.ws.sp", anchor: tcgen05-mma-instructions-mma-ws-sp}
  "9.7.18.11.1": {title: "tcgen05.fence", anchor: tcgen05-special-sync-operations-fence}
  "9.7.18.12.1": {title: "tcgen05.commit", anchor: tcgen-async-sync-operations-commit}

  "9.7.19.1": {title: "stacksave"}
  "9.7.19.2": {title: "stackrestore"}
  "9.7.19.3": {title: "alloca"}

  "9.7.20.1.1": {title: "vadd, vsub, vabsdiff, vmin, vmax", anchor: scalar-video-instructions-vadd-vsub-vabsdiff-vmin-vmax}
  "9.7.20.1.2": {title: "vshl, vshr", anchor: scalar-video-instructions-vshl-vshr}
  "9.7.20.1.3": {title: "vmad", anchor: scalar-video-instructions-vmad}
  "9.7.20.1.4": {title: "vset", anchor: scalar-video-instructions-vset}
  "9.7.20.2.1": {title: "vadd2, vsub2, vavrg2, vabsdiff2, vmin2, vmax2", anchor: simd-video-instructions-vadd2-vsub2-vavrg2-vabsdiff2-vmin2-vmax2}
  "9.7.20.2.2": {title: "vset2", anchor: simd-video-instructions-vset2}
  "9.7.20.2.3": {title: "vadd4, vsub4, vavrg4, vabsdiff4, vmin4, vmax4", anchor: simd-video-instructions-vadd4-vsub4-vavrg4-vabsdiff4-vmin4-vmax4}
  "9.7.20.2.4": {title: "vset4", anchor: simd-video-instructions-vset4}

  "9.7.21.1": {title: "brkpt", anchor: miscellaneous-instructions-brkpt}
  "9.7.21.2": {title: "nanosleep", anchor: miscellaneous-instructions-nanosleep}
  "9.7.21.3": {title: "pmevent", anchor: miscellaneous-instructions-pmevent}
  "9.7.21.4": {title: "trap", anchor: miscellaneous-instructions-trap}
  "9.7.21.5": {title: "setmaxnreg", anchor: miscellaneous-instructions-setmaxnreg}

  "10.1": {title: "%tid", anchor: special-registers-tid}
  "10.2": {title: "%ntid", anchor: special-registers-ntid}
  "10.3": {title: "%laneid", anchor: special-registers-laneid}
  "10.4": {title: "%warpid", anchor: special-registers-warpid}
  "10.5": {title: "%nwarpid", anchor: special-registers-nwarpid}
  "10.6": {title: "%ctaid", anchor: special-registers-ctaid}
  "10.7": {title: "%nctaid", anchor: special-registers-nctaid}
  "10.8": {title: "%smid", anchor: special-registers-smid}
  "10.9": {title: "%nsmid", anchor: special-registers-nsmid}
  "10.10": {title: "%gridid", anchor: special-registers-gridid}
  "10.11": {title: "%is_explicit_cluster", anchor: special-registers-is-explicit-cluster}
  "10.12": {title: "%clusterid", anchor: special-registers-clusterid}
  "10.13": {title: "%nclusterid", anchor: special-registers-nclusterid}
  "10.14": {title: "%cluster_ctaid", anchor: special-registers-cluster-ctaid}
  "10.15": {title: "%cluster_nctaid", anchor: special-registers-cluster-nctaid}
  "10.16": {title: "%cluster_ctarank", anchor: special-registers-cluster-ctarank}
  "10.17": {title: "%cluster_nctarank", anchor: special-registers-cluster-nctarank}
  "10.18": {title: "%lanemask_eq", anchor: special-registers-lanemask-eq}
  "10.19": {title: "%lanemask_le", anchor: special-registers-lanemask-le}
  "10.20": {title: "%lanemask_lt", anchor: special-registers-lanemask-lt}
  "10.21": {title: "%lanemask_ge", anchor: special-registers-lanemask-ge}
  "10.22": {title: "%lanemask_gt", anchor: special-registers-lanemask-gt}
  "10.23": {title: "%clock, %clock_hi", anchor: special-registers-clock}
  "10.24": {title: "%clock64", anchor: special-registers-clock64}
  "10.25": {title: "%pm0 to %pm7", anchor: special-registers-pm0-pm7}
  "10.26": {title: "%pm0_64 to %pm7_64", anchor: special-registers-pm0-64-pm7-64}
  "10.27": {title: "%envreg0 to %envreg31", anchor: special-registers-envreg-32}
  "10.28": {title: "%globaltimer, %globaltimer_lo, %globaltimer_hi", anchor: special-registers-globaltimer}
  "10.29": {title: "%reserved_smem_offset_*", anchor: special-registers-reserved-smem}
  "10.30": {title: "%total_smem_size", anchor: special-registers-total-smem-size}
  "10.31": {title: "%aggr_smem_size", anchor: special-registers-aggr-smem-size}
  "10.32": {title: "%dynamic_smem_size", anchor: special-registers-dynamic-smem-size}
  "10.33": {title: "%current_graph_exec", anchor: special-registers-current-graph-exec}
  "10.34": {title: "%perctamemoryoffset", anchor: special-registers-perctamemoryoffset}
  "10.35": {title: "%perctamemorysize", anchor: special-registers-perctamemorysize}
