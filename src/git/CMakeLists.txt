layer(git USES base LIBRARIES git2 deflate)
if(LURIA_FULLY_STATIC)
  target_link_options(luria_git INTERFACE -Wl,--wrap=inflate,--undefined=__wrap_inflate)
endif()
