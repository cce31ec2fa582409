// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_sp_fp8_acc16_areg.cuh. Do not edit.
// wgmma_mma_async_sp_fp8_acc16_areg<n, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
// type: e4m3 e5m2
#ifndef PTXLIB_SELECT_wgmma_mma_async_sp_fp8_acc16_areg_CUH
#define PTXLIB_SELECT_wgmma_mma_async_sp_fp8_acc16_areg_CUH

#include <ptxlib/wgmma_sp_fp8_acc16.cuh>

namespace ptxlib {

namespace tag {
struct e4m3;
struct e5m2;
}

namespace detail {

template <int n, class type>
struct select_wgmma_mma_async_sp_fp8_acc16_areg {
  static_assert(!same<select_wgmma_mma_async_sp_fp8_acc16_areg, select_wgmma_mma_async_sp_fp8_acc16_areg>,
                "ptxlib::wgmma_mma_async_sp_fp8_acc16_areg has no form for this combination of <n, type>");
};

template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<8, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<8, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n8k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<16, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<16, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n16k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<24, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<24, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n24k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<32, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<32, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n32k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<40, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<40, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n40k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<48, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<48, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n48k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<56, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<56, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n56k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<64, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<64, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n64k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<72, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<72, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n72k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<80, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<80, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n80k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<88, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<88, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n88k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<96, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<96, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n96k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<104, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<104, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n104k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<112, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<112, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n112k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<120, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<120, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n120k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<128, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<128, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n128k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<136, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<136, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n136k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<144, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<144, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n144k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<152, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<152, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n152k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<160, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<160, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n160k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<168, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<168, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n168k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<176, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<176, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n176k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<184, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<184, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n184k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<192, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<192, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n192k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<200, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<200, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n200k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<208, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<208, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n208k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<216, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<216, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n216k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<224, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<224, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n224k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<232, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<232, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n232k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<240, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<240, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n240k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<248, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<248, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n248k64_f16_e5m2_e5m2_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<256, tag::e4m3> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e4m3_e4m3_areg) };
template <> struct select_wgmma_mma_async_sp_fp8_acc16_areg<256, tag::e5m2> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n256k64_f16_e5m2_e5m2_areg) };

}  // namespace detail

template <int n, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_sp_fp8_acc16_areg(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_sp_fp8_acc16_areg<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_sp_fp8_acc16_areg<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
