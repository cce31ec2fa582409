// Written by `catalog gen` as include/ptxlib/select/mma_sync_int.cuh. Do not edit.
// mma_sync_int<shape, atype, btype, sat, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// shape: m8n8k16 m16n8k16 m16n8k32 m8n8k32 m16n8k64
// atype: s8 u8 s4 u4
// btype: s8 u8 s4 u4
// sat: none satfinite
#ifndef PTXLIB_SELECT_mma_sync_int_CUH
#define PTXLIB_SELECT_mma_sync_int_CUH

#include <ptxlib/mma_int.cuh>

namespace ptxlib {

namespace tag {
struct m16n8k16;
struct m16n8k32;
struct m16n8k64;
struct m8n8k16;
struct m8n8k32;
struct none;
struct s4;
struct s8;
struct satfinite;
struct u4;
struct u8;
}
using tag::s8;
using tag::u8;

namespace detail {

template <class shape, class atype, class btype, class sat>
struct select_mma_sync_int {
  static_assert(!same<select_mma_sync_int, select_mma_sync_int>,
                "ptxlib::mma_sync_int has no form for this combination of <shape, atype, btype, sat>");
};

template <> struct select_mma_sync_int<tag::m8n8k16, tag::s8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k16_row_col_s32_s8_s8_s32) };
template <> struct select_mma_sync_int<tag::m8n8k16, tag::s8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k16_row_col_s32_s8_u8_s32) };
template <> struct select_mma_sync_int<tag::m8n8k16, tag::u8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k16_row_col_s32_u8_s8_s32) };
template <> struct select_mma_sync_int<tag::m8n8k16, tag::u8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k16_row_col_s32_u8_u8_s32) };
template <> struct select_mma_sync_int<tag::m8n8k16, tag::s8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_s8_s32) };
template <> struct select_mma_sync_int<tag::m8n8k16, tag::s8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_s8_u8_s32) };
template <> struct select_mma_sync_int<tag::m8n8k16, tag::u8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_s8_s32) };
template <> struct select_mma_sync_int<tag::m8n8k16, tag::u8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k16_row_col_satfinite_s32_u8_u8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k16, tag::s8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_s32_s8_s8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k16, tag::s8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_s32_s8_u8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k16, tag::u8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_s32_u8_s8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k16, tag::u8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_s32_u8_u8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k16, tag::s8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_s8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k16, tag::s8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_s8_u8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k16, tag::u8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_s8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k16, tag::u8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_satfinite_s32_u8_u8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::s8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::s8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::u8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::u8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::s8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::s8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::u8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::u8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32) };
template <> struct select_mma_sync_int<tag::m8n8k32, tag::s4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k32_row_col_s32_s4_s4_s32) };
template <> struct select_mma_sync_int<tag::m8n8k32, tag::s4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k32_row_col_s32_s4_u4_s32) };
template <> struct select_mma_sync_int<tag::m8n8k32, tag::u4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k32_row_col_s32_u4_s4_s32) };
template <> struct select_mma_sync_int<tag::m8n8k32, tag::u4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k32_row_col_s32_u4_u4_s32) };
template <> struct select_mma_sync_int<tag::m8n8k32, tag::s4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_s4_s32) };
template <> struct select_mma_sync_int<tag::m8n8k32, tag::s4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_s4_u4_s32) };
template <> struct select_mma_sync_int<tag::m8n8k32, tag::u4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_s4_s32) };
template <> struct select_mma_sync_int<tag::m8n8k32, tag::u4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k32_row_col_satfinite_s32_u4_u4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::s4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_s32_s4_s4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::s4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_s32_s4_u4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::u4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_s32_u4_s4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::u4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_s32_u4_u4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::s4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_s4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::s4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_s4_u4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::u4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_s4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k32, tag::u4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k32_row_col_satfinite_s32_u4_u4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k64, tag::s4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k64, tag::s4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k64, tag::u4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k64, tag::u4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k64, tag::s4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k64, tag::s4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k64, tag::u4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32) };
template <> struct select_mma_sync_int<tag::m16n8k64, tag::u4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32) };

}  // namespace detail

template <class shape, class atype, class btype, class sat, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sync_int(Operands&&... operands)
    -> decltype(detail::select_mma_sync_int<shape, atype, btype, sat>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_mma_sync_int<shape, atype, btype, sat>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
