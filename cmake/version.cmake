# Run at build time: writes OUTPUT, which holds the version and a digest of everything that shapes the binary.
file(GLOB_RECURSE sources ${TOP}/src/*)
foreach(source ${sources} ${TOP}/dependencies.txt)
  file(MD5 ${source} sum)
  string(APPEND sums ${sum})
endforeach()
string(MD5 id "${VERSION}${sums}")
file(WRITE ${OUTPUT} "#include \"base/version.h\"
std::string_view luria::version() { return \"${VERSION}\"; }
std::string_view luria::build_id() { return \"${id}\"; }
")
