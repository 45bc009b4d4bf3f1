layer(config USES git catalogue LIBRARIES toml yaml_cpp json)
