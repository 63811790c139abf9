"""The graph for people and for other tools: a web page, a tree in the terminal, GraphML and a flat table."""
