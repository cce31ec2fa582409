// Bits of which nothing is known have the bitwise operators and equality, with each other and with integers.
#ifndef PTXLIB_DETAIL_TYPED_BITWISE_CUH
#define PTXLIB_DETAIL_TYPED_BITWISE_CUH

#include <ptxlib/detail/typed/results.cuh>

namespace ptxlib {
namespace detail {

template <class T> inline constexpr bool is_bits = false;
template <int Bytes> inline constexpr bool is_bits<opaque<element::bits, Bytes>> = true;

template <class A, class B>
using if_bitwise = typename only_if<is_bits<A> ? is_bits<B> || is_integer<B> : is_integer<A> && is_bits<B>>::type;

template <class T>
PTXLIB_FN auto integer_of(T value) {
  if constexpr (is_bits<T>) return value.bits;
  else return value;
}

#define PTXLIB_BITWISE(op)                          \
  template <class A, class B, if_bitwise<A, B> = 0> \
  PTXLIB_FN auto operator op(A a, B b) { return integer_of(a) op integer_of(b); }
PTXLIB_BITWISE(&) PTXLIB_BITWISE(|) PTXLIB_BITWISE(^) PTXLIB_BITWISE(<<) PTXLIB_BITWISE(>>)
#undef PTXLIB_BITWISE

template <class A, class B, if_bitwise<A, B> = 0>
PTXLIB_FN bool operator==(A a, B b) { return (integer_of(a) ^ integer_of(b)) == 0; }
template <class A, class B, if_bitwise<A, B> = 0>
PTXLIB_FN bool operator!=(A a, B b) { return (integer_of(a) ^ integer_of(b)) != 0; }
template <int Bytes>
PTXLIB_FN word<Bytes> operator~(opaque<element::bits, Bytes> a) { return ~a.bits; }

#define PTXLIB_BITWISE(op)                          \
  template <class A, class B, if_bitwise<A, B> = 0> \
  PTXLIB_FN A& operator op##=(A& a, B b) { return a = retyped(is<A>(), word<sizeof(A)>(a op b)); }
PTXLIB_BITWISE(&) PTXLIB_BITWISE(|) PTXLIB_BITWISE(^)
#undef PTXLIB_BITWISE

}  // namespace detail
}  // namespace ptxlib

#endif
