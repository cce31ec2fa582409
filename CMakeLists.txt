# The generated headers as the target ptxlib::ptxlib. Nothing is compiled, and no Python runs.
cmake_minimum_required(VERSION 3.22...4.0)

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/pyproject.toml" ptxlib_version_line REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" ptxlib_version "${ptxlib_version_line}")
project(ptxlib VERSION ${ptxlib_version} DESCRIPTION "PTX instructions as checked CUDA C++ stubs" LANGUAGES NONE)

option(PTXLIB_INSTALL "Install the headers and the CMake package" ${PROJECT_IS_TOP_LEVEL})

add_library(ptxlib INTERFACE)
add_library(ptxlib::ptxlib ALIAS ptxlib)
target_include_directories(ptxlib INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/generated/include>")
target_compile_features(ptxlib INTERFACE cuda_std_17)

if(PTXLIB_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package share/cmake/ptxlib)
  # Released forms only widen, so any later version serves.
  write_basic_package_version_file(ptxlibConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
  install(TARGETS ptxlib EXPORT ptxlib INCLUDES DESTINATION include)
  install(EXPORT ptxlib NAMESPACE ptxlib:: FILE ptxlibConfig.cmake DESTINATION ${package})
  install(FILES "${PROJECT_BINARY_DIR}/ptxlibConfigVersion.cmake" DESTINATION ${package})
  install(DIRECTORY generated/include/ptxlib DESTINATION include)
  install(FILES LICENSE DESTINATION share/doc/ptxlib)
endif()
