// Written by `catalog gen` as include/ptxlib/select/tcgen05_ld_red_16x32bx2.cuh. Do not edit.
// tcgen05_ld_red_16x32bx2<num, op, type, abs, nan, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// num: 2 4 8 16 32 64 128
// op: min max
// type: f32 u32 s32
// abs: none abs
// nan: none NaN
#ifndef PTXLIB_SELECT_tcgen05_ld_red_16x32bx2_CUH
#define PTXLIB_SELECT_tcgen05_ld_red_16x32bx2_CUH

#include <ptxlib/tcgen05_ld_red.cuh>

namespace ptxlib {

namespace tag {
struct NaN;
struct abs;
struct f32;
struct max;
struct min;
struct none;
struct s32;
struct u32;
}
using tag::f32;
using tag::s32;
using tag::u32;

namespace detail {

template <int num, class op, class type, class abs, class nan>
struct select_tcgen05_ld_red_16x32bx2 {
  static_assert(!same<select_tcgen05_ld_red_16x32bx2, select_tcgen05_ld_red_16x32bx2>,
                "ptxlib::tcgen05_ld_red_16x32bx2 has no form for this combination of <num, op, type, abs, nan>");
};

template <> struct select_tcgen05_ld_red_16x32bx2<2, tag::min, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<2, tag::min, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<2, tag::min, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<2, tag::min, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<2, tag::min, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<2, tag::min, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_min_s32) };
template <> struct select_tcgen05_ld_red_16x32bx2<2, tag::max, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<2, tag::max, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<2, tag::max, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<2, tag::max, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<2, tag::max, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<2, tag::max, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x2_max_s32) };
template <> struct select_tcgen05_ld_red_16x32bx2<4, tag::min, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<4, tag::min, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<4, tag::min, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<4, tag::min, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<4, tag::min, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<4, tag::min, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_min_s32) };
template <> struct select_tcgen05_ld_red_16x32bx2<4, tag::max, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<4, tag::max, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<4, tag::max, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<4, tag::max, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<4, tag::max, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<4, tag::max, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x4_max_s32) };
template <> struct select_tcgen05_ld_red_16x32bx2<8, tag::min, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<8, tag::min, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<8, tag::min, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<8, tag::min, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<8, tag::min, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<8, tag::min, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_min_s32) };
template <> struct select_tcgen05_ld_red_16x32bx2<8, tag::max, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<8, tag::max, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<8, tag::max, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<8, tag::max, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<8, tag::max, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<8, tag::max, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x8_max_s32) };
template <> struct select_tcgen05_ld_red_16x32bx2<16, tag::min, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<16, tag::min, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<16, tag::min, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<16, tag::min, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<16, tag::min, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<16, tag::min, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_min_s32) };
template <> struct select_tcgen05_ld_red_16x32bx2<16, tag::max, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<16, tag::max, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<16, tag::max, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<16, tag::max, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<16, tag::max, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<16, tag::max, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x16_max_s32) };
template <> struct select_tcgen05_ld_red_16x32bx2<32, tag::min, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<32, tag::min, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<32, tag::min, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<32, tag::min, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<32, tag::min, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<32, tag::min, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_min_s32) };
template <> struct select_tcgen05_ld_red_16x32bx2<32, tag::max, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<32, tag::max, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<32, tag::max, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<32, tag::max, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<32, tag::max, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<32, tag::max, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x32_max_s32) };
template <> struct select_tcgen05_ld_red_16x32bx2<64, tag::min, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<64, tag::min, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<64, tag::min, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<64, tag::min, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<64, tag::min, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<64, tag::min, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_min_s32) };
template <> struct select_tcgen05_ld_red_16x32bx2<64, tag::max, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<64, tag::max, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<64, tag::max, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<64, tag::max, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<64, tag::max, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<64, tag::max, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x64_max_s32) };
template <> struct select_tcgen05_ld_red_16x32bx2<128, tag::min, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<128, tag::min, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<128, tag::min, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<128, tag::min, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<128, tag::min, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<128, tag::min, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_min_s32) };
template <> struct select_tcgen05_ld_red_16x32bx2<128, tag::max, tag::f32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<128, tag::max, tag::f32, tag::none, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<128, tag::max, tag::f32, tag::abs, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<128, tag::max, tag::f32, tag::abs, tag::NaN> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_abs_NaN_f32) };
template <> struct select_tcgen05_ld_red_16x32bx2<128, tag::max, tag::u32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_u32) };
template <> struct select_tcgen05_ld_red_16x32bx2<128, tag::max, tag::s32, tag::none, tag::none> { PTXLIB_SELECTS(tcgen05_ld_red_sync_aligned_16x32bx2_x128_max_s32) };

}  // namespace detail

template <int num, class op, class type, class abs, class nan, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_ld_red_16x32bx2(Operands&&... operands)
    -> decltype(detail::select_tcgen05_ld_red_16x32bx2<num, op, type, abs, nan>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_tcgen05_ld_red_16x32bx2<num, op, type, abs, nan>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
