// Written by `catalog gen` as include/ptxlib/typed/match.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `match`.
#include <ptxlib/typed/family/match.cuh>
