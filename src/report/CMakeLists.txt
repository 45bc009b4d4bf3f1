layer(report USES catalogue LIBRARIES json)
