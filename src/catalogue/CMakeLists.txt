layer(catalogue USES base)
