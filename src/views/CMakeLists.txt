layer(views USES record)
