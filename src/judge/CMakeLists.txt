layer(judge USES rules)
