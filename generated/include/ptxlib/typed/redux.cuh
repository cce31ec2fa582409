// Written by `catalog gen` as include/ptxlib/typed/redux.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `redux`.
#include <ptxlib/typed/family/redux.cuh>
#include <ptxlib/typed/family/redux_f32.cuh>
