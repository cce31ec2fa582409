// Written by `catalog gen` as include/ptxlib/typed/add.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `add`.
#include <ptxlib/typed/family/carry.cuh>
#include <ptxlib/typed/family/f32x2.cuh>
#include <ptxlib/typed/family/float.cuh>
#include <ptxlib/typed/family/fp8.cuh>
#include <ptxlib/typed/family/half.cuh>
#include <ptxlib/typed/family/integer.cuh>
#include <ptxlib/typed/family/limbs.cuh>
#include <ptxlib/typed/family/mixed_precision.cuh>
#include <ptxlib/typed/select/add_limbs.cuh>
