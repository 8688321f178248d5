# Each tests/FOLDER/NAME_test.c is one program, FOLDER_NAME, linked with tests/support and the library's insides.
pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)

file(GLOB SUPPORT_SOURCES CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${SUPPORT_SOURCES})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC objects PkgConfig::CHECK)

file(GLOB TEST_SOURCES CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
foreach(source ${TEST_SOURCES})
  string(REGEX REPLACE "(.*)/(.*)_test.c" "\\1_\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_dependencies(${name} pdf)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# The benchmark and the soak use the library as any other program would.
foreach(tool bench soak)
  add_executable(${tool} tools/${tool}.c)
  target_link_libraries(${tool} PRIVATE undercroft)
endforeach()
add_test(NAME soak COMMAND soak 150)

add_executable(embed ../samples/embed.c)
target_link_libraries(embed PRIVATE undercroft)

# Without libFuzzer the targets are only compiled, so that they cannot go stale.
file(GLOB FUZZ_SOURCES CONFIGURE_DEPENDS fuzz/*_fuzz.c)
foreach(source ${FUZZ_SOURCES})
  get_filename_component(name ${source} NAME_WE)
  if(UNDERCROFT_SANITIZE MATCHES fuzzer)
    add_executable(${name} ${source})
    add_dependencies(${name} pdf)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE objects)
endforeach()
