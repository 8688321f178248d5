cmake_minimum_required(VERSION 3.18)
project(undercroft VERSION 0.1.0 LANGUAGES C DESCRIPTION "Rolls tabletop dungeons and prints their maps and keys")

option(UNDERCROFT_TESTS "Build the tests" OFF)
option(UNDERCROFT_WERROR "Treat warnings in the source as errors" OFF)
set(UNDERCROFT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined; fuzzer-no-link adds the fuzzers")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(PkgConfig REQUIRED)
pkg_check_modules(UNDERCROFT_PUBLIC REQUIRED IMPORTED_TARGET cairo glib-2.0>=2.68)
pkg_check_modules(UNDERCROFT_PRIVATE REQUIRED IMPORTED_TARGET
  pangocairo cairo-ft freetype2 harfbuzz libpng zlib geos>=3.10 jansson md4c)
pkg_check_modules(UNDERCROFT_PDF REQUIRED IMPORTED_TARGET libqpdf zlib)
find_library(CSV_LIBRARY csv REQUIRED) # libcsv ships no pkg-config file

add_compile_definitions(_GNU_SOURCE UNDERCROFT_VERSION="${PROJECT_VERSION}")
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
if(UNDERCROFT_SANITIZE)
  add_compile_options(-fsanitize=${UNDERCROFT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${UNDERCROFT_SANITIZE})
endif()
set(STRICT_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
  -Wformat=2 -Wvla -Wwrite-strings -Wundef $<$<BOOL:${UNDERCROFT_WERROR}>:-Werror>)

file(GLOB_RECURSE LIBRARY_SOURCES CONFIGURE_DEPENDS src/*.c)
file(GLOB CLI_SOURCES CONFIGURE_DEPENDS src/cli/*.c)
file(GLOB PDF_SOURCES CONFIGURE_DEPENDS src/output/qpdf/*.c)
list(REMOVE_ITEM LIBRARY_SOURCES ${CLI_SOURCES} ${PDF_SOURCES})

add_library(objects OBJECT ${LIBRARY_SOURCES})
target_include_directories(objects PUBLIC src include)
target_compile_options(objects PRIVATE ${STRICT_WARNINGS})
target_link_libraries(objects PUBLIC PkgConfig::UNDERCROFT_PUBLIC PkgConfig::UNDERCROFT_PRIVATE ${CSV_LIBRARY} ${CMAKE_DL_LIBS} m)

# Loaded only for PDFs, since libqpdf is slow to load.
add_library(pdf MODULE ${PDF_SOURCES} src/base/error.c src/base/names.c)
target_include_directories(pdf PRIVATE src include ${UNDERCROFT_PRIVATE_INCLUDE_DIRS})
target_compile_options(pdf PRIVATE ${STRICT_WARNINGS})
target_link_libraries(pdf PRIVATE PkgConfig::UNDERCROFT_PUBLIC PkgConfig::UNDERCROFT_PDF m)
set_target_properties(pdf PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY lib/undercroft)

add_library(undercroft SHARED)
add_dependencies(undercroft pdf)
target_link_libraries(undercroft PRIVATE objects PUBLIC PkgConfig::UNDERCROFT_PUBLIC)
target_include_directories(undercroft PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
set_target_properties(undercroft PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} LIBRARY_OUTPUT_DIRECTORY lib)

add_executable(cli ${CLI_SOURCES})
target_include_directories(cli PRIVATE src)
target_compile_options(cli PRIVATE ${STRICT_WARNINGS})
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # The loader seeks each of GEOS's 7,000 symbols library by library, so naming it first saves a fifth of start-up.
  pkg_check_modules(GEOS REQUIRED geos)
  target_link_libraries(cli PRIVATE -Wl,--push-state,--no-as-needed ${GEOS_LINK_LIBRARIES} -Wl,--pop-state)
endif()
target_link_libraries(cli PRIVATE undercroft)
set_target_properties(cli PROPERTIES OUTPUT_NAME undercroft)

# The library finds its data at ../share/undercroft from itself, so the build tree is laid out as an install is.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/undercroft)
foreach(folder fonts styles tables)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/undercroft/${folder} SYMBOLIC)
endforeach()

include(cmake/install.cmake)

if(UNDERCROFT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
