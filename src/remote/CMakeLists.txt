layer(remote USES record LIBRARIES poco json)
