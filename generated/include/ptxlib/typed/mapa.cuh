// Written by `catalog gen` as include/ptxlib/typed/mapa.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `mapa`.
#include <ptxlib/typed/family/mapa.cuh>
