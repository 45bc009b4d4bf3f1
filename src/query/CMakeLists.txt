layer(query USES record LIBRARIES json)
