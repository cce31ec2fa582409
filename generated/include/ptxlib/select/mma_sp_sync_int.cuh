// Written by `catalog gen` as include/ptxlib/select/mma_sp_sync_int.cuh. Do not edit.
// mma_sp_sync_int<sp, shape, atype, btype, sat, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// sp: sp sp_ordered_metadata
// shape: m16n8k32 m16n8k64 m16n8k128
// atype: s8 u8 s4 u4
// btype: s8 u8 s4 u4
// sat: none satfinite
#ifndef PTXLIB_SELECT_mma_sp_sync_int_CUH
#define PTXLIB_SELECT_mma_sp_sync_int_CUH

#include <ptxlib/mma_sp_int.cuh>

namespace ptxlib {

namespace tag {
struct m16n8k128;
struct m16n8k32;
struct m16n8k64;
struct none;
struct s4;
struct s8;
struct satfinite;
struct sp;
struct sp_ordered_metadata;
struct u4;
struct u8;
}
using tag::s8;
using tag::u8;

namespace detail {

template <class sp, class shape, class atype, class btype, class sat>
struct select_mma_sp_sync_int {
  static_assert(!same<select_mma_sp_sync_int, select_mma_sp_sync_int>,
                "ptxlib::mma_sp_sync_int has no form for this combination of <sp, shape, atype, btype, sat>");
};

template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k32, tag::s8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k32, tag::s8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k32, tag::u8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k32, tag::u8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k32, tag::s8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k32, tag::s8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k32, tag::u8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k32, tag::u8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::s8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::s8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::u8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::u8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::s8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::s8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::u8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::u8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k32, tag::s8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k32, tag::s8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_s8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k32, tag::u8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k32, tag::u8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_s32_u8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k32, tag::s8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k32, tag::s8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_s8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k32, tag::u8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k32, tag::u8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k32_row_col_satfinite_s32_u8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::s8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::s8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::u8, tag::s8, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::u8, tag::u8, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::s8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::s8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::u8, tag::s8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_s8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::u8, tag::u8, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u8_u8_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::s4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::s4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::u4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::u4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::s4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::s4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::u4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k64, tag::u4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k128, tag::s4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k128, tag::s4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k128, tag::u4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k128, tag::u4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k128, tag::s4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k128, tag::s4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k128, tag::u4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp, tag::m16n8k128, tag::u4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::s4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::s4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_s4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::u4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::u4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_s32_u4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::s4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::s4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_s4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::u4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k64, tag::u4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k64_row_col_satfinite_s32_u4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k128, tag::s4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k128, tag::s4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_s4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k128, tag::u4, tag::s4, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k128, tag::u4, tag::u4, tag::none> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_s32_u4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k128, tag::s4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k128, tag::s4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_s4_u4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k128, tag::u4, tag::s4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_s4_s32) };
template <> struct select_mma_sp_sync_int<tag::sp_ordered_metadata, tag::m16n8k128, tag::u4, tag::u4, tag::satfinite> { PTXLIB_SELECTS(mma_sp_ordered_metadata_sync_aligned_m16n8k128_row_col_satfinite_s32_u4_u4_s32) };

}  // namespace detail

template <class sp, class shape, class atype, class btype, class sat, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sp_sync_int(Operands&&... operands)
    -> decltype(detail::select_mma_sp_sync_int<sp, shape, atype, btype, sat>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_mma_sp_sync_int<sp, shape, atype, btype, sat>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
