include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)
pkg_check_modules(UNDERCROFT_PUBLIC REQUIRED IMPORTED_TARGET cairo glib-2.0)
include(${CMAKE_CURRENT_LIST_DIR}/undercroft-targets.cmake)
