layer(git USES base LIBRARIES git2 deflate)
