layer(remote USES config LIBRARIES poco json)
