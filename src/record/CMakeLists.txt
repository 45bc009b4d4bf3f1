layer(record USES scan config git)
