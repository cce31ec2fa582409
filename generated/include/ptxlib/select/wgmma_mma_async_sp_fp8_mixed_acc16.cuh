// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_sp_fp8_mixed_acc16.cuh. Do not edit.
// wgmma_mma_async_sp_fp8_mixed_acc16<n, atype, btype, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
// atype: e4m3 e5m2
// btype: e5m2 e4m3
#ifndef PTXLIB_SELECT_wgmma_mma_async_sp_fp8_mixed_acc16_CUH
#define PTXLIB_SELECT_wgmma_mma_async_sp_fp8_mixed_acc16_CUH

#include <ptxlib/wgmma_sp_fp8_mixed_acc16.cuh>

namespace ptxlib {

namespace tag {
struct e4m3;
struct e5m2;
}

namespace detail {

template <int n, class atype, class btype>
struct select_wgmma_mma_async_sp_fp8_mixed_acc16 {
  static_assert(!same<select_wgmma_mma_async_sp_fp8_mixed_acc16, select_wgmma_mma_async_sp_fp8_mixed_acc16>,
                "ptxlib::wgmma_mma_async_sp_fp8_mixed_acc16 has no form for this combination of <n, atype, btype>");
};

template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<8, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<8, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<16, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<16, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<24, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<24, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<32, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<32, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<40, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<40, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<48, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<48, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<56, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<56, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<64, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<64, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<72, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<72, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<80, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<80, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<88, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<88, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<96, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<96, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<104, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<104, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<112, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<112, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<120, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<120, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<128, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<128, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<136, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<136, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<144, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<144, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<152, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<152, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<160, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<160, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<168, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<168, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<176, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<176, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<184, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<184, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<192, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<192, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<200, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<200, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<208, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<208, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<216, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<216, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<224, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<224, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<232, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<232, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<240, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<240, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<248, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<248, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e4m3) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<256, tag::e4m3, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e5m2) };
template <> struct select_wgmma_mma_async_sp_fp8_mixed_acc16<256, tag::e5m2, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e4m3) };

}  // namespace detail

template <int n, class atype, class btype, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_sp_fp8_mixed_acc16(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_sp_fp8_mixed_acc16<n, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_sp_fp8_mixed_acc16<n, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
