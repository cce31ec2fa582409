// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_areg.cuh. Do not edit.
// wgmma_mma_async_areg<n, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
// type: bf16 f16
#ifndef PTXLIB_SELECT_wgmma_mma_async_areg_CUH
#define PTXLIB_SELECT_wgmma_mma_async_areg_CUH

#include <ptxlib/wgmma_bf16.cuh>
#include <ptxlib/wgmma_f16.cuh>

namespace ptxlib {

namespace tag {
struct bf16;
struct f16;
}
using tag::bf16;
using tag::f16;

namespace detail {

template <int n, class type>
struct select_wgmma_mma_async_areg {
  static_assert(!same<select_wgmma_mma_async_areg, select_wgmma_mma_async_areg>,
                "ptxlib::wgmma_mma_async_areg has no form for this combination of <n, type>");
};

template <> struct select_wgmma_mma_async_areg<8, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n8k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<16, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n16k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<24, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n24k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<32, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n32k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<40, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n40k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<48, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n48k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<56, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n56k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<64, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n64k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<72, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n72k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<80, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n80k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<88, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n88k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<96, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n96k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<104, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n104k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<112, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n112k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<120, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n120k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<128, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n128k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<136, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n136k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<144, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n144k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<152, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n152k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<160, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n160k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<168, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n168k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<176, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n176k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<184, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n184k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<192, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n192k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<200, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n200k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<208, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n208k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<216, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n216k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<224, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n224k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<232, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n232k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<240, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n240k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<248, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n248k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<256, tag::bf16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n256k16_f32_bf16_bf16_areg) };
template <> struct select_wgmma_mma_async_areg<8, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n8k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<16, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n16k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<24, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n24k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<32, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n32k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<40, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n40k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<48, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n48k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<56, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n56k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<64, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n64k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<72, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n72k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<80, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n80k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<88, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n88k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<96, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n96k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<104, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n104k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<112, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n112k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<120, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n120k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<128, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n128k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<136, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n136k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<144, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n144k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<152, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n152k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<160, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n160k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<168, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n168k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<176, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n176k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<184, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n184k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<192, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n192k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<200, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n200k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<208, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n208k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<216, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n216k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<224, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n224k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<232, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n232k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<240, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n240k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<248, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n248k16_f32_f16_f16_areg) };
template <> struct select_wgmma_mma_async_areg<256, tag::f16> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n256k16_f32_f16_f16_areg) };

}  // namespace detail

template <int n, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_areg(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_areg<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_areg<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
