// Written by `catalog gen` as include/ptxlib/typed/clusterlaunchcontrol.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `clusterlaunchcontrol`.
#include <ptxlib/typed/family/clusterlaunchcontrol.cuh>
