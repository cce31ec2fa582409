// Written by `catalog gen` as include/ptxlib/detail/typed/bitwise.cuh. Do not edit.
// Opaque registers have the bitwise operators, which give integers. Bits of which nothing is known also have equality.
#ifndef PTXLIB_DETAIL_TYPED_BITWISE_CUH
#define PTXLIB_DETAIL_TYPED_BITWISE_CUH

#include <ptxlib/detail/typed/results.cuh>

namespace ptxlib {
namespace detail {

template <class T> inline constexpr bool is_bits = false;
template <int Bytes> inline constexpr bool is_bits<opaque<element::bits, Bytes>> = true;

template <class A, class B>
using if_bitwise =
    typename only_if<is_opaque<A> ? is_opaque<B> || is_integer<B> : is_integer<A> && is_opaque<B>>::type;

template <class T>
PTXLIB_FN auto integer_of(T value) {
  if constexpr (is_opaque<T>) return value.bits;
  else return value;
}

#define PTXLIB_BITWISE(op)                          \
  template <class A, class B, if_bitwise<A, B> = 0> \
  PTXLIB_FN auto operator op(A a, B b) { return integer_of(a) op integer_of(b); }
PTXLIB_BITWISE(&) PTXLIB_BITWISE(|) PTXLIB_BITWISE(^) PTXLIB_BITWISE(<<) PTXLIB_BITWISE(>>)
#undef PTXLIB_BITWISE

// Bits equal both the signed and the unsigned integer that they stand for.
template <class A, class B, if_bitwise<A, B> = 0>
PTXLIB_FN bool operator==(A a, B b) {
  if constexpr (is_integer<A>) {
    return b == a;
  } else {
    static_assert(is_bits<A>, "ptxlib: give these floats a type before comparing them");
    using Signed = typename decltype(number_of<element::signed_integer, sizeof(A)>())::type;
    if constexpr (sizeof(A) == sizeof(B)) return a.bits == word<sizeof(A)>(integer_of(b));
    else return int64_t(integer_of(b)) == int64_t(a.bits) || int64_t(integer_of(b)) == Signed(a.bits);
  }
}
template <class A, class B, if_bitwise<A, B> = 0>
PTXLIB_FN bool operator!=(A a, B b) { return !(a == b); }
template <element Element, int Bytes>
PTXLIB_FN word<Bytes> operator~(opaque<Element, Bytes> a) { return ~a.bits; }

#define PTXLIB_BITWISE(op)                          \
  template <class A, class B, if_bitwise<A, B> = 0> \
  PTXLIB_FN A& operator op##=(A& a, B b) { return a = retyped(is<A>(), word<sizeof(A)>(a op b)); }
PTXLIB_BITWISE(&) PTXLIB_BITWISE(|) PTXLIB_BITWISE(^) PTXLIB_BITWISE(<<) PTXLIB_BITWISE(>>)
#undef PTXLIB_BITWISE

}  // namespace detail
}  // namespace ptxlib

#endif
