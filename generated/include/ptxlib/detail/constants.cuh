// Written by `catalog gen` as include/ptxlib/detail/constants.cuh. Do not edit.
// Float immediates. C++17 has no float template parameters, so they travel as their bits, in a type of their own.
#ifndef PTXLIB_DETAIL_CONSTANTS_CUH
#define PTXLIB_DETAIL_CONSTANTS_CUH

#include <ptxlib/detail/types.cuh>

namespace ptxlib {

enum class f32_constant : uint32_t {};

// A float as a template argument: form<f32_imm(0.25f)>(...).
PTXLIB_CONSTEXPR f32_constant f32_imm(float value) { return f32_constant(__builtin_bit_cast(uint32_t, value)); }

namespace detail {

// Inline asm prints only integers, so a float is written as sign * digits * 10^exponent.
struct decimal {
  bool finite;
  long long sign, digits, exponent;
};

// Twelve digits are three more than it takes to name a float exactly, which covers the rounding on the way.
PTXLIB_CONSTEXPR decimal to_decimal(f32_constant constant) {
  const uint32_t magnitude = uint32_t(constant) & 0x7fffffff;
  decimal result{magnitude < 0x7f800000, uint32_t(constant) == magnitude ? 1 : -1, 0, 0};
  if (magnitude == 0 || !result.finite) return result;
  double scaled = __builtin_bit_cast(float, magnitude);
  for (; scaled < 1e11; scaled *= 10) --result.exponent;
  for (; scaled >= 1e12; scaled /= 10) ++result.exponent;
  result.digits = static_cast<long long>(scaled + 0.5);
  return result;
}

template <f32_constant Constant> inline constexpr bool is_finite = to_decimal(Constant).finite;
template <f32_constant Constant> inline constexpr long long sign_of = to_decimal(Constant).sign;
template <f32_constant Constant> inline constexpr long long digits_of = to_decimal(Constant).digits;
template <f32_constant Constant> inline constexpr long long exponent_of = to_decimal(Constant).exponent;

}  // namespace detail
}  // namespace ptxlib

#endif
