// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_sp_int8_areg.cuh. Do not edit.
// wgmma_mma_async_sp_int8_areg<n, type, sat, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 48 64 80 96 112 128 144 160 176 192 208 224 240 256
// type: s8 u8
// sat: none satfinite
#ifndef PTXLIB_SELECT_wgmma_mma_async_sp_int8_areg_CUH
#define PTXLIB_SELECT_wgmma_mma_async_sp_int8_areg_CUH

#include <ptxlib/wgmma_sp_s8.cuh>
#include <ptxlib/wgmma_sp_u8.cuh>

namespace ptxlib {

namespace tag {
struct none;
struct s8;
struct satfinite;
struct u8;
}
using tag::s8;
using tag::u8;

namespace detail {

template <int n, class type, class sat>
struct select_wgmma_mma_async_sp_int8_areg {
  static_assert(!same<select_wgmma_mma_async_sp_int8_areg, select_wgmma_mma_async_sp_int8_areg>,
                "ptxlib::wgmma_mma_async_sp_int8_areg has no form for this combination of <n, type, sat>");
};

template <> struct select_wgmma_mma_async_sp_int8_areg<8, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<16, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<16, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<24, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<24, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<32, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<32, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<48, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<48, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<64, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<64, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<80, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<80, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<96, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<96, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<112, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<112, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<128, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<128, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<144, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<144, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<160, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<160, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<176, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<176, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<192, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<192, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<208, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<208, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<224, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<224, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<240, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<240, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<256, tag::s8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<256, tag::s8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_s8_s8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<8, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n8k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n8k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<16, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n16k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<16, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n16k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<24, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n24k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<24, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n24k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<32, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n32k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<32, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n32k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<48, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n48k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<48, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n48k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<64, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n64k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<64, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n64k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<80, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n80k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<80, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n80k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<96, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n96k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<96, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n96k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<112, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n112k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<112, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n112k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<128, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n128k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<128, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n128k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<144, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n144k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<144, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n144k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<160, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n160k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<160, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n160k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<176, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n176k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<176, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n176k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<192, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n192k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<192, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n192k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<208, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n208k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<208, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n208k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<224, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n224k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<224, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n224k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<240, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n240k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<240, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n240k64_satfinite_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<256, tag::u8, tag::none> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n256k64_s32_u8_u8_areg) };
template <> struct select_wgmma_mma_async_sp_int8_areg<256, tag::u8, tag::satfinite> { PTXLIB_SELECTS(wgmma_mma_async_sp_sync_aligned_m64n256k64_satfinite_s32_u8_u8_areg) };

}  // namespace detail

template <int n, class type, class sat, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_sp_int8_areg(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_sp_int8_areg<n, type, sat>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_sp_int8_areg<n, type, sat>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
