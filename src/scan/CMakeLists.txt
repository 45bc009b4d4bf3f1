layer(scan USES catalogue config LIBRARIES md4c yaml)
