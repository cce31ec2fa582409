// Written by `catalog gen` as include/ptxlib/typed/mul.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `mul`.
#include <ptxlib/typed/family/f32x2.cuh>
#include <ptxlib/typed/family/float.cuh>
#include <ptxlib/typed/family/fp8.cuh>
#include <ptxlib/typed/family/half.cuh>
#include <ptxlib/typed/family/integer.cuh>
#include <ptxlib/typed/family/mixed_precision.cuh>
