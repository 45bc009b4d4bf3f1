layer(hooks USES git LIBRARIES json)

# The scripts of hooks/ are compiled in.
foreach(name pre-commit pre-merge-commit pre-push pre-receive)
  set(script ${PROJECT_SOURCE_DIR}/hooks/${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
  file(READ ${script} text)
  string(APPEND scripts "        {\"${name}\", R\"hook(${text})hook\"},\n")
endforeach()
configure_file(packaged.cpp.in packaged.cpp @ONLY)
target_sources(luria_hooks PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/packaged.cpp)
