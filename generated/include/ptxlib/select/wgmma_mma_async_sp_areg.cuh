// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_sp_areg.cuh. Do not edit.
// wgmma_mma_async_sp_areg<n, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
// type: bf16 f16
#ifndef PTXLIB_SELECT_wgmma_mma_async_sp_areg_CUH
#define PTXLIB_SELECT_wgmma_mma_async_sp_areg_CUH

#include <ptxlib/wgmma_sp_bf16.cuh>
#include <ptxlib/wgmma_sp_f16.cuh>

namespace ptxlib {

namespace tag {
struct bf16;
struct f16;
}
using tag::bf16;
using tag::f16;

namespace detail {

template <int n, class type>
struct select_wgmma_mma_async_sp_areg {
  static_assert(!same<select_wgmma_mma_async_sp_areg, select_wgmma_mma_async_sp_areg>,
                "ptxlib::wgmma_mma_async_sp_areg has no form for this combination of <n, type>");
};

template <> struct select_wgmma_mma_async_sp_areg<8, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n8k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<16, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n16k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<24, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n24k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<32, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n32k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<40, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n40k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<48, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n48k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<56, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n56k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<64, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n64k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<72, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n72k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<80, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n80k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<88, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n88k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<96, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n96k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<104, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n104k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<112, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n112k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<120, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n120k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<128, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n128k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<136, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n136k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<144, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n144k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<152, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n152k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<160, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n160k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<168, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n168k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<176, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n176k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<184, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n184k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<192, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n192k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<200, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n200k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<208, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n208k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<216, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n216k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<224, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n224k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<232, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n232k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<240, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n240k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<248, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n248k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<256, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n256k32_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<8, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n8k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<16, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n16k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<24, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n24k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<32, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n32k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<40, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n40k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<48, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n48k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<56, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n56k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<64, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n64k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<72, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n72k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<80, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n80k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<88, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n88k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<96, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n96k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<104, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n104k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<112, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n112k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<120, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n120k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<128, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n128k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<136, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n136k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<144, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n144k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<152, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n152k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<160, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n160k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<168, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n168k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<176, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n176k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<184, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n184k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<192, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n192k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<200, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n200k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<208, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n208k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<216, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n216k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<224, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n224k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<232, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n232k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<240, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n240k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<248, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n248k32_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_sp_areg<256, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n256k32_f32_f16_f16_areg) };

}  // namespace detail

template <int n, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_sp_areg(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_sp_areg<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_sp_areg<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
