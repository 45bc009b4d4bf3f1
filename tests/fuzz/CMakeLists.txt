# One libFuzzer program for each NAME.cpp. scripts/fuzz builds and runs them.
function(fuzzer name layer)
  add_executable(fuzz-${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(fuzz-${name} PRIVATE luria_${layer})
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzz-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

fuzzer(edits edit)
fuzzer(patterns git)
fuzzer(record judge)
fuzzer(scan scan)
fuzzer(stored record)
fuzzer(urls remote)
