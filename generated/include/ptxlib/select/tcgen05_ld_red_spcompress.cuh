// Written by `catalog gen` as include/ptxlib/select/tcgen05_ld_red_spcompress.cuh. Do not edit.
// tcgen05_ld_red_spcompress<num, op, abs, nan, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 4 8 16 32 64 128
// op: min max
// abs: none abs
// nan: none NaN
#ifndef PTXLIB_SELECT_tcgen05_ld_red_spcompress_CUH
#define PTXLIB_SELECT_tcgen05_ld_red_spcompress_CUH

#include <ptxlib/tcgen05_ld_spcompress.cuh>

namespace ptxlib {

namespace tag {
struct NaN;
struct abs;
struct max;
struct min;
struct none;
}

namespace detail {

template <int num, class op, class abs, class nan>
struct select_tcgen05_ld_red_spcompress {
  static_assert(!same<select_tcgen05_ld_red_spcompress, select_tcgen05_ld_red_spcompress>,
                "ptxlib::tcgen05_ld_red_spcompress has no form for this combination of <num, op, abs, nan>");
};

template <> struct select_tcgen05_ld_red_spcompress<4, tag::min, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<4, tag::min, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<4, tag::min, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<4, tag::min, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_min_sp_2_4_abs_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<4, tag::max, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<4, tag::max, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<4, tag::max, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<4, tag::max, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x4_max_sp_2_4_abs_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<8, tag::min, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<8, tag::min, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<8, tag::min, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<8, tag::min, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_min_sp_2_4_abs_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<8, tag::max, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<8, tag::max, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<8, tag::max, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<8, tag::max, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x8_max_sp_2_4_abs_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<16, tag::min, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<16, tag::min, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<16, tag::min, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<16, tag::min, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_min_sp_2_4_abs_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<16, tag::max, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<16, tag::max, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<16, tag::max, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<16, tag::max, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x16_max_sp_2_4_abs_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<32, tag::min, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<32, tag::min, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<32, tag::min, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<32, tag::min, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_min_sp_2_4_abs_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<32, tag::max, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<32, tag::max, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<32, tag::max, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<32, tag::max, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x32_max_sp_2_4_abs_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<64, tag::min, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<64, tag::min, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<64, tag::min, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<64, tag::min, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_min_sp_2_4_abs_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<64, tag::max, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<64, tag::max, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<64, tag::max, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<64, tag::max, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x64_max_sp_2_4_abs_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<128, tag::min, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<128, tag::min, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<128, tag::min, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<128, tag::min, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_min_sp_2_4_abs_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<128, tag::max, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<128, tag::max, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_NaN_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<128, tag::max, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_f32_b2) };
template <> struct select_tcgen05_ld_red_spcompress<128, tag::max, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_spcompress_sync_aligned_32x32b_x128_max_sp_2_4_abs_NaN_f32_b2) };

}  // namespace detail

template <int num, class op, class abs, class nan, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_ld_red_spcompress(Operands&&... operands)
    -> decltype(detail::select_tcgen05_ld_red_spcompress<num, op, abs, nan>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_ld_red_spcompress<num, op, abs, nan>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
