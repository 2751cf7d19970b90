"""The JSON types that the page, the bots and saved matches share. They speak in names."""
