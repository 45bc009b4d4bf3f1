layer(base LIBRARIES concurrentqueue pcre2 utf8proc xxhash)
target_link_libraries(luria_base PUBLIC lib::fmt lib::robin_map PRIVATE Threads::Threads)
if(LURIA_FULLY_STATIC)
  target_link_options(luria_base INTERFACE -Wl,--wrap=__mmap,--wrap=__sbrk,--wrap=dlopen,--undefined=__wrap_dlopen)
endif()

file(GLOB_RECURSE everything CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*)
set(version_source ${CMAKE_CURRENT_BINARY_DIR}/version.cpp)
add_custom_command(OUTPUT ${version_source} DEPENDS ${everything} ${PROJECT_SOURCE_DIR}/VERSION
  COMMAND ${CMAKE_COMMAND} -DTOP=${PROJECT_SOURCE_DIR} -DVERSION=${PROJECT_VERSION} -DOUTPUT=${version_source}
          -P ${PROJECT_SOURCE_DIR}/cmake/version.cmake)
target_sources(luria_base PRIVATE ${version_source})
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/version.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
