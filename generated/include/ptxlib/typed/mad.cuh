// Written by `catalog gen` as include/ptxlib/typed/mad.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `mad`.
#include <ptxlib/typed/family/carry.cuh>
#include <ptxlib/typed/family/float.cuh>
#include <ptxlib/typed/family/integer.cuh>
