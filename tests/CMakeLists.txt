file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/fuzz/")
add_executable(luria-tests ${sources})
target_include_directories(luria-tests PRIVATE .)
target_link_libraries(luria-tests PRIVATE luria_cli lib::json lib::poco lib::yaml_cpp Catch2::Catch2WithMain)
# The tests' time goes to git and the binary, so optimising them would only slow the build.
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -O0)
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS
  "LURIA_BINARY=\"$<TARGET_FILE:luria-hook>\";LURIA_SOURCE=\"${PROJECT_SOURCE_DIR}\"")
set_target_properties(luria-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(luria-tests luria-hook)

set(shards 8)
foreach(shard RANGE 1 ${shards})
  math(EXPR index "${shard} - 1")
  add_test(NAME shard-${shard} COMMAND luria-tests --order lex --shard-count ${shards} --shard-index ${index})
endforeach()
