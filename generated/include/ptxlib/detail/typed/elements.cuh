// Written by `catalog gen` as include/ptxlib/detail/typed/elements.cuh. Do not edit.
// What kind of number a type holds.
#ifndef PTXLIB_DETAIL_TYPED_ELEMENTS_CUH
#define PTXLIB_DETAIL_TYPED_ELEMENTS_CUH

#include <ptxlib/core.cuh>

// Known by name alone, so that their headers need not be read.
struct float2;
struct __half; struct __half2;
struct __nv_bfloat16; struct __nv_bfloat162;
struct __nv_fp8_e4m3; struct __nv_fp8x2_e4m3; struct __nv_fp8x4_e4m3;
struct __nv_fp8_e5m2; struct __nv_fp8x2_e5m2; struct __nv_fp8x4_e5m2;
struct __nv_fp8x2_e8m0; struct __nv_fp8x4_e8m0;
struct __nv_fp6x2_e2m3; struct __nv_fp6x4_e2m3;
struct __nv_fp6x2_e3m2; struct __nv_fp6x4_e3m2;
struct __nv_fp4x2_e2m1; struct __nv_fp4x4_e2m1;
namespace cutlass { struct half_t; struct bfloat16_t; struct tfloat32_t; struct float_e4m3_t; struct float_e5m2_t; }

namespace ptxlib {
namespace detail {

// Of an operand, `bits` says that it takes anything. Of a type, it says that nothing is known. The floats come last.
enum class element {
  bits, predicate, unsigned_integer, signed_integer, small_integers,
  f16, bf16, tf32, f32, f64, e4m3, e5m2, e2m3, e3m2, e2m1, ue8m0, ue5m3, s2f6,
};

// A type, as a value that a function can return.
template <class T> struct is { using type = T; };

template <int Bytes>
using word = either<Bytes == 1, uint8_t,
                    either<Bytes == 2, uint16_t, either<Bytes == 4, uint32_t, either<Bytes == 8, uint64_t, b128>>>>;

// Whether Expression<T> is well formed.
template <template <class> class Expression, class T, class = int> inline constexpr bool valid = false;
template <template <class> class Expression, class T>
inline constexpr bool valid<Expression, T, typename only_if<sizeof(is<Expression<T>>) != 0>::type> = true;

template <class T> using own_element = decltype(T::holds);
template <class T> using value_type = typename T::value_type;
template <class T> using member_x = decltype(T::x);
template <class T> using to_half = decltype(instance<T>().operator ::__half());
template <class T> using to_bfloat16 = decltype(instance<T>().operator ::__nv_bfloat16());
template <class T> using complete = char[sizeof(T)];

template <class T>
PTXLIB_CONSTEXPR element element_of() {
  if constexpr (is_integer<T>) {
    constexpr bool has_sign = one_of<T, signed char, short, int, long, long long>;
    return has_sign ? element::signed_integer : element::unsigned_integer;
  }
  else if constexpr (same<T, float>) return element::f32;
  else if constexpr (same<T, double>) return element::f64;
  else if constexpr (is_pointer<T>) return element::bits;
  else if constexpr (valid<own_element, T>) return element(T::holds);
  else if constexpr (one_of<T, ::__half, ::cutlass::half_t>) return element::f16;
  else if constexpr (one_of<T, ::__nv_bfloat16, ::cutlass::bfloat16_t>) return element::bf16;
  else if constexpr (same<T, ::cutlass::tfloat32_t>) return element::tf32;
  else if constexpr (one_of<T, __nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3, ::cutlass::float_e4m3_t>)
    return element::e4m3;
  else if constexpr (one_of<T, __nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2, ::cutlass::float_e5m2_t>)
    return element::e5m2;
  else if constexpr (one_of<T, __nv_fp8x2_e8m0, __nv_fp8x4_e8m0>) return element::ue8m0;
  else if constexpr (one_of<T, __nv_fp6x2_e2m3, __nv_fp6x4_e2m3>) return element::e2m3;
  else if constexpr (one_of<T, __nv_fp6x2_e3m2, __nv_fp6x4_e3m2>) return element::e3m2;
  else if constexpr (one_of<T, __nv_fp4x2_e2m1, __nv_fp4x4_e2m1>) return element::e2m1;
  else if constexpr (valid<value_type, T>) return element_of<bare<value_type<T>>>();
  else if constexpr (list_of<T>::size > 0) return element_of<bare<typename list_of<T>::element>>();
  else if constexpr (sizeof(T) == 2 && valid<to_half, T>) return element::f16;  // Such as PyTorch's.
  else if constexpr (sizeof(T) == 2 && valid<to_bfloat16, T>) return element::bf16;
  else if constexpr (valid<member_x, T>) return element_of<bare<member_x<T>>>();
  else return element::bits;
}

// Whether the bits of a `given` may stand for a `wanted`. An unsigned integer holds the bits of a narrow float.
PTXLIB_CONSTEXPR bool stands_for(element given, element wanted) {
  if (given == wanted || given == element::bits || wanted == element::bits) return true;
  if (given < element::f16 && wanted < element::f16) return true;
  if (given == element::unsigned_integer) return wanted != element::f32 && wanted != element::f64;
  return (given == element::f32 && wanted == element::tf32) || (given == element::tf32 && wanted == element::f32);
}

}  // namespace detail
}  // namespace ptxlib

#endif
