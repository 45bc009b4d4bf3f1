file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(fuzz|bench)/")
add_executable(luria-tests ${sources})
target_include_directories(luria-tests PRIVATE .)
target_link_libraries(luria-tests PRIVATE luria_cli lib::json lib::poco lib::yaml_cpp Catch2::Catch2WithMain)
# The tests' time goes to git and the binary, so optimising them would only slow the build.
add_library(unoptimised INTERFACE)
target_compile_options(unoptimised INTERFACE -O0)
target_link_libraries(luria-tests PRIVATE own_code unoptimised)
# One unit for each folder, as in src/.
set_target_properties(luria-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source ${sources})
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS
  "LURIA_BINARY=\"$<TARGET_FILE:luria-hook>\";LURIA_SOURCE=\"${PROJECT_SOURCE_DIR}\"")
set_target_properties(luria-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(luria-tests luria-hook)

add_executable(luria-floor bench/floor.cpp)
# Every layer, since clang-tidy takes this file's flags for the fuzzers too.
target_link_libraries(luria-floor PRIVATE luria_cli lib::md4c lib::yaml)
set_target_properties(luria-floor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(shards 8)
foreach(shard RANGE 1 ${shards})
  math(EXPR index "${shard} - 1")
  add_test(NAME shard-${shard} COMMAND luria-tests --order lex --shard-count ${shards} --shard-index ${index})
endforeach()
