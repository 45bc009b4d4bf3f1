# Each layer's own CMakeLists.txt says what it may use.
file(GLOB layers CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(layer ${layers})
  cmake_path(GET layer PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

add_executable(luria-hook main.cpp)
target_link_libraries(luria-hook PRIVATE luria_cli)
target_link_options(luria-hook PRIVATE $<$<AND:$<CONFIG:Release>,$<BOOL:${LURIA_FULLY_STATIC}>,$<NOT:$<BOOL:${LURIA_SYMBOLS}>>>:-s>)
set_target_properties(luria-hook PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
