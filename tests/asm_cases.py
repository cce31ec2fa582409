"""Asm statements that `catalog scan --fix` rewrites, with the variables of `ported.kernel`. All are safe to run."""

SINGLE = [
    'asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(r0) : "r"(r1), "r"(r2), "r"(r3), "n"(0xEA));',
    'asm("prmt.b32 %0, %0, %1, 0x5140;" : "+r"(r0) : "r"(r1));',
    'asm("add.u32 %0, %1, -7;" : "=r"(r0) : "r"(r1));',
    'asm("add.u64 %0, %0, (0xffffffff + 1) * -7 / 3;" : "+l"(l0));',
    'asm("add.s64 %0, %0, -%1 * %2;" : "+l"(l0) : "n"(65536u), "n"(1 << 16));',
    'asm("and.b32 %0, %0, %1;" : "+r"(r0) : "n"((unsigned short)0xff00));',
    'asm("add.s64 %0, %0, %1;" : "+l"(l0) : "n"(0xffffffffu));',
    'asm("add.s32 %0, %0, %1;" : "+r"(r0) : "n"(1 < 2));',
    'asm("min.s16 %0, %1, -300;" : "=h"(h0) : "h"(h1));',
    'asm("mad.wide.s32 %0, %1, %2, %3;" : "=l"(l0) : "r"(r1), "r"(r2), "l"(l3));',
    'asm("xor.b64 %0, %1, 0xffffffff00000001;" : "=l"(l0) : "l"(l1));',
    'asm("fma.rn.f32 %0, %1, 0f3FB8AA3B, 0.1;" : "=f"(f0) : "f"(f1));',
    'asm("max.f32 %0, %1, 0fFF800000;" : "=f"(f0) : "f"(f1));',
    'asm("fma.rn.f64 %0, %1, %1, -2.5;" : "=d"(d0) : "d"(d1));',
    'asm("add.rn.f32 %0, %1, %2;" : "=r"(r0) : "r"(r1), "f"(f2));',
    'asm("mov.b32 %0, %1;" : "=f"(f0) : "r"(r1));',
    'asm("fma.rn.f16x2 %0, %1, %2, %0;" : "+r"(r0) : "r"(r1), "r"(r2));',
    'asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(h0) : "f"(f1));',
    'asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(r0) : "f"(f1));',
    'asm("cvt.rni.sat.s8.f32 %0, %1;" : "=r"(r0) : "f"(f1));',
    'asm("cvt.s32.s8 %0, %1;" : "=r"(r0) : "r"(r1));',
    'asm("mov.b64 {%0, %1}, %2;" : "=r"(r0), "=f"(f1) : "l"(l2));',
    'asm("mov.b64 {_, %0}, %1;" : "=r"(r0) : "d"(d1));',
    'asm("mov.b64 %0, {%1, %2};" : "=d"(d0) : "r"(r1), "f"(f2));',
    'asm("mov.s32 %0, %%laneid;" : "=r"(r0));',
    'asm("cvt.u64.u32 %0, %tid.x;" : "=l"(l0));',
    'asm volatile("shfl.sync.bfly.b32 %0, %1, 1, 31, -1;" : "=f"(f0) : "f"(f1));',
    'asm volatile("shfl.sync.up.b32 %0, %1, 3, 0, 0xffffffff;" : "=f"(f0) : "r"(r1));',
    'asm volatile("bar.sync 1, 32;" ::: "memory");',
    'asm volatile("ld.global.v4.f32 {%0, %1, %2, %3}, [%4+16];" : "=f"(f0), "=f"(f1), "=r"(r2), "=f"(f3) : "l"(p));',
    'asm volatile("ld.global.s8 %0, [%1+%2];" : "=r"(r0) : "l"(p), "n"(1 + 2));',
    'asm volatile("ld.global.s16 %0, [%1];" : "=h"(h0) : "l"(p));',
    'asm volatile("ld.global.s32 %0, [%1];" : "=l"(l0) : "l"((unsigned long long)p));',
    'asm volatile("ld.global.u8 %0, [%1+-3];" : "=h"(h0) : "l"(p + 2));',
    'asm volatile("ld.global.v2.u64 {%0, %1}, [%2];" : "=l"(l0), "=l"(l1) : "l"(p));',
    'asm("ld.global.nc.u32 %0, [%1];" : "=r"(r0) : "l"(p));',
    'asm volatile("st.global.u32 [%0], %1;" :: "l"((const float*)p), "r"(r0));',
    'asm volatile("st.global.u8 [%0+5], %1;" :: "l"(p), "r"(r0));',
    'asm volatile("st.shared.v2.f32 [%0+8], {%1, 1.5};" :: "r"(s), "f"(f0) : "memory");',
    'asm volatile("ld.shared.u32 %0, [%1+48];" : "=r"(r0) : "r"(s) : "memory");',
    'asm volatile("atom.add.release.gpu.global.s32 %0, [%1], %2;" : "=r"(r0) : "l"(p), "r"(r1) : "memory");',
    'asm volatile("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"'
    ' : "+f"(f0), "+f"(f1), "+f"(f2), "+f"(f3) : "r"(r4), "r"(r5), "r"(r6));',
    'asm volatile("ldmatrix.sync.aligned.x2.m8n8.shared.b16 {%0, %1}, [%2];"'
    ' : "=r"(r0), "=r"(r1) : "r"(s) : "memory");',
]

PLUMBED = [
    'asm volatile("{ .reg .pred q; setp.ne.b32 q, %2, 0; @!q st.global.u32 [%0], %1; }" :: "l"(p), "r"(r0), "r"(r1));',
    'asm volatile("{ .reg .pred q; setp.ge.s32 q, %2, 0; @q ld.global.u32 %0, [%1]; }" : "+r"(r0) : "l"(p), "r"(r1));',
    'asm volatile("{ .reg .pred q; setp.lt.u32 q, %3, %4; @q ld.global.v2.f32 {%0, %1}, [%2]; }"'
    ' : "+f"(f0), "+f"(f1) : "l"(p), "r"(r2), "r"(r3));',
    'asm volatile("{ .reg .pred q; setp.ne.b32 q, %3, 0;'
    ' mov.b32 %0, 0; mov.b32 %1, %4; @q ld.global.v2.u32 {%0, %1}, [%2]; }"'
    ' : "=&r"(r0), "=&r"(r1) : "l"(p), "r"(r2), "r"(r3));',
    'asm volatile("{ .reg .pred q; setp.eq.u16 q, %2, 0; @q bra skip; st.global.u32 [%0], %1; skip: }"'
    ' :: "l"(p), "r"(r0), "h"(h1) : "memory");',
    'asm volatile("{ .reg .pred q; elect.sync _|q, -1; selp.b32 %0, 1, 0, q; }" : "=r"(r0));',
    'asm volatile("{ .reg .b32 x; .reg .pred q; elect.sync x|q, -1; @q mov.s32 %1, 1; mov.s32 %0, x; }"'
    ' : "=r"(r0), "+r"(r1));',
    'asm volatile("{ .reg .pred q; setp.lt.f32 q, %1, %2; vote.sync.ballot.b32 %0, !q, -1; }"'
    ' : "=r"(r0) : "f"(f1), "f"(f2));',
    'asm("{ .reg .pred q; setp.gt.s16 q, %1, -5; selp.b64 %0, %2, 7, q; }" : "=l"(l0) : "h"(h1), "l"(l2));',
    'asm("{ .reg .pred q; setp.hi.u32 q, %1, %2; @q add.u32 %0, %0, %1; @!q mov.b32 %0, %2; }"'
    ' : "+&r"(r0) : "r"(r1), "r"(r2));',
]

SEQUENCES = [
    'asm("mul.lo.u32 %0, %2, %3; mul.hi.u32 %1, %2, %3;" : "=&r"(r0), "=r"(r1) : "r"(r0), "r"(r1));',
    'asm("{ .reg .b32 t; mov.b32 t, %0; mov.b32 %0, %1; not.b32 %1, t; }" : "+r"(r0), "+r"(r1));',
    'asm("{ .reg .b32 a, b, x, y; mov.b64 {a, b}, %1; prmt.b32 y, a, 0, 0x0123; prmt.b32 x, b, 0, 0x0123;"'
    ' "mov.b64 %0, {x, y}; }" : "=l"(l0) : "l"(l1));',
    'asm("{ .reg .b16 lo, hi; mov.b32 {lo, hi}, %2; cvt.f32.f16 %0, lo; cvt.f32.f16 %1, hi; }"'
    ' : "=f"(f0), "=f"(f1) : "r"(r2));',
    'asm("add.cc.u32 %0, %0, %2; addc.u32 %1, %1, %3;" : "+&r"(r0), "+r"(r1) : "r"(r2), "r"(r3));',
    'asm("sub.cc.u64 %0, %3, %5; subc.cc.u64 %1, %4, %6; subc.u64 %2, 0, 0;"'
    ' : "=&l"(l0), "=&l"(l1), "=l"(l2) : "l"(l3), "l"(l4), "l"(l5), "l"(l6));',
    'asm("add.cc.u64 %0, %0, %3; addc.cc.u64 %1, %1, %4; addc.u32 %2, 0, 0;"'
    ' : "+&l"(l0), "+&l"(l1), "=r"(r2) : "l"(l3), "l"(l4));',
    'asm volatile("st.global.u32 [%1], %2; ld.global.u32 %0, [%1+4]; st.global.u32 [%1+8], %3;"'
    ' : "=&r"(r0) : "l"(p), "r"(r1), "r"(p[0]) : "memory");',
    'asm volatile("{ .reg .pred q; again: ld.acquire.gpu.global.u32 %0, [%1]; setp.lt.u32 q, %0, 0; @q bra again; }"'
    ' : "=r"(r0) : "l"(p) : "memory");',
    'asm volatile("{ .reg .pred q; .reg .u32 n; again: atom.global.add.u32 n, [%1], 1; and.b32 %0, n, 7;"'
    ' "setp.ne.u32 q, %0, 0; @q bra again; }" : "=r"(r0) : "l"(p) : "memory");',
]

RUNNABLE = [*SINGLE, *PLUMBED, *SEQUENCES]
