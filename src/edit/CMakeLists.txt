layer(edit USES judge)
