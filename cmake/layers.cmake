# Each folder of src/ is one target. A layer can include only the headers of the layers that it USES,
# so the build enforces the arrows of docs/architecture.md.

add_library(own_code INTERFACE)
target_compile_options(own_code INTERFACE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                       -Wno-missing-field-initializers $<$<BOOL:${LURIA_WERROR}>:-Werror>
                       $<IF:$<BOOL:${LURIA_QUICK}>,-O0,$<$<CONFIG:Release>:-O2>>)
if(LURIA_SANITIZE)
  target_compile_options(own_code INTERFACE -fsanitize=${LURIA_SANITIZE} -fno-sanitize-recover=all -g1)
  target_link_options(own_code INTERFACE -fsanitize=${LURIA_SANITIZE})
endif()

# Sanitizers cannot run in a fully static program.
if(LURIA_STATIC AND NOT LURIA_SANITIZE)
  set(LURIA_FULLY_STATIC ON)
  target_compile_definitions(own_code INTERFACE LURIA_FULLY_STATIC)
  target_link_options(own_code INTERFACE -static -Wl,--gc-sections)
endif()

function(layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(luria_${name} STATIC ${sources})
  # Most of a file's time goes to the standard headers, so one unit for each layer builds five times as fast.
  # Names in anonymous namespaces must therefore differ within a layer.
  set_target_properties(luria_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

  set(headers ${PROJECT_BINARY_DIR}/headers/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${folder} ${headers}/${name} SYMBOLIC)
  target_include_directories(luria_${name} PUBLIC ${headers})

  list(TRANSFORM arg_USES PREPEND luria_)
  list(TRANSFORM arg_LIBRARIES PREPEND lib::)
  target_link_libraries(luria_${name} PUBLIC own_code ${arg_USES} PRIVATE ${arg_LIBRARIES})
endfunction()
