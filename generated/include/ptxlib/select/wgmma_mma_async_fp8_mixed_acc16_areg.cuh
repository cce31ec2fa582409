// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_fp8_mixed_acc16_areg.cuh. Do not edit.
// wgmma_mma_async_fp8_mixed_acc16_areg<n, atype, btype, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
// atype: e4m3 e5m2
// btype: e5m2 e4m3
#ifndef PTXLIB_SELECT_wgmma_mma_async_fp8_mixed_acc16_areg_CUH
#define PTXLIB_SELECT_wgmma_mma_async_fp8_mixed_acc16_areg_CUH

#include <ptxlib/wgmma_fp8_mixed_acc16.cuh>

namespace ptxlib {

namespace tag {
struct e4m3;
struct e5m2;
}

namespace detail {

template <int n, class atype, class btype>
struct select_wgmma_mma_async_fp8_mixed_acc16_areg {
  static_assert(!same<select_wgmma_mma_async_fp8_mixed_acc16_areg, select_wgmma_mma_async_fp8_mixed_acc16_areg>,
                "ptxlib::wgmma_mma_async_fp8_mixed_acc16_areg has no form for this combination of <n, atype, btype>");
};

template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<8, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n8k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<8, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n8k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<16, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n16k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<16, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n16k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<24, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n24k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<24, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n24k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<32, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n32k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<32, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n32k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<40, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n40k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<40, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n40k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<48, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n48k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<48, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n48k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<56, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n56k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<56, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n56k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<64, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n64k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<64, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n64k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<72, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n72k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<72, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n72k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<80, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n80k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<80, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n80k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<88, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n88k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<88, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n88k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<96, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n96k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<96, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n96k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<104, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n104k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<104, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n104k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<112, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n112k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<112, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n112k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<120, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n120k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<120, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n120k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<128, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n128k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<128, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n128k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<136, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n136k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<136, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n136k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<144, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n144k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<144, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n144k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<152, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n152k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<152, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n152k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<160, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n160k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<160, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n160k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<168, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n168k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<168, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n168k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<176, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n176k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<176, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n176k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<184, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n184k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<184, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n184k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<192, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n192k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<192, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n192k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<200, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n200k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<200, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n200k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<208, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n208k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<208, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n208k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<216, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n216k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<216, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n216k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<224, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n224k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<224, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n224k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<232, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n232k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<232, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n232k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<240, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n240k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<240, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n240k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<248, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n248k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<248, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n248k32_f16_e5m2_e4m3_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<256, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n256k32_f16_e4m3_e5m2_areg) };
template <> struct select_wgmma_mma_async_fp8_mixed_acc16_areg<256, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sync_aligned_m64n256k32_f16_e5m2_e4m3_areg) };

}  // namespace detail

template <int n, class atype, class btype, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_fp8_mixed_acc16_areg(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_fp8_mixed_acc16_areg<n, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_fp8_mixed_acc16_areg<n, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
