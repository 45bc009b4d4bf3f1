layer(rules USES views)
